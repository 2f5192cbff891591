import { type Command, createOption } from "commander";
import type { Plane } from "../../../web/src/engine/core/core.mjs";
import { finish } from "../../../web/src/engine/evaluation";
import { frameFor } from "../../../web/src/engine/landscape/frame";
import {
  coordinateAt,
  measure,
  openLandscape,
  pathOf,
} from "../../../web/src/engine/landscape/survey";
import { retrace } from "../../../web/src/engine/landscape/trail";
import { guarded } from "../../../web/src/engine/module";
import type { Session } from "../../../web/src/engine/session";
import { type Field, integer, list, readOrThrow } from "../../../web/src/experiment/fields";
import { frameIn, planeIn, usualParameter } from "../../../web/src/experiment/landscape";
import { LIMITS } from "../../../web/src/experiment/settings";
import { VIEW, type View } from "../../../web/src/experiment/view";
import { Problem } from "../../../web/src/i18n/problems";
import { epochsOption, readRun, replay, runArgument } from "../replay";

interface Options {
  epochs?: number;
  parameters?: readonly number[];
  plane?: View["plane"];
  size: number;
  rows?: number;
  asBatch?: boolean;
}

const option = (name: string, value: string, help: string, field: Field<unknown>) =>
  createOption(`${name} <${value}>`, help).argParser((text) => readOrThrow(name, field, text));

function surveyed(session: Session, view: View, plane: Plane, size: number) {
  while (retrace(session, 25) !== undefined);
  const landscape = openLandscape(session, plane);
  const { rows, shares } = landscape.extent();
  const path = pathOf(landscape);
  const frame = frameIn(view) ?? frameFor(landscape, session.network, plane, path, 1);
  const { loss, penalty } = finish(measure(landscape, frame, size, size));
  const each = <Item>(item: (index: number) => Item) => Array.from(Array(size).keys(), item);
  const inRows = (cells: Float64Array) =>
    each((row) => [...cells.subarray(row * size, (row + 1) * size)]);
  return {
    plane: plane.kind,
    rows,
    ...(plane.kind === "principal" && { explained: [...shares] }),
    across: each((column) => coordinateAt(frame[0], frame[1], column, size)),
    up: each((row) => coordinateAt(frame[2], frame[3], row, size)),
    loss: inRows(loss),
    ...(session.settings.penalty !== "none" && { penalty: inRows(penalty) }),
    path: path.map(({ across, up }, index) => {
      landscape.moveAlongPath(index);
      return [across, up, landscape.loss()];
    }),
    steps: path.map(({ step }) => step),
  };
}

export function addLandscape(program: Command): void {
  const pair = list(VIEW.parameters.field.item as Field<number>, 2, 2);
  program
    .command("landscape")
    .description("print the training loss over a plane, and the run's path across it, as JSON")
    .addArgument(runArgument())
    .addOption(epochsOption())
    .addOption(option("--parameters", "i,j", "two parameters, counted from 0, as the axes", pair))
    .addOption(
      option("--plane", "kind", "principal (default) or random", VIEW.plane.field).conflicts(
        "parameters",
      ),
    )
    .addOption(option("--size", "n", "points along each axis", integer(2, 257)).default(65))
    .addOption(option("--rows", "n", "the most training rows to use", integer(1, 2 * LIMITS.rows)))
    .option("--as-batch", "give batch normalisation these rows' statistics, not its running ones")
    .action(async (run: string, options: Options) => {
      const { epochs, parameters, plane, size, rows = 0, asBatch = false } = options;
      if (parameters && parameters[0] === parameters[1]) throw new Problem("same-parameter");
      const work = await readRun(run);
      const session = await replay(work, epochs, undefined, (opened) => opened.run.keepTrail());
      // A link's frame is in the coordinates of the link's own plane.
      const own = parameters ? { parameters, plane: "parameters" as const } : plane && { plane };
      const view: View = { ...work.view, ...(own && { ...own, frame: [] }), landscape: "contours" };
      if (view.plane === "auto" && view.parameters.length === 0) view.plane = "principal";
      const usual = usualParameter(session.settings, session.network.widths);
      const chosen = planeIn(view, session.run.parameterCount(), session.position.step > 0, usual);
      const asked = { ...chosen, ...(parameters && { across: parameters[0], up: parameters[1] }) };
      const result = guarded(session.core, () =>
        surveyed(session, view, { ...asked, rows, asBatch }, size),
      );
      console.log(JSON.stringify(result));
    });
}
