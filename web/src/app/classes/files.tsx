/** Files of images and of drawings that are dropped, pasted or chosen. */

import type { Remote } from "comlink";
import { assetNamed } from "../../experiment/assets";
import { type Drawings, joined, unpackDrawings } from "../../experiment/drawings";
import { classesText } from "../../i18n/classes";
import { belongTogether } from "../../io/images/names";
import type { ImageService, Read } from "../../io/images/worker";
import { perWorkbench, type Workbench } from "../../workbench";
import { editDrawings, hasDrawings, openImages } from "../../workbench/own-images";
import { dialogsOf } from "../context";
import { enterDigits, inImageWorker } from "./image-worker";
import { TeachDialog } from "./teach-button";
import { UnlabelledDialog } from "./unlabelled";

type Reader = "readIdx" | "readImages";

const filesOf = perWorkbench(() => ({
  /** Images without labels, or labels without images, wait here for the other half. */
  lone: undefined as { file: File; reader: Reader; hasImages: boolean } | undefined,
  /** The files behind the images last opened, which their test or training files may yet join. */
  opened: { files: [] as File[], reader: "readIdx" as Reader, hash: "", isSwapped: false },
}));

async function openWith(reader: Reader, workbench: Workbench, given: File[]): Promise<void> {
  const { locks, settings, announce, dispatch } = workbench;
  const { showDialog, closeDialog } = dialogsOf(workbench);
  const state = filesOf(workbench);
  const { lone, opened } = state;
  state.lone = undefined;

  const read = async (service: Remote<ImageService>, fresh: File[]) => {
    const isOpen = opened.hash === settings.value.source && opened.reader === reader;
    const joins = isOpen && belongTogether(opened.files, fresh);
    const [earlier, isSwapped] = joins ? [opened.files, opened.isSwapped] : [[], false];
    const images: Read = await service[reader](earlier, fresh, isSwapped);
    return { files: [...earlier, ...fresh], isSwapped, images };
  };
  const { files, isSwapped, images } = await inImageWorker(
    workbench,
    given[0].name,
    async (service) => {
      const alone = await read(service, given);
      if ((alone.images && "asset" in alone.images) || lone?.reader !== reader) return alone;
      const isOtherHalf = reader === "readIdx" || lone.hasImages !== !!alone.images;
      return isOtherHalf ? read(service, [lone.file, ...given]) : alone;
    },
  );

  if (images && "asset" in images) {
    locks.value.require("data");
    if (!(await enterDigits(workbench)) || !(await dispatch(openImages(images, files[0].name))))
      return;
    state.opened = { files, reader, hash: images.hash, isSwapped };
    const { unused } = images;
    if (unused) announce(() => classesText().setAside(unused));
    return closeDialog();
  }
  state.lone = { file: given[0], reader, hasImages: !!images };
  if (!images) announce(() => classesText().needsPartner(given[0].name));
  else if (await enterDigits(workbench))
    showDialog(<UnlabelledDialog group={images} fileName={given[0].name} />);
}

export const openIdxFiles = (workbench: Workbench, _: unknown, files: File[]) =>
  openWith("readIdx", workbench, files);

/** Tables and NumPy's arrays. */
export const openImageFiles = (workbench: Workbench, _: unknown, files: File[]) =>
  openWith("readImages", workbench, files);

/** A file of one class, as each of Quick, Draw!'s is, joins the drawings that are open. */
export async function openDrawings(
  workbench: Workbench,
  first: File,
  files: File[],
): Promise<void> {
  const { announce, dispatch, doc, locks } = workbench;
  locks.value.require("data");
  const { asset, blank } = await inImageWorker(workbench, first.name, (service) =>
    service.readDrawings(files),
  );
  const read = unpackDrawings(asset);
  if (!(await enterDigits(workbench))) return;
  const joins = read.names.length === 1 && hasDrawings(doc.value);
  const edit = (old: Drawings) => (joins ? joined(old, read) : read);
  if (!(await dispatch(editDrawings(edit, read, first.name)))) return;
  dialogsOf(workbench).showDialog(<TeachDialog />);
  if (blank > 0) announce(() => classesText().leftOutBlank(blank));
}

export async function transposeOpenImages(workbench: Workbench): Promise<void> {
  const { assets, doc, settings, change } = workbench;
  const { source, classes } = settings.value;
  const fileName = doc.value.fileNames[source];
  const given = { asset: assetNamed(source, assets.value), classes };
  const { asset, hash } = await inImageWorker(workbench, undefined, (service) =>
    service.transpose(given),
  );
  const state = filesOf(workbench);
  const isDone = await change({ source: hash }, { assets: new Map([[hash, asset]]), fileName });
  if (isDone && state.opened.hash === source) {
    state.opened = { ...state.opened, hash, isSwapped: !state.opened.isSwapped };
  }
}
