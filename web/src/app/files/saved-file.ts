/** The experiment on screen as a file, and back. */

import { FILE_EXTENSION, readFile, writeFile } from "../../experiment/file";
import type { Work } from "../../experiment/work";
import { callPlayer, update } from "../state/connection";
import { enqueue } from "../state/queue";
import { currentWork, status } from "../state/store";
import { closeDialog } from "../widgets/dialog";
import { download } from "./download";
import { openWork } from "./opening";

export async function openSavedFile(file: File): Promise<void> {
  if (await openWork(readFile(new Uint8Array(await file.arrayBuffer())))) closeDialog();
}

function nameFor({ view, experiment, moment }: Work): string {
  const words = view.title.slice(0, 60).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [experiment.settings.data];
  return `${words.join("-")}-${moment?.epoch ?? 0}${FILE_EXTENSION}`;
}

/** Pauses, so that the file's fingerprint is the one on screen. */
export const saveFile = (): Promise<boolean> =>
  enqueue(async () => {
    await callPlayer((player) => player.pause());
    do await update();
    while (status.value?.phase === "replaying" && status.value.download === undefined);
    const hasImagesToFetch = status.value?.download !== undefined;
    const progress = hasImagesToFetch ? undefined : await callPlayer((player) => player.save());
    const work = { ...currentWork(), progress };
    download(nameFor(work), writeFile(work));
  });
