/** Files that hold a model, by their first bytes. It is small, since every dropped file is held against it. */

export const MODEL_MEGABYTES = 400;

/** `name` is in lower case, and `members` are the names inside a zip archive. */
interface Glimpse {
  name: string;
  start: string;
  members: string[];
}

/** Formats that only their own library can open, most of them by running the code in them. */
export type ForeignFormat = "pytorch" | "keras" | "pickle" | "pointer";

export const isSafetensors = (start: string): boolean => start.startsWith("\0\0\0\0{", 4);

export function foreignFormatOf({ name, start, members }: Glimpse): ForeignFormat | undefined {
  const holds = (pattern: RegExp) => members.some((member) => pattern.test(member));
  const isPickle =
    start[0] === "\x80" && start.charCodeAt(1) <= 5 && start.length > 8 && !isSafetensors(start);
  if (holds(/(^|\/)data\.pkl$|\.pt2?$/) || (isPickle && /\.(pth?|ckpt|bin)$/.test(name)))
    return "pytorch";
  if (holds(/\.weights\.h5$/) || start.startsWith("\x89HDF") || start.startsWith("TFL3", 4))
    return "keras";
  if (isPickle || name.endsWith(".joblib")) return "pickle";
  return start.startsWith("version https://git-lfs") && isModelName(name) ? "pointer" : undefined;
}

const isModelName = (name: string): boolean =>
  /\.(onnx([._]data)?|safetensors|pth?|keras|h5)$/.test(name);

export const isModel = (file: Glimpse): boolean =>
  isModelName(file.name) || isSafetensors(file.start) || foreignFormatOf(file) !== undefined;
