/** The stops of Step by step, and what each asks of the core and lights in the diagram. */

import type { Address, Trace } from "../../engine/core/core.mjs";
import { STAGES, type Stage } from "../../experiment/view";
import type { Highlight } from "../selection";

/** An `input` of −1 leaves the choice to the core. */
export interface Stop extends Address {
  stage: Stage;
}

export interface Course {
  widths: number[];
  hasTarget: boolean;
  /** Matrices take a whole layer at each stop. */
  isMatrices: boolean;
}

/** Step by step visits every unit of a layer up to this wide, and one unit of a wider one. */
const VISITED_UNITS = 8;

export function stagesOf({ widths, hasTarget, isMatrices }: Course): readonly Stage[] {
  if (!hasTarget) return isMatrices ? ["forward"] : ["inputs", "forward"];
  if (!isMatrices) return STAGES;
  return widths.length > 2 ? ["forward", "backward", "gradient"] : ["forward", "gradient"];
}

/** As a matrix, the way back into a layer starts from the one above, which the output lacks. */
export const lastLayerOf = (stage: Stage, { widths, isMatrices }: Course): number =>
  widths.length - (isMatrices && stage === "backward" ? 3 : 2);

/** The nearest stop that this network has. */
export function fitted(stop: Stop, course: Course): Stop {
  const { widths } = course;
  const stage = stagesOf(course).includes(stop.stage) ? stop.stage : "forward";
  const layer = Math.min(stop.layer, lastLayerOf(stage, course));
  const unit = Math.min(stop.unit, widths[layer + 1] - 1);
  const input = Math.min(stop.input, widths[layer] - Number(course.isMatrices));
  return { stage, layer, unit, input };
}

export const startOf = (stage: Stage, from: Address, course: Course): Stop =>
  stage === "gradient" || stage === "update"
    ? { ...from, stage }
    : { stage, layer: stage === "backward" ? lastLayerOf(stage, course) : 0, unit: 0, input: -1 };

function routeOf(here: Stop, course: Course): Stop[] {
  return stagesOf(course).flatMap((stage): Stop[] => {
    if (stage !== "forward" && stage !== "backward") {
      const isWeighing = here.stage === "gradient" || here.stage === "update";
      return [isWeighing ? { ...here, stage } : { stage, layer: 0, unit: 0, input: -1 }];
    }
    const layers = course.widths.slice(1, lastLayerOf(stage, course) + 2).map((units, layer) => {
      const isVisited = !course.isMatrices && units <= VISITED_UNITS;
      const only = here.stage === stage && here.layer === layer ? here.unit : 0;
      const visited = isVisited ? Array.from({ length: units }, (_, unit) => unit) : [only];
      return visited.map((unit) => ({ stage, layer, unit, input: -1 }));
    });
    return (stage === "forward" ? layers : layers.reverse()).flat();
  });
}

/** The stops before and after this one, where there are any. */
export function neighboursOf(here: Stop, course: Course): [Stop | undefined, Stop | undefined] {
  const route = routeOf(here, course);
  const isLayered = here.stage === "forward" || here.stage === "backward";
  const index = route.findIndex(
    ({ stage, layer, unit }) =>
      stage === here.stage && (!isLayered || (layer === here.layer && unit === here.unit)),
  );
  return [route[index - 1], route[index + 1]];
}

/** A hidden unit's gradient comes back through the weights of the layer above, as their input. */
export function addressFor({ stage, layer, unit, input }: Stop, { widths }: Course): Address {
  const isHidden = layer < widths.length - 2;
  if (stage === "backward" && isHidden) return { layer: layer + 1, input: unit, unit: 0 };
  return { layer, unit, input: stage === "gradient" || stage === "update" ? input : -1 };
}

export function highlightFor({ stage, layer, unit }: Stop, trace: Trace): Highlight {
  const outputs = [trace.inputs, ...trace.layers.map(({ output }) => output)];
  const firstDelta = outputs.length;
  const shared = { stage, firstDelta, example: { raw: trace.raw, targets: trace.target } };
  if (stage === "inputs") return { ...shared, values: outputs.slice(0, 1) };
  if (stage === "loss") return { ...shared, values: outputs };
  const here = { column: layer + 1, unit };
  if (stage === "forward") {
    return { ...shared, values: outputs.slice(0, layer + 2), unit: here, wires: { layer, unit } };
  }
  const values = outputs.map((each, column) =>
    column > layer ? trace.layers[column - 1].delta : each,
  );
  const wires = stage === "backward" ? { layer: layer + 1, input: unit } : trace.address;
  return { ...shared, values, firstDelta: layer + 1, unit: here, wires };
}
