/** Reads files of images away from the page, since Kaggle's MNIST takes seconds. */

import { transfer } from "comlink";
import type { Model } from "../../engine/digits/model";
import { loadCore } from "../../engine/module";
import { packDrawings } from "../../experiment/drawings";
import { serve } from "../../runtime/workers";
import { readDrawings } from "./drawings";
import { forTraining, readGroups } from "./files";
import { type Group, packGroups } from "./groups";
import { packIdxFiles, transposeImages } from "./idx";
import type { Packed } from "./packed";
import { predict, predictionsCsv } from "./predictions";

/** Undefined for half of a pair, and a group for images that have no labels. */
export type Read = Packed | Group | undefined;

const moved = (images: Packed): Packed => transfer(images, [images.asset.buffer]);

const service = {
  readIdx: packIdxFiles,
  transpose: transposeImages,
  pack: (group: Group) => moved(packGroups([group])),

  async readImages(files: File[], isSwapped: boolean): Promise<Read> {
    const groups = forTraining(await readGroups(files));
    if (!groups[0]?.labels) return groups[0];
    const images = packGroups(groups);
    return moved(isSwapped ? transposeImages(images) : images);
  },

  async readDrawings(files: File[]) {
    const drawings = await readDrawings(await loadCore(), files);
    const asset = packDrawings(drawings);
    return transfer({ asset, blank: drawings.blank }, [asset.buffer]);
  },

  async predict(model: Model, group: Group, classes: string[]) {
    const answers = predict(await loadCore(), model, group);
    const labels = Uint8Array.from(answers, ({ label }) => label);
    return { labels, csv: predictionsCsv(answers, group, classes) };
  },
};

export type ImageService = typeof service;

serve(async () => service);
