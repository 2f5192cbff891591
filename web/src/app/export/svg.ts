/** An SVG of the page as a file that stands by itself. */

const INHERITED = ["fill", "stroke", "stroke-width"];

export function withAttributes<Tag extends Element>(
  element: Tag,
  values: Record<string, string | number>,
) {
  for (const [name, value] of Object.entries(values)) element.setAttribute(name, String(value));
  return element;
}

/** With a size of its own, and with the colours that style sheets gave it. */
export function standalone(svg: SVGSVGElement): SVGSVGElement {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const originals = [svg, ...svg.querySelectorAll("*")];
  for (const [i, element] of [copy, ...copy.querySelectorAll("*")].entries()) {
    if (element.hasAttribute("class")) {
      const style = getComputedStyle(originals[i]);
      for (const name of INHERITED) element.setAttribute(name, style.getPropertyValue(name));
    }
    for (const name of ["class", "tabindex"]) element.removeAttribute(name);
  }
  const { width, height } = svg.getBoundingClientRect();
  return withAttributes(copy, { width, height, color: getComputedStyle(svg).color });
}

/** XML has no way to write most control characters, which a column's name may hold. */
export const markupOf = (svg: SVGSVGElement): string =>
  new XMLSerializer().serializeToString(svg).replace(/[^\P{Cc}\t\n\r]|\p{Cs}|[\ufffe\uffff]/gu, "");

export async function imageOf(svg: SVGSVGElement): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(markupOf(standalone(svg)))}`;
  await image.decode();
  return image;
}
