/**
 * Ties a symbol in a lesson's text to the same one in its picture. Both carry `data-symbol`, written
 * in plain characters: "w₃", "δ⁽²⁾", "∂L/∂w⁽¹⁾".
 */

import { lowered, raised } from "../../i18n/numbers";

/** Of a formula, as MathML. */
export interface TreeNode {
  type?: string;
  text?: string;
  attributes?: Record<string, string>;
  children?: TreeNode[];
}

const SYMBOL = /^((?:∂L\/∂)?(?:x̂|[xwbzayŷLδηλcXWZA]))([₀-₉]*)(⁽[⁰¹²³⁴-⁹]+⁾)?ᵀ?$/u;

function spelt({ type, text, children = [] }: TreeNode): string {
  if (text !== undefined) return text.trim();
  const parts = children.map(spelt);
  const [base, first, second] = parts;
  const layer = (mark: string) => mark.replace(/^\((\d+)\)$/, (_, digits) => `⁽${raised(digits)}⁾`);
  if (type === "msub") return base + lowered(first);
  if (type === "msup") return base + layer(first);
  if (type === "msubsup") return base + lowered(first) + layer(second);
  if (type === "mover") return `${base}\u0302`.normalize();
  return parts.join(type === "mfrac" ? "/" : "");
}

/** The symbol that this node is, if it is one and no more. */
export function symbolOf(node: TreeNode): string | undefined {
  const name = /^m(i|sub|sup|subsup|over|frac)$/.test(node.type ?? "") ? spelt(node) : "";
  return SYMBOL.test(name) ? name : undefined;
}

/** A symbol without an index stands for all that have one, so w meets w₃ and W⁽¹⁾, but w₁ not w₃. */
export function areAkin(one: string, other: string): boolean {
  const [a, b] = [one, other].map((name) => SYMBOL.exec(name));
  if (!a || !b) return false;
  const agree = (part: number) => !a[part] || !b[part] || a[part] === b[part];
  return a[1].toLowerCase() === b[1].toLowerCase() && agree(2) && agree(3);
}

/** Lights the symbol that an event is on, wherever it stands inside `within`, and no other. */
export function lightSymbol(within: Element, target: EventTarget | null): void {
  const pointed = target instanceof Element ? target.closest("[data-symbol]") : null;
  const name = pointed?.getAttribute("data-symbol") ?? "";
  for (const each of within.querySelectorAll("[data-symbol]")) {
    each.toggleAttribute("data-lit", areAkin(name, each.getAttribute("data-symbol") ?? ""));
  }
}
