/** From a survey to the picture of it in the view's shape, and the drawing of that on every frame. */

import { useEffect, useMemo, useState } from "preact/hooks";
import type { Survey } from "../../engine/landscape/survey";
import { inside } from "../../plots/axes";
import { contourPicture } from "../../plots/landscape/contours";
import { curvePicture } from "../../plots/landscape/curve";
import { drawMarks, type Marks, type Picture } from "../../plots/landscape/marks";
import { reliefOf } from "../../plots/landscape/relief";
import { type Stance, surfacePicture } from "../../plots/landscape/surface";
import { paint, type Sheet } from "../../plots/sheet";
import { palette } from "../../ui/palette";
import type { Size } from "../../ui/size";
import { useWorkbench } from "../context";
import { heightsOf } from "./heights";

/** Undefined where everything has overflowed. What is about to be replaced is drawn more roughly. */
export function usePicture(survey: Survey, size: Size, stance: Stance, isTurning: boolean) {
  const workbench = useWorkbench();
  const { addsPenalty, gridOf, heightOf, slopesOf } = heightsOf(workbench);
  const { request, frame, heights, path, isFinal } = survey;
  const { isLine } = request.plane;
  const { zoom } = palette.value;
  const isSurface = !isLine && workbench.view.value.landscape === "surface";
  const relief = useMemo(
    () => (isLine ? undefined : reliefOf(gridOf(survey), heights.width, isFinal ? 128 : 64)),
    [survey, addsPenalty],
  );
  const picture = useMemo((): Picture | undefined => {
    if (!frame.every(Number.isFinite)) return undefined;
    if (isLine) {
      const { across } = path[path.length - 1];
      const here = {
        across,
        loss: heightOf(survey.here),
        slope: request.racers.length > 0 ? undefined : slopesOf(survey)[0],
      };
      return curvePicture(size, zoom, { losses: gridOf(survey), frame, here });
    }
    if (!relief) return undefined;
    const tiles = isFinal && !isTurning ? 64 : 32;
    return isSurface
      ? surfacePicture(size, zoom, relief, frame, stance, tiles)
      : contourPicture(size, zoom, relief, frame, request.frame ? undefined : request.aspect);
  }, [survey, addsPenalty, size, zoom, isSurface, isTurning, JSON.stringify(stance)]);
  return { picture, isSurface };
}

const RACE_MS = 3000;

/** The share of the race that has been run. It starts slowly, since the first steps are the longest. */
export function useRace(name: string | undefined): number {
  const [raced, setRaced] = useState({ name, share: 0 });
  useEffect(() => {
    if (name === undefined) return undefined;
    const length = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : RACE_MS;
    const start = performance.now();
    let request = requestAnimationFrame(function advance() {
      const time = length > 0 ? Math.min((performance.now() - start) / length, 1) : 1;
      setRaced({ name, share: time ** 2 });
      if (time < 1) request = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(request);
  }, [name]);
  return raced.name === name ? raced.share : 0;
}

/** The ground takes far longer to draw than the marks, so it is kept while only they move. */
export function useDrawing(picture: Picture | undefined, marks: Marks) {
  const kept = useMemo(
    () => ({ canvas: document.createElement("canvas"), of: [] as unknown[] }),
    [],
  );
  return (sheet: Sheet): void => {
    if (!picture) return;
    const of = [picture, sheet.palette, sheet.ratio, sheet.width, sheet.height];
    if (of.some((each, i) => each !== kept.of[i])) paint(kept.canvas, sheet, picture.drawGround);
    kept.of = of;
    sheet.context.drawImage(kept.canvas, 0, 0, sheet.width, sheet.height);
    inside(sheet, picture.box, () => drawMarks(sheet, picture, marks));
  };
}
