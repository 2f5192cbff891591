import { useLayoutEffect, useRef } from "preact/hooks";
import { IMAGE_SIDE } from "../../experiment/own-examples";
import { diverging } from "../../plots/palette";
import { palette } from "../state/appearance";

interface Props {
  /** Bytes show as the network gets them, white on black. Other numbers run from −1 to 1. */
  values: Uint8Array | Float32Array;
  columns?: number;
  /** What it shows, in words. Without one it is decoration. */
  description?: string;
}

/** One square for each value, row by row. */
export function Pixels({ values, columns = IMAGE_SIDE, description }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const rows = Math.ceil(values.length / columns);
  const colors = palette.value;
  useLayoutEffect(() => {
    const image = new ImageData(columns, rows);
    for (const [i, value] of values.entries()) {
      const color = values instanceof Uint8Array ? [value, value, value] : diverging(colors, value);
      image.data.set(color, 4 * i);
      image.data[4 * i + 3] = 255;
    }
    canvas.current?.getContext("2d")?.putImageData(image, 0, 0);
  }, [values, columns, rows, colors]);
  const meaning = description
    ? ({ role: "img", "aria-label": description } as const)
    : { "aria-hidden": true };
  return <canvas ref={canvas} class="pixels" width={columns} height={rows} {...meaning} />;
}
