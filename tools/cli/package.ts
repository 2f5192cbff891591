/** What `import … from "glassnet"` gives. It prints nothing. */

import { setImmediate } from "node:timers/promises";
import { asPrinted, checkedReport } from "../../web/src/engine/report";
import { failureLine } from "./failure";
import type * as Published from "./package-types";
import { readEpochs, readRun, replay } from "./replay";

const UNWATCHED = { progress() {}, warn() {} };

async function reportFor(link: string, epochs?: number) {
  await setImmediate(); // a loop of short runs would never let the event loop turn
  const work = await readRun(link);
  const session = await replay(work, epochs, UNWATCHED);
  try {
    return checkedReport(session, work);
  } finally {
    session.close();
  }
}

/** Overlapping runs would be no faster, and would all hold memory at once. */
let latest: Promise<unknown> = Promise.resolve();

export const run: typeof Published.run = async (link, { epochs } = {}) => {
  if (typeof link !== "string") throw new TypeError("run takes a link or a path, as a string.");
  try {
    const goal = epochs === undefined ? undefined : readEpochs("epochs", String(epochs));
    const report = latest.then(() => reportFor(link, goal));
    latest = report.catch(() => undefined);
    return asPrinted<Published.Report>(await report);
  } catch (cause) {
    throw new Error(failureLine(cause), { cause });
  }
};

/** Every value within a type, as in "train.loss" or "findings.diverged". */
type Leaves<Value> = Value extends readonly (infer Item)[]
  ? Leaves<Item>
  : Value extends object
    ? { [Key in keyof Value & string]: `.${Key}${Leaves<NonNullable<Value[Key]>>}` }[keyof Value &
        string]
    : Value extends string
      ? string extends Value
        ? ""
        : `.${Value}`
      : "";

type Given = Leaves<Awaited<ReturnType<typeof reportFor>>>;
type Declared = Leaves<Published.Report>;
type None<Leaf extends never> = Leaf;

/** `satisfies` lets a field go undeclared, or an optional one go missing. These name it. */
export type Undeclared = None<Exclude<Given, Declared>>;
export type NeverGiven = None<Exclude<Declared, Given>>;
