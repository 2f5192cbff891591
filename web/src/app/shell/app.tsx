import { computed } from "@preact/signals";
import { DataCard, TrainingCard } from "../controls/cards";
import { hasLesson } from "../lessons/tab";
import { NetworkCard } from "../network/card";
import { ResultCard } from "../result/card";
import { isEmbedded } from "../state/parts";
import { phase, view, workspace } from "../state/store";
import { dialog } from "../widgets/dialog";
import { lazy } from "../widgets/lazy";
import { NoticeBar } from "../widgets/notice-bar";
import { Header } from "./header";
import { Panels } from "./panels";
import { Transport } from "./transport";

const Guide = lazy(async () => (await import("../lessons/guide")).Guide);
const DigitsCard = lazy(async () => (await import("../digits/card")).DigitsCard);
const EmbedBar = lazy(async () => (await import("../share/embed-bar")).EmbedBar);
const Heading = lazy(async () => (await import("../share/heading")).Heading);

const hasHeading = computed(() => Boolean(view.value.title || view.value.note));

function Workbench() {
  return (
    <main class="workbench" data-workspace={workspace.value}>
      <Transport />
      <div class="cards">
        {workspace.value === "digits" ? <DigitsCard /> : <ResultCard />}
        <div class="side">
          <DataCard />
          <TrainingCard />
        </div>
        <NetworkCard />
        <Panels />
      </div>
    </main>
  );
}

/** Nothing shows before the first experiment is open, so that no other flashes by. */
const isReady = computed(() => phase.value !== undefined);

export function App() {
  return (
    <>
      {isEmbedded.value ? <EmbedBar /> : <Header />}
      {hasHeading.value && <Heading />}
      <div class="desk">
        {hasLesson.value && <Guide />}
        {isReady.value && <Workbench />}
      </div>
      {dialog.value ?? <NoticeBar />}
    </>
  );
}
