/** Plots as files. Each is drawn again at print size, with the SVG over it and the legend beside it. */

import { max, sum } from "d3-array";
import { css } from "../../plots/palette";
import { figures } from "../../ui/canvas";
import { palette } from "../../ui/palette";
import { download } from "../files/download";
import { markupOf, overhangOf, standalone, withAttributes } from "./svg";
import { redrawn, trace } from "./tracing";

/** Of the longer side: eight inches at 300 dots an inch. */
const PRINT_PIXELS = 2400;
const MARGIN = 10;
const SVG = "http://www.w3.org/2000/svg";

export interface Plot {
  name: string;
  /** A canvas, or HTML that has a `data-figure` attribute. */
  element: HTMLElement;
  /** Drawn over the canvas, as the network's lines and labels are over its tiles. */
  overlay?: SVGSVGElement;
}

export function plotsOnScreen(): Plot[] {
  const drawn = [...figures].map(([element, { name = "" }]) => ({
    name,
    element,
    overlay: element.parentElement?.querySelector<SVGSVGElement>(":scope > svg.fill") ?? undefined,
  }));
  const written = [...document.querySelectorAll<HTMLElement>("[data-figure]")].map((element) => ({
    name: element.dataset.figure ?? "",
    element,
  }));
  return [...drawn, ...written]
    .filter(({ name }) => name)
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** A canvas's legend, and the sentence that says that it shows a slice. */
function captionsOf({ element }: Plot): Element[] {
  if (!(element instanceof HTMLCanvasElement)) return [];
  const legend = element
    .closest(".result-plot, .line-chart, .comparison-chart, .space, .landscape")
    ?.querySelector(".legend");
  const slice = element
    .closest(".card-result, .landscape")
    ?.querySelector(".slice .help, .landscape-facts");
  return [legend ?? [], slice ?? []].flat();
}

const fileName = ({ name }: Plot): string => name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-");

export async function savePng(plot: Plot): Promise<void> {
  const parts = [plot.element, ...captionsOf(plot)];
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const width = (max(boxes, (box) => box.width) ?? 0) + 2 * (MARGIN + overhangOf(plot.overlay));
  const height = sum(boxes, (box) => box.height) + 2 * MARGIN;
  const ratio = PRINT_PIXELS / Math.max(width, height);
  const page = document.createElement("canvas");
  [page.width, page.height] = [Math.round(width * ratio), Math.round(height * ratio)];
  const context = page.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = css(palette.value.surface);
  context.fillRect(0, 0, page.width, page.height);

  let top = MARGIN;
  for (const [i, box] of boxes.entries()) {
    const left = (width - box.width) / 2;
    context.setTransform(ratio, 0, 0, ratio, ratio * (left - box.left), ratio * (top - box.top));
    await trace(context, parts[i]);
    if (i === 0 && plot.overlay) await trace(context, plot.overlay);
    top += box.height;
  }
  const png = await new Promise<Blob | null>((resolve) => page.toBlob(resolve));
  download(`${fileName(plot)}.png`, png as Blob, "image/png");
}

export async function saveSvg(plot: Plot): Promise<void> {
  const svg = standalone(plot.overlay as SVGSVGElement);
  const { width, height } = plot.element.getBoundingClientRect();
  const href = redrawn(plot.element, PRINT_PIXELS / Math.max(width, height))?.toDataURL() ?? "";
  const layer = (tag: string, values: Record<string, string>) =>
    withAttributes(document.createElementNS(SVG, tag), { width, height, ...values });
  const ground = {
    fill: css(palette.value.surface),
    x: `${-overhangOf(plot.overlay)}`,
    width: "100%",
  };
  svg.prepend(layer("rect", ground), layer("image", { href }));
  download(`${fileName(plot)}.svg`, markupOf(svg), "image/svg+xml");
}
