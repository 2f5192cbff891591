/** Pictures and IDX files that are dropped, pasted or chosen. */

import { isBlank } from "../../engine/digits/reading";
import { digitsText } from "../../i18n/digits";
import { Problem } from "../../i18n/problems/digits";
import { change } from "../state/editing";
import { announce } from "../state/notice";
import { isLocked } from "../state/parts";
import { workspace } from "../state/store";
import { switchTo } from "../state/workspaces";
import { lay } from "./drawing";
import { callPad } from "./pad-worker";

const MOST_PIXELS = 50_000_000;

/** A browser learns this from the header, without the memory that decoding takes. */
const countPixels = (url: string, name: string) =>
  new Promise<number>((done, refuse) => {
    const picture = Object.assign(new Image(), { src: url });
    picture.onload = () => done(picture.naturalWidth * picture.naturalHeight);
    picture.onerror = () => refuse(new Problem("picture-unreadable", { name }));
  });

async function enterDigits(): Promise<boolean> {
  if (!isLocked("workspaces")) await switchTo("digits");
  return workspace.value === "digits";
}

export async function openPicture(file: File): Promise<void> {
  if (isLocked("pad")) return;
  const url = URL.createObjectURL(file);
  try {
    const pixels = await countPixels(url, file.name);
    if (pixels > MOST_PIXELS)
      throw new Problem("picture-too-large", { pixels, limit: MOST_PIXELS });
    const image = await callPad((reader) =>
      reader.readPictureFile(file).catch(() => {
        throw new Problem("picture-unreadable", { name: file.name });
      }),
    );
    if (isBlank(image)) throw new Problem("picture-blank");
    if (await enterDigits()) lay({ image, url });
  } catch (error) {
    URL.revokeObjectURL(url);
    throw error;
  }
}

/** A file that came alone waits here for its partner. */
let lone: File | undefined;

export async function openIdxFiles(given: File[]): Promise<void> {
  if (isLocked("data")) return;
  const files = lone && given.length === 1 ? [lone, ...given] : given;
  lone = undefined;
  const packed = await callPad((reader) => reader.packIdxFiles(files));
  if (!packed) {
    [lone] = files;
    return announce(() => digitsText().needsPartner(files[0].name));
  }
  const { asset, hash, classes } = packed;
  const patch = { data: "images", source: hash, classes } as const;
  if ((await enterDigits()) && (await change(patch, new Map([[hash, asset]])))) lay(undefined);
}
