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

/** Undefined for half of a pair, and a group for images that have no labels. `unused` names such images beside others. */
export type Read = (Packed & { unused?: string }) | Group | undefined;

const moved = <Images extends Packed>(images: Images): Images =>
  transfer(images, [images.asset.buffer]);

const service = {
  readIdx: (earlier: File[], fresh: File[], isSwapped: boolean): Promise<Read> =>
    packIdxFiles([...earlier, ...fresh], isSwapped),
  transpose: transposeImages,
  pack: (group: Group) => moved(packGroups([group])),

  /** `earlier` files are those of the open images, which the fresh ones join if they have labels. */
  async readImages(earlier: File[], fresh: File[], isSwapped: boolean): Promise<Read> {
    const groups = await readGroups(fresh);
    if (!groups.some(({ labels }) => labels)) return groups[0];
    const images = packGroups(forTraining([...(await readGroups(earlier)), ...groups]));
    const unused = groups.find(({ labels }) => !labels)?.name;
    return moved({ ...(isSwapped ? transposeImages(images) : images), unused });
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
