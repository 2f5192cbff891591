/** Each workspace keeps its own experiment while another is open. */

import { PRESETS } from "../../experiment/presets";
import { type Patch, resolve } from "../../experiment/resolve";
import type { Workspace } from "../../experiment/settings";
import { type Work, workFrom } from "../../experiment/work";
import { callPlayer } from "./connection";
import { open } from "./editing";
import { currentWork, view, workspace } from "./store";
import { pause } from "./transport";

export const WORKSPACES: readonly Workspace[] = ["points", "curve", "digits"];

const FIRST: Record<Workspace, Patch> = {
  points: {},
  curve: { data: "sine" },
  digits: PRESETS.digits,
};

const parked = new Map<Workspace, Work>();

/** Opens a new experiment, and keeps the user's own pace, language and pinned runs, and a frame's form. */
export function openSettings(patch: Patch): Promise<boolean> {
  const work = workFrom(resolve(patch));
  const { pace, lang, pins, embed } = view.value;
  return open({ ...work, view: { ...work.view, pace, lang, pins, embed } });
}

export async function switchTo(wanted: Workspace): Promise<void> {
  if (wanted === workspace.value || !(await pause())) return;
  const work = currentWork();
  const hasMoved = work.moment?.epoch || work.moment?.batch;
  const progress = hasMoved ? await callPlayer((player) => player.save()) : undefined;
  parked.set(workspace.value, { ...work, view: { ...work.view, lesson: "" }, progress });
  const next = parked.get(wanted);
  await (next ? open(next) : openSettings(FIRST[wanted]));
}
