/** The commands that change which images a network learns. */

import { type Drawings, recipeFor, unpackDrawings } from "../experiment/drawings";
import { aboutImages, imagesIn } from "../experiment/idx";
import { PRESETS } from "../experiment/presets";
import { keysOf, pick } from "../experiment/resolve";
import { SETTING_KEYS, type SettingKey } from "../experiment/settings";
import { factsOf, type Packed, packedDrawings } from "../io/images/packed";
import { type Command, changeSettings } from "./commands";
import { type Document, historyOf, presentOf, record, type Version, withPresent } from "./document";
import { settingsOf } from "./locks";

const FOLLOWING: SettingKey[] = ["stop", "mirror"];

const imagesOf = (doc: Document, version: Version = presentOf(doc)) =>
  imagesIn(version.experiment.settings, doc.assets);

const areDrawn = (asset?: Uint8Array): boolean => !!asset && !!aboutImages(asset).areDrawn;

export const hasDrawings = (doc: Document): boolean => areDrawn(imagesOf(doc));

/** Those on screen, or else those that were left for other images, for as long as Undo has them. */
export function latestDrawings(doc: Document): Uint8Array | undefined {
  const { past, present } = historyOf(doc);
  const version = [...past, present].findLast((each) => areDrawn(imagesOf(doc, each)));
  return version && imagesOf(doc, version);
}

/**
 * Opens these images, or with none MNIST. A few drawings and many thousand digits need quite other
 * settings, so a move between the two takes the whole recipe. Any other keeps the user's, and only
 * the epochs and the mirroring follow the data, unless they were changed.
 */
export const openImages = (images?: Packed, fileName?: string): Command => ({
  part: "data",
  apply(doc, context) {
    const old = imagesOf(doc);
    const [before, after] = [old, images?.asset].map((asset) =>
      asset ? recipeFor(asset) : PRESETS.digits,
    );
    const isAlike = areDrawn(old) === areDrawn(images?.asset);
    const keys = keysOf(after).filter((key) => {
      if (context.locks.on(key)) return false;
      return (
        !isAlike ||
        (FOLLOWING.includes(key) && settingsOf(presentOf(doc))[key] === (before[key] ?? false))
      );
    });
    const patch = {
      ...pick(after, keys),
      ...(images ? factsOf(images) : ({ data: "mnist" } as const)),
    };
    const assets = new Map(images && [[images.hash, images.asset]]);
    const follow = isAlike ? [] : SETTING_KEYS;
    return changeSettings(patch, { assets, fileName, follow }).apply(doc, context);
  },
});

/** Drawings have put the user's whole recipe aside, so from them it returns to the run that was left. */
export const backToMnist: Command = {
  part: "data",
  pauses: true,
  apply(doc, context) {
    const left = historyOf(doc).past.findLast(
      ({ experiment }) => experiment.settings.data === "mnist",
    );
    return left && hasDrawings(doc) ? record(doc, left) : openImages().apply(doc, context);
  },
};

/** Whether two classes have something to train on. */
export const canLearn = ({ drawings }: Drawings): boolean =>
  new Set(drawings.filter(({ isTest }) => !isTest).map(({ label }) => label)).size > 1;

/** Changes the drawings, or `blank` if there are none yet, and has a fresh network learn them. */
export const editDrawings = (
  edit: (old: Drawings) => Drawings,
  blank: Drawings,
  fileName?: string,
): Command => ({
  part: "data",
  pauses: true,
  apply(doc, context) {
    const old = latestDrawings(doc);
    const drawings = edit(old ? unpackDrawings(old) : blank);
    const opened = openImages(packedDrawings(drawings), fileName).apply(doc, context);
    if (!canLearn(drawings) || context.locks.on("train")) return opened;
    const { stop } = presentOf(opened).experiment.settings;
    return withPresent(opened, { moment: { epoch: stop, batch: 0 } });
  },
});
