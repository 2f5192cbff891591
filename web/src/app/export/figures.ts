/** Plots as files. Each is drawn again at print size, with the legend and the SVG that lie beside it. */

import { css } from "../../plots/palette";
import { paint, type Sheet } from "../../plots/sheet";
import { download } from "../files/download";
import { palette } from "../state/appearance";
import type { Figure } from "../widgets/canvas";

/** Eight inches at 300 dots an inch. */
const PRINT_WIDTH = 2400;
const MARGIN = 10;
const SVG = "http://www.w3.org/2000/svg";

/** The SVG that is drawn over a canvas, as the network's lines and labels are over its tiles. */
export const overlayOf = (canvas: HTMLCanvasElement) =>
  canvas.parentElement?.querySelector<SVGSVGElement>(":scope > svg.fill") ?? undefined;

/** Without what serves only the page, and with a size of its own. */
function standalone(svg: SVGSVGElement): SVGSVGElement {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  for (const element of [copy, ...copy.querySelectorAll("*")]) {
    for (const name of ["class", "tabindex"]) element.removeAttribute(name);
  }
  const { width, height } = svg.getBoundingClientRect();
  return withAttributes(copy, { width, height, color: getComputedStyle(svg).color });
}

function withAttributes<Tag extends Element>(
  element: Tag,
  values: Record<string, string | number>,
) {
  for (const [name, value] of Object.entries(values)) element.setAttribute(name, String(value));
  return element;
}

/** XML has no way to write most control characters, which a column's name may hold. */
const markupOf = (svg: SVGSVGElement): string =>
  new XMLSerializer().serializeToString(svg).replace(/[^\P{Cc}\t\n\r]|\p{Cs}|[\ufffe\uffff]/gu, "");

async function imageOf(svg: SVGSVGElement): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(markupOf(standalone(svg)))}`;
  await image.decode();
  return image;
}

function redrawn({ width, height, draw }: Figure, ratio: number): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  paint(canvas, { width, height, ratio, palette: palette.value }, draw);
  return canvas;
}

/** A word or a symbol of a legend. */
interface Key {
  width: number;
  draw(context: CanvasRenderingContext2D, x: number, middle: number): void;
}

async function keyFor(node: Node, measure: CanvasRenderingContext2D): Promise<Key> {
  if (node instanceof SVGSVGElement) {
    const image = await imageOf(node);
    const { width, height } = node.getBoundingClientRect();
    return {
      width,
      draw: (context, x, y) => context.drawImage(image, x, y - height / 2, width, height),
    };
  }
  const colors = node instanceof HTMLElement ? node.style.background.match(/rgba?\(.*?\)/g) : null;
  if (colors) {
    const { width, height } = (node as HTMLElement).getBoundingClientRect();
    const draw: Key["draw"] = (context, x, y) => {
      const gradient = context.createLinearGradient(x, 0, x + width, 0);
      for (const [i, color] of colors.entries())
        gradient.addColorStop(i / (colors.length - 1), color);
      context.fillStyle = gradient;
      context.fillRect(x, y - height / 2, width, height);
    };
    return { width, draw };
  }
  const words = node.textContent ?? "";
  const draw: Key["draw"] = (context, x, y) => {
    context.fillStyle = palette.value.ink;
    context.fillText(words, x, y);
  };
  return { width: measure.measureText(words).width, draw };
}

/** The legend on the page is HTML. This lays its entries out again, in lines under the plot. */
async function legendFor(canvas: HTMLCanvasElement, width: number) {
  const entries =
    canvas.parentElement?.parentElement?.querySelectorAll(":scope > .legend > span") ?? [];
  const measure = canvas.getContext("2d") as CanvasRenderingContext2D;
  const lineHeight = 18 * palette.value.zoom;
  const font = `${11 * palette.value.zoom}px Inter, system-ui, sans-serif`;
  const placed: [Key, number, number][] = [];
  let [x, y] = [Number.POSITIVE_INFINITY, 0];
  for (const entry of entries) {
    measure.font = font;
    const keys = await Promise.all([...entry.childNodes].map((node) => keyFor(node, measure)));
    if (x + keys.reduce((sum, key) => sum + key.width, 0) > width)
      [x, y] = [MARGIN, y + lineHeight];
    for (const key of keys) {
      placed.push([key, x, y - lineHeight / 2]);
      x += key.width + 1;
    }
    x += 12;
  }
  const draw = ({ context }: Sheet, top: number) => {
    context.textBaseline = "middle";
    for (const [key, left, middle] of placed) key.draw(context, left, top + middle);
  };
  return { height: y, draw };
}

const fileName = ({ name }: Figure): string => name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-");

export async function savePng(canvas: HTMLCanvasElement, figure: Figure): Promise<void> {
  const overlay = overlayOf(canvas);
  const over = overlay && (await imageOf(overlay));
  const legend = await legendFor(canvas, figure.width);
  const [width, height] = [figure.width + 2 * MARGIN, figure.height + legend.height + 2 * MARGIN];
  const ratio = PRINT_WIDTH / width;
  const draw = (sheet: Sheet) => {
    const { context } = sheet;
    context.fillStyle = css(sheet.palette.surface);
    context.fillRect(0, 0, width, height);
    for (const layer of [redrawn(figure, ratio), over]) {
      if (layer) context.drawImage(layer, MARGIN, MARGIN, figure.width, figure.height);
    }
    legend.draw(sheet, MARGIN + figure.height);
  };
  const page = redrawn({ ...figure, width, height, draw }, ratio);
  const png = await new Promise<Blob | null>((resolve) => page.toBlob(resolve));
  download(`${fileName(figure)}.png`, png as Blob, "image/png");
}

export async function saveSvg(canvas: HTMLCanvasElement, figure: Figure): Promise<void> {
  const svg = standalone(overlayOf(canvas) as SVGSVGElement);
  const size = { width: figure.width, height: figure.height };
  const href = redrawn(figure, PRINT_WIDTH / figure.width).toDataURL();
  svg.prepend(
    withAttributes(document.createElementNS(SVG, "rect"), {
      ...size,
      fill: css(palette.value.surface),
    }),
    withAttributes(document.createElementNS(SVG, "image"), { ...size, href }),
  );
  download(`${fileName(figure)}.svg`, markupOf(svg), "image/svg+xml");
}
