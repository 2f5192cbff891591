import { START } from "../../experiment/experiment";
import { writeLink } from "../../experiment/link";
import type { Work } from "../../experiment/work";
import { freshId, type Step } from "../../lessons/format";
import { NO_LESSON } from "../../workbench/arrivals";

/** The work as a step's link, with any data of the teacher's own inside it. */
export function captureLink(
  { experiment, view, assets, moment }: Work,
  keepsMoment: boolean,
): string {
  const shown = { ...view, ...NO_LESSON, lang: "auto", student: "", handIn: "" } as const;
  return writeLink({ experiment, view: shown, assets, moment: keepsMoment ? moment : START }, true);
}

export const captureStep = (work: Work): Step => ({
  id: freshId(),
  draft: true,
  title: {},
  experiment: captureLink(work, false),
});
