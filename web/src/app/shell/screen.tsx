/** All that shows of one workbench. A page can hold any number of these. */

import "./screen.css";
import type { ComponentChildren } from "preact";
import { isFigure } from "../../experiment/view";
import { lazy } from "../../ui/lazy";
import { NoticeBar } from "../../ui/notice-bar";
import { OverlaysContext } from "../../ui/overlays";
import type { Workbench } from "../../workbench";
import { dialogsOf, useStatus, useWorkbench, WorkbenchContext } from "../context";
import { DataCard, TrainingCard } from "../controls/cards";
import { shownBy } from "../lessons/preview";
import { NetworkCard } from "../network/card";
import { ResultCard } from "../result/card";
import { Panels } from "./panels";
import { StatusBar } from "./status-bar";
import { Transport } from "./transport";

const Guide = lazy(async () => (await import("../lessons/guide")).Guide);
const DigitsCard = lazy(async () => (await import("../digits/card")).DigitsCard);
const ImageNetworkCard = lazy(async () => (await import("../digits/card")).ImageNetworkCard);
const Figure = lazy(async () => (await import("../figure/figure")).Figure);
const Heading = lazy(async () => (await import("../share/heading")).Heading);

function Cards() {
  const { workspace } = useWorkbench();
  return (
    <main class="workbench" data-workspace={workspace.value}>
      <Transport />
      <div class="cards">
        {workspace.value === "digits" ? <DigitsCard /> : <ResultCard />}
        <div class="side">
          <DataCard />
          <TrainingCard />
        </div>
        {workspace.value === "digits" ? <ImageNetworkCard /> : <NetworkCard />}
        <Panels />
      </div>
      <StatusBar />
    </main>
  );
}

function Contents() {
  const workbench = useWorkbench();
  const { title, note, lesson } = workbench.view.value;
  // Nothing shows before the first experiment is open, so that no other flashes by.
  const isReady = useStatus(() => true);
  return (
    <>
      {(title || note) && <Heading />}
      <div class="columns">
        {lesson && <Guide />}
        {isReady && (workbench.isFigure.value ? <Figure /> : <Cards />)}
      </div>
      {dialogsOf(workbench).dialog.value ?? <NoticeBar />}
    </>
  );
}

/** `children` go at the top, as a header does. While a lesson is previewed, that workbench shows. */
export function Screen(props: { workbench: Workbench; children?: ComponentChildren }) {
  const shown = shownBy(props.workbench);
  return (
    <WorkbenchContext.Provider key={shown === props.workbench} value={shown}>
      <OverlaysContext.Provider value={dialogsOf(shown)}>
        <div class={isFigure(shown.view.value) ? "screen of-figure" : "screen"}>
          {props.children}
          <Contents />
        </div>
      </OverlaysContext.Provider>
    </WorkbenchContext.Provider>
  );
}
