/** TeX as MathML nodes. Only the tags and attributes listed here reach the page. */

import { type ComponentChild, h } from "preact";
import temml from "temml";
import { symbolOf, type TreeNode } from "./symbols";

const TAGS = new Set(
  `math mrow mi mn mo mtext mspace mfrac msqrt mroot msub msup msubsup munder mover munderover
   mtable mtr mtd mstyle mpadded mphantom mmultiscripts mprescripts`.split(/\s+/),
);
const ATTRIBUTES = new Set(
  `display displaystyle scriptlevel mathvariant stretchy fence form separator lspace rspace accent
   accentunder movablelimits largeop symmetric linethickness width`.split(/\s+/),
);

function nodeOf(node: TreeNode): ComponentChild {
  const { type, text, attributes = {}, children = [] } = node;
  if (text !== undefined) return text;
  const symbol = symbolOf(node);
  // In the very characters that the picture has.
  if (symbol) return h("mi", { mathvariant: "normal", "data-symbol": symbol }, symbol);
  const inner = children.map(nodeOf);
  if (!type || !TAGS.has(type)) return inner;
  const kept = Object.entries(attributes).filter(([name]) => ATTRIBUTES.has(name));
  return h(type, Object.fromEntries(kept), inner);
}

/** What cannot be read shows as it was typed. */
export function Formula({ tex, isBlock }: { tex: string; isBlock: boolean }): ComponentChild {
  try {
    const options = { displayMode: isBlock, throwOnError: true, maxExpand: 200 };
    return nodeOf(temml.__renderToMathMLTree(tex, options) as TreeNode);
  } catch {
    return h("code", null, tex);
  }
}
