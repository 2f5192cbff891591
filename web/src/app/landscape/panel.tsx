/** The loss landscape: its choices, its picture, and what the picture shows in words and figures. */

import "./landscape.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Plane } from "../../engine/core/core.mjs";
import type { Request } from "../../engine/landscape/survey";
import { indexOf } from "../../engine/network";
import { frameIn, planeIn, racersIn, usualParameter } from "../../experiment/landscape";
import { landscapeText } from "../../i18n/landscape";
import { aspectFor } from "../../plots/landscape/contours";
import { palette } from "../../ui/palette";
import { useSize } from "../../ui/size";
import { useQuery, useStatus, useWorkbench } from "../context";
import { selectionOf } from "../selection";
import { Legend, Notes } from "./legend";
import { Options } from "./options";
import { Stage } from "./stage";

/** A weight that is picked in the diagram becomes an axis: the horizontal and the vertical by turns. */
function usePicking(plane: Plane): void {
  const workbench = useWorkbench();
  const address = selectionOf(workbench).picked.value;
  const memory = useRef({ address, axis: 0 }).current;
  useLayoutEffect(() => {
    const network = workbench.architecture.peek();
    const isNew = address && address !== memory.address;
    if (!isNew || !network || workbench.isLocked("panel-landscape")) return;
    const index = indexOf(network, address);
    const parameters = plane.isLine ? [plane.across] : [plane.across, plane.up];
    if (plane.kind !== "parameters" || plane.isLine) memory.axis = 0;
    const had = parameters.indexOf(index);
    if (had < 0) parameters[memory.axis] = index;
    memory.axis = 1 - (had < 0 ? memory.axis : had);
    if (had < 0 || plane.kind !== "parameters") {
      workbench.setView({ plane: "parameters", parameters, frame: [] });
    }
  }, [address]);
}

export function LandscapePanel() {
  const { architecture, counts, settings, view } = useWorkbench();
  const text = landscapeText();
  const room = useRef<HTMLDivElement>(null);
  const size = useSize(room);
  const [races, setRaces] = useState(0);
  const count = useStatus((now) => now.parameterCount) ?? 2;
  const hasStepped = useStatus((now) => now.position.step > 0) ?? false;
  const usual = usualParameter(settings.value, architecture.value?.widths);
  const plane = planeIn(view.value, count, hasStepped, usual);
  usePicking(plane);
  const request: Request = {
    plane,
    aspect: view.value.landscape === "contours" ? aspectFor(size, palette.value.zoom) : 1,
    frame: frameIn(view.value),
    racers: racersIn(view.value, settings.value),
    raceSteps: view.value.raceSteps,
  };
  const hasData = Boolean(counts.value?.train);
  const survey = useQuery("landscape", size.width > 0 && hasData ? request : undefined);
  return (
    <div class="landscape" aria-busy={hasData && !survey?.isFinal}>
      <div class="stage landscape-room" ref={room}>
        {survey && <Stage {...{ survey, size, races }} />}
        {!hasData && <p class="hint">{text.noData}</p>}
      </div>
      <div class="landscape-column">
        {survey && <Legend survey={survey} onRace={() => setRaces(races + 1)} />}
        <Options {...{ request, survey, count }} />
        {survey && <Notes {...{ survey, count, hasStepped }} />}
      </div>
    </div>
  );
}
