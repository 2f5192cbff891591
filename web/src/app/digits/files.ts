/** Pictures and IDX files that are dropped, pasted or chosen. */

import { belongTogether } from "../../engine/digits/idx-names";
import { assetNamed } from "../../experiment/assets";
import { digitsText } from "../../i18n/digits";
import { Problem } from "../../i18n/problems/digits";
import { perWorkbench, type Workbench } from "../../workbench";
import { drawingOf, photos } from "./drawing";
import { readersOf } from "./readers";

const MOST_PIXELS = 50_000_000;

/** A browser learns this from the header, without the memory that decoding takes. */
function countPixels(file: File): Promise<number> {
  const src = URL.createObjectURL(file);
  return new Promise<number>((done, refuse) => {
    const picture = Object.assign(new Image(), { src });
    picture.onload = () => done(picture.naturalWidth * picture.naturalHeight);
    picture.onerror = () => refuse(new Problem("picture-unreadable", { name: file.name }));
  }).finally(() => URL.revokeObjectURL(src));
}

const enterDigits = async ({ workspace, switchTo }: Workbench): Promise<boolean> =>
  workspace.value === "digits" || switchTo("digits");

export async function openPicture(workbench: Workbench, file: File): Promise<void> {
  workbench.locks.value.require("pad");
  const pixels = await countPixels(file);
  if (pixels > MOST_PIXELS) throw new Problem("picture-too-large", { pixels, limit: MOST_PIXELS });
  const picture = await readersOf(workbench).callPad((reader) => reader.readPictureFile(file));
  photos.set(picture, file);
  if (await enterDigits(workbench)) await drawingOf(workbench).showPicture(picture);
}

const idxOf = perWorkbench(() => ({
  /** A file that came alone waits here for its partner. */
  lone: undefined as File | undefined,
  /** The files behind the images last opened, which their test or training pair may yet join. */
  opened: { files: [] as File[], hash: "", isSwapped: false },
}));

export async function openIdxFiles(workbench: Workbench, _: File, given: File[]): Promise<void> {
  const { locks, settings, announce, change } = workbench;
  locks.value.require("data");
  const idx = idxOf(workbench);
  const { lone, opened } = idx;
  const fresh = lone && given.length === 1 ? [lone, ...given] : given;
  idx.lone = undefined;
  const joins = opened.hash === settings.value.source && belongTogether(opened.files, fresh);
  const [files, isSwapped] = joins
    ? [[...opened.files, ...fresh], opened.isSwapped]
    : [fresh, false];
  const packed = await readersOf(workbench).callPad((reader) =>
    reader.packIdxFiles(files, isSwapped),
  );
  if (!packed) {
    [idx.lone] = files;
    return announce(() => digitsText().needsPartner(files[0].name));
  }
  const { asset, hash, classes } = packed;
  const options = { assets: new Map([[hash, asset]]), fileName: files[0].name };
  if (
    (await enterDigits(workbench)) &&
    (await change({ data: "images", source: hash, classes }, options))
  ) {
    idx.opened = { files, hash, isSwapped };
  }
}

export async function transposeOpenImages(workbench: Workbench): Promise<void> {
  const { assets, doc, settings, change } = workbench;
  const { source } = settings.value;
  const given = assetNamed(source, assets.value);
  const { asset, hash } = await readersOf(workbench).callPad((reader) =>
    reader.transposeImages(given),
  );
  const options = { assets: new Map([[hash, asset]]), fileName: doc.value.fileNames[source] };
  const idx = idxOf(workbench);
  if ((await change({ source: hash }, options)) && idx.opened.hash === source) {
    idx.opened = { ...idx.opened, hash, isSwapped: !idx.opened.isSwapped };
  }
}
