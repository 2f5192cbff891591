/** What a tensor is for, and which layer it belongs to, from its name or its place in the file. */

import { sizeOf, type Tensor } from "./floats";

const ROLES = {
  weight: /^(weights?|kernel|coefs?|gamma|theta|w)$/,
  bias: /^(bias(es)?|intercepts?|beta|b)$/,
  mean: /^mean$/,
  variance: /^var(iance)?$/,
};
type Role = keyof typeof ROLES;

export interface Part extends Tensor {
  name: string;
  role?: Role;
  /** The rest of its name, which the tensors of one layer share. */
  stem: string;
  /** Keras adds another ε to a variance than PyTorch does. */
  isKeras: boolean;
}

const roleOf = (word: string): Role | undefined =>
  (Object.keys(ROLES) as Role[]).find((role) => ROLES[role].test(word));

/** `fc1.weight`, `dense/kernel:0`, `W1` and `coefs_0` are all weights. */
export function partNamed(name: string, tensor: Tensor): Part {
  const spaced = name.replace(/:0$/, "").replace(/(?<=[a-z])(?=[A-Z])/g, " ");
  const all = spaced.toLowerCase().match(/\p{L}+|\d+/gu) ?? [];
  const words = all.filter((word) => word !== "running" && word !== "moving");
  const place = words.findLastIndex(roleOf);
  const stem = words.filter((_, i) => i !== place).join(" ");
  const isKeras = name.includes("/") && words[place] === "gamma";
  return { ...tensor, name, role: roleOf(words[place] ?? ""), stem, isKeras };
}

/** What the vectors after a matrix are in Keras's `get_weights()`, by their number. */
const VECTORS: Role[][] = [
  [],
  ["bias"],
  ["weight", "bias"],
  ["bias", "weight", "bias"],
  ["weight", "bias", "mean", "variance"],
  ["bias", "weight", "bias", "mean", "variance"],
];

/**
 * For names that say nothing, such as `arr_0`. Either each matrix has its vectors after it, or all the
 * matrices come first, as from scikit-learn's `*coefs_, *intercepts_`.
 */
export function byPlace(parts: Part[]): Part[] {
  const isMatrix = ({ shape }: Part) => shape.length === 2;
  const matrices = parts.filter(isMatrix);
  const areApart = matrices.length > 1 && parts.slice(0, matrices.length).every(isMatrix);
  return parts.map((part, i): Part => {
    if (isMatrix(part)) return { ...part, role: "weight", stem: `${i}` };
    if (areApart) return { ...part, role: "bias", stem: `${i}` };
    const matrix = parts.slice(0, i).findLastIndex(isMatrix);
    const next = parts.findIndex((other, j) => j > i && isMatrix(other));
    const count = (next < 0 ? parts.length : next) - matrix - 1;
    const isAlike = parts
      .slice(matrix + 1, matrix + 1 + count)
      .every(({ shape }) => sizeOf(shape) === sizeOf(part.shape));
    const isOfMatrix = count % 2 === 1 && i === matrix + 1;
    const role = isAlike ? VECTORS[count]?.[i - matrix - 1] : undefined;
    return { ...part, role, stem: `${isOfMatrix ? matrix : matrix + 1}`, isKeras: true };
  });
}

const EARLY = /\b(in|input|first|encoder)\b/;
const LATE = /\b(out|output|last|final|classifier|head)\b/;
const rankOf = (stem: string): number => Number(LATE.test(stem)) - Number(EARLY.test(stem));

/** As their names suggest: `input` before `hidden 2` before `hidden 10` before `output`. */
export const inOrder = <Named extends { stem: string }>(items: Named[]): Named[] =>
  items.toSorted(
    (a, b) =>
      rankOf(a.stem) - rankOf(b.stem) || a.stem.localeCompare(b.stem, "en", { numeric: true }),
  );
