/** Which networks answer the pad, which of them the diagram and the panels show, and their words. */

import { computed } from "@preact/signals";
import { range } from "d3-array";
import type { ReaderName } from "../../engine/digits/pad-reader";
import { NO_SYMBOL, SYMBOLS } from "../../engine/digits/writing";
import { digitsText } from "../../i18n/digits";
import { perWorkbench } from "../../workbench";
import { namesOf } from "../names";
import { untrainedOf } from "../untrained";
import { drawingOf } from "./drawing";

export type Diagram = ReaderName | "weights";

const PRINTED: Record<string, string | undefined> = { "-": "−", "*": "×", "/": "÷" };
export const printed = (symbol: string): string => PRINTED[symbol] ?? symbol;

export const networksOf = perWorkbench((workbench) => {
  const { classCount, isFigure, isHidden, isLocked, settings, setView, view } = workbench;
  const { picture } = drawingOf(workbench);
  const { isUntrained } = untrainedOf(workbench);

  const classifies = computed(() => settings.value.task === "classification");
  /** Other images than digits have no built-in reader. */
  const readsDigits = computed(() => classifies.value && settings.value.data === "mnist");
  const chosen = computed(() => (readsDigits.value ? view.value.reader : "yours"));
  const answering = computed((): ReaderName[] =>
    chosen.value === "both" ? ["built-in", "yours"] : [chosen.value],
  );

  /** An untrained network's answers are luck, and an image of the data set is about yours. */
  const inspected = computed((): ReaderName => {
    const { diagram } = view.value;
    const isYours = !isUntrained.value || picture.value?.actual !== undefined;
    const usual = isYours ? "yours" : "built-in";
    const wanted = diagram === "auto" ? usual : diagram === "weights" ? "yours" : diagram;
    return answering.value.includes(wanted) ? wanted : answering.value[0];
  });

  /** Step by step writes on the weights, and without a pad there is nothing else to show. */
  const needsWeights = computed(
    () =>
      !classifies.value || view.value.panel === "steps" || view.value.hide.includes("card-result"),
  );
  const diagram = computed((): Diagram => {
    const { diagram, gradients, lesson } = view.value;
    const prefersWeights = diagram === "auto" && (gradients || lesson !== "" || isFigure.value);
    return needsWeights.value || prefersWeights || diagram === "weights"
      ? "weights"
      : inspected.value;
  });

  function classNames(name: ReaderName): string[] {
    if (name === "yours") return range(classCount.value ?? 0).map(namesOf(workbench).className);
    const { none, joined } = digitsText();
    return [...SYMBOLS].map((symbol, label) =>
      label < NO_SYMBOL ? printed(symbol) : label === NO_SYMBOL ? none : joined,
    );
  }

  const hasTab = computed(() => !isHidden("card-panels") && !isHidden("panel-inside"));
  const showsInside = computed(() => view.value.show.includes("panel-inside"));

  return {
    ...{ classifies, readsDigits, answering, inspected, needsWeights, diagram, classNames },
    canOpenUnits: computed(() => hasTab.value || showsInside.value),
    /** The unit that Inside shows, if it is on screen. Both numbers count from 0. */
    openUnit: computed(() => {
      const { panel, unit } = view.value;
      const isOpen = showsInside.value || (hasTab.value && panel === "inside");
      return isOpen ? { depth: unit[0] - 1, unit: unit[1] - 1 } : undefined;
    }),
    showUnit: (depth: number, unit: number): void =>
      setView({ panel: "inside", unit: [depth + 1, unit + 1] }),
    /** For an image that your network has read: its answer is then the one to explain. */
    attendToYours(): void {
      if (view.value.diagram === "built-in") setView({ diagram: "auto" });
      if (chosen.value === "built-in" && !isLocked("reader")) setView({ reader: "both" });
    },
  };
});
