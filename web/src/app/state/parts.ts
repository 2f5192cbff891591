/** Whether a teacher has hidden or locked a part of the screen. */

import { computed, signal } from "@preact/signals";
import type { PartName } from "../../experiment/parts";
import type { Rules } from "../../lessons/rules";
import { view } from "./store";

/** Set while a learner is on a step of a lesson. */
export const stepRules = signal<Rules | undefined>(undefined);

export const isHidden = (part: PartName): boolean => view.value.hide.includes(part);

/** What is hidden cannot be changed by another way either. */
export const isLocked = (part: PartName): boolean =>
  isHidden(part) || view.value.lock.includes(part) || !!stepRules.value?.locked.includes(part);

/** The compact form for a frame in another page. It leaves the address and the autosaves alone. */
export const isEmbedded = computed(() => view.value.embed);
