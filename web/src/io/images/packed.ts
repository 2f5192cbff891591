/** A user's images, ready to be the data of an experiment. */

import { type Drawings, packDrawings, recipeFor } from "../../experiment/drawings";
import { hashOf } from "../../experiment/hash";
import { type Patch, resolve } from "../../experiment/resolve";
import { type Work, workFrom } from "../../experiment/work";

export interface Packed {
  asset: Uint8Array;
  hash: string;
  /** 0 for images without labels, which can only teach an autoencoder. */
  classes: number;
}

export const packed = (asset: Uint8Array, classes: number): Packed => ({
  asset,
  hash: hashOf(asset),
  classes: classes && Math.max(classes, 2),
});

export const packedDrawings = (drawings: Drawings): Packed =>
  packed(packDrawings(drawings), drawings.names.length || 2);

/** The settings that name it. */
export const factsOf = ({ hash, classes }: Packed): Patch => ({
  data: "images",
  source: hash,
  ...(classes > 0 ? { task: "classification", classes } : { task: "autoencoder" }),
});

export const workOn = (images: Packed): Work =>
  workFrom(
    resolve(factsOf(images), recipeFor(images.asset)),
    new Map([[images.hash, images.asset]]),
  );
