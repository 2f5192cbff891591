/** How high the picture is: the loss, with the penalty unless the view leaves it out. */

import type { Height, Survey } from "../../engine/landscape/survey";
import type { Workbench } from "../../workbench";

export function heightsOf({ settings, view }: Workbench) {
  const addsPenalty = view.value.withPenalty && settings.value.penalty !== "none";
  return {
    addsPenalty,
    heightOf: ({ loss, penalty }: Height): number => (addsPenalty ? loss + penalty : loss),
    gridOf: ({ heights: { loss, penalty } }: Survey): Float64Array =>
      addsPenalty ? loss.map((each, cell) => each + penalty[cell]) : loss,
    slopesOf: ({ here }: Survey): number[] =>
      addsPenalty ? here.slopes.slice(2) : here.slopes.slice(0, 2),
  };
}
