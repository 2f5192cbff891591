/** The parts of the screen that a link can hide or lock, and that a lesson can point at. */

import { SETTING_KEYS } from "./settings";

export const PANEL_NAMES = [
  "map",
  "loss",
  "metrics",
  "why",
  "inside",
  "fool",
  "mistakes",
  "own",
  "steps",
  "layers",
  "space",
  "landscape",
  "compare",
  "code",
  "backprop",
] as const;
export type PanelName = (typeof PANEL_NAMES)[number];

/**
 * "points" is drawing on the plot, and "edits" is setting weights and switching units by hand.
 * "layers" is adding and removing layers, and "teaching" is the part of Share that hides and locks.
 */
export const CONTROL_PARTS = [
  "train",
  "step",
  "restart",
  "newWeights",
  "timeline",
  "pace",
  "points",
  "edits",
  "diagnosis",
  "layers",
  "showTest",
  "solid",
  "pad",
  "reader",
  "teach",
  "workspaces",
  "presets",
  "export",
  "files",
  "teaching",
  "lessons",
] as const;

export const CARD_PARTS = [
  "card-data",
  "card-training",
  "card-network",
  "card-result",
  "card-panels",
] as const;

export const PART_NAMES = [
  ...SETTING_KEYS,
  ...CONTROL_PARTS,
  ...CARD_PARTS,
  "activation-graph" as const, // only a figure shows it
  ...PANEL_NAMES.map((name) => `panel-${name}` as const),
];

export type PartName = (typeof PART_NAMES)[number];
