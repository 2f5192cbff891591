/** A picture of the author's own, made small enough to travel inside a lesson. */

import { createContext } from "preact";
import { Problem } from "../../i18n/problems/lesson";

const MEGABYTES = 50;
/** Twice the guide's width, for sharp screens. */
const LONGEST_SIDE = 900;
const SMALL_BYTES = 30_000;

/** Puts a picture into the lesson that is being written, and `use`s the Markdown that shows it. */
export const AddPicture = createContext<(file: File, use: (markdown: string) => void) => void>(
  () => {},
);

export async function dataUrlOf(file: File): Promise<string> {
  if (file.size > MEGABYTES * 2 ** 20) throw new Problem("picture-too-heavy", { limit: MEGABYTES });
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
  } catch {
    throw new Problem("not-a-picture", { name: file.name });
  } finally {
    URL.revokeObjectURL(image.src);
  }
  // A photograph is always drawn anew, which leaves behind where and when it was taken.
  if (file.size <= SMALL_BYTES && /^image\/(png|gif|svg\+xml)$/.test(file.type)) {
    return `data:${file.type};base64,${btoa(String.fromCharCode(...new Uint8Array(await file.arrayBuffer())))}`;
  }
  const scale = Math.min(LONGEST_SIDE / Math.max(image.width, image.height), 1);
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  Object.assign(context, { fillStyle: "white", imageSmoothingQuality: "high" });
  context.fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0, width, height);
  const forms = ["webp", "jpeg", "png"].map((type) => canvas.toDataURL(`image/${type}`, 0.8));
  return forms.sort((a, b) => a.length - b.length)[0];
}
