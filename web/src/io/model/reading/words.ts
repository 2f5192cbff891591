/** What came of opening a model, for the page and the command line alike. */

import { hasImages } from "../../../experiment/settings";
import { metricsText } from "../../../i18n/metrics";
import { modelText } from "../../../i18n/model";
import { brief, percent, whole } from "../../../i18n/numbers";
import { optionName } from "../../../i18n/settings";
import type { Fit, Try } from "./fit";

const classifies = ({ experiment }: Fit): boolean => experiment.settings.task === "classification";

export const scoreOf = (fit: Fit, { score }: Try): string =>
  (classifies(fit) ? percent : brief)(score);

export const scoreName = (fit: Fit): string =>
  metricsText()[classifies(fit) ? "accuracy" : "rmse"].replace(/ \(.*/, "");

export const scaleName = ({ experiment }: Fit, { scale }: Pick<Try, "scale">): string =>
  modelText().scales[hasImages(experiment.settings) ? "pixels" : "inputs"][scale];

/** Which of the tries was taken, and why. Empty if the file left nothing to try. */
export function guessInWords(fit: Fit, isUsers: boolean): string {
  const { chosen, count, isSilentOn } = fit;
  const text = modelText();
  const parts = [
    isSilentOn.activation ? optionName("activation", chosen.activation) : [],
    isSilentOn.scale ? scaleName(fit, chosen) : [],
  ].flat();
  if (parts.length === 0) return "";
  const result = text.result(scoreName(fit), scoreOf(fit, chosen), whole(count));
  if (isUsers) return text.yours(parts, result);
  return chosen.fits ? text.fitted(parts, result) : text.noneFitted(parts);
}

export function notesInWords({ notes }: Fit): string[] {
  const text = modelText();
  const sentences = notes.map((note) =>
    note.code === "left-out"
      ? text.leftOut(note.names.join(", ").slice(0, 200))
      : text.notes[note.code],
  );
  return [...new Set(sentences)];
}
