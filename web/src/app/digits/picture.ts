/** Pictures that are dropped, pasted or chosen. */

import type { Bounds } from "../../engine/core/core.mjs";
import { MARGIN } from "../../experiment/drawing";
import { Problem } from "../../i18n/problems/digits";
import type { Workbench } from "../../workbench";
import { selectionOf } from "../selection";
import { drawingOf, photos } from "./drawing";
import { readersOf } from "./readers";
import { reveal } from "./reveal";

const MOST_PIXELS = 50_000_000;
/** An SVG has no pixels of its own, and may call itself 24 wide. */
const SVG_SIDE = 1200;

/** A browser learns the size from the header, without the memory that decoding takes. */
function load(file: Blob, name: string): Promise<HTMLImageElement> {
  const src = URL.createObjectURL(file);
  return new Promise<HTMLImageElement>((done, refuse) => {
    const picture = Object.assign(new Image(), { src });
    picture.onload = () => done(picture);
    picture.onerror = () => refuse(new Problem("picture-unreadable", { name }));
  }).finally(() => URL.revokeObjectURL(src));
}

/** From shares of the picture to the wide pad, in the middle of which it lies as large as fits. */
function onPad({ left, top, right, bottom }: Bounds, aspect: number): Bounds {
  const height = Math.min(1, 2 / aspect);
  const x = (share: number) => 1 - MARGIN + (share - 0.5) * height * aspect;
  const y = (share: number) => 0.5 + (share - 0.5) * height;
  return { left: x(left), top: y(top), right: x(right), bottom: y(bottom) };
}

export async function openPicture(workbench: Workbench, file: File): Promise<void> {
  const { locks, switchTo, workspace } = workbench;
  locks.value.require("pad");
  const { naturalWidth: width, naturalHeight: height } = await load(file, file.name);
  const pixels = width * height;
  if (pixels > MOST_PIXELS) throw new Problem("picture-too-large", { pixels, limit: MOST_PIXELS });
  const { image, marks } = await readersOf(workbench).callPad((reader) =>
    reader.readPictureFile(file),
  );
  const picture = {
    image,
    marks: marks.map((mark) => ({ ...mark, box: onPad(mark.box, width / height) })),
  };
  photos.set(picture, file);
  if (workspace.value !== "digits" && !(await switchTo("digits"))) return;
  if (!(await drawingOf(workbench).showPicture(picture))) return;
  selectionOf(workbench).selectedCell.value = undefined;
  reveal(workbench, "pad");
}

/** Only the page can draw an SVG. As an image, it runs no script and fetches nothing. */
export async function openSvg(workbench: Workbench, file: File): Promise<void> {
  const { name } = file;
  const drawing = await load(new Blob([file], { type: "image/svg+xml" }), name);
  const aspect = drawing.naturalWidth / drawing.naturalHeight || 1;
  const [width, height] = [Math.min(aspect, 1), Math.min(1 / aspect, 1)].map((share) =>
    Math.ceil(SVG_SIDE * share),
  );
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.drawImage(drawing, 0, 0, width, height);
  const png = await canvas.convertToBlob().catch(() => {
    throw new Problem("picture-unreadable", { name });
  });
  await openPicture(workbench, new File([png], name, { type: png.type }));
}
