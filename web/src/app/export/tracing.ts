/** Legends and coloured tables are HTML. This copies their words, fills, symbols and plots to a canvas. */

import { paint } from "../../plots/sheet";
import { figures } from "../../ui/canvas";
import { palette } from "../../ui/palette";
import { imageOf, overhangOf } from "./svg";

export function redrawn(element: Element, ratio: number): HTMLCanvasElement | undefined {
  const figure = figures.get(element as HTMLCanvasElement);
  if (!figure) return undefined;
  const canvas = document.createElement("canvas");
  paint(canvas, { ...figure, ratio, palette: palette.value }, figure.draw);
  return canvas;
}

function traceText(
  context: CanvasRenderingContext2D,
  node: Text,
  style: CSSStyleDeclaration,
): void {
  const range = new Range();
  range.selectNodeContents(node);
  // Text that runs over several lines is placed letter by letter.
  const pieces = node.data.matchAll(range.getClientRects().length > 1 ? /\S/gu : /\S(.*\S)?/gsu);
  context.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  context.fillStyle = style.color;
  context.textBaseline = "middle";
  for (const { 0: piece, index } of pieces) {
    range.setStart(node, index);
    range.setEnd(node, index + piece.length);
    const { left, top, height } = range.getBoundingClientRect();
    context.fillText(piece, left, top + height / 2);
  }
}

function traceFill(
  context: CanvasRenderingContext2D,
  box: DOMRect,
  style: CSSStyleDeclaration,
): void {
  const stops = style.backgroundImage.match(/rgba?\(.*?\)/g) ?? [style.backgroundColor];
  const fill = context.createLinearGradient(box.left, 0, box.right, 0);
  for (const [i, color] of stops.entries()) fill.addColorStop(i / (stops.length - 1 || 1), color);
  context.fillStyle = fill;
  context.fillRect(box.left, box.top, box.width, box.height);
}

/** Draws in the coordinates of the window. */
export async function trace(context: CanvasRenderingContext2D, element: Element): Promise<void> {
  const box = element.getBoundingClientRect();
  if (box.width === 0 || box.height === 0) return;
  const canvas = redrawn(element, context.getTransform().a);
  if (canvas) return context.drawImage(canvas, box.left, box.top, box.width, box.height);
  if (element instanceof HTMLCanvasElement) {
    context.save();
    context.imageSmoothingEnabled = false; // it is no plot, so it is an image of a few large pixels
    context.drawImage(element, box.left, box.top, box.width, box.height);
    return context.restore();
  }
  if (element instanceof SVGSVGElement) {
    const overhang = overhangOf(element);
    const image = await imageOf(element);
    return context.drawImage(
      image,
      box.left - overhang,
      box.top,
      box.width + 2 * overhang,
      box.height,
    );
  }
  const style = getComputedStyle(element);
  context.save();
  if (style.overflowX === "hidden") {
    context.beginPath();
    context.rect(box.left, box.top, box.width, box.height);
    context.clip();
  }
  traceFill(context, box, style);
  for (const child of element.childNodes) {
    if (child instanceof Text) traceText(context, child, style);
    else if (child instanceof Element) await trace(context, child);
  }
  context.restore();
}
