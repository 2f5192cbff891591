import { START } from "../../experiment/experiment";
import { writeLink } from "../../experiment/link";
import type { Step } from "../../lessons/format";
import { currentWork } from "../state/store";
import { NO_LESSON } from "./state";

/** The workbench as a step's link, with any data of the teacher's own inside it. */
export function captureLink(keepsMoment: boolean): string {
  const { experiment, view, assets, moment } = currentWork();
  const shown = { ...view, ...NO_LESSON, lang: "auto", student: "", handIn: "" } as const;
  return writeLink({ experiment, view: shown, assets, moment: keepsMoment ? moment : START }, true);
}

export const captureStep = (): Step => ({ title: {}, experiment: captureLink(false) });
