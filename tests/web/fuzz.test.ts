// Damaged links and files must open, or be refused in words.
import fc from "fast-check";
import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { workOf } from "../../web/src/engine/report";
import { Session } from "../../web/src/engine/session";
import { DATA_NAMES } from "../../web/src/experiment/data-sets";
import { readFile, writeFile } from "../../web/src/experiment/file";
import { assetsFrom, hashOf } from "../../web/src/experiment/hash";
import { pairsIn, readAnyLink, readLink, writeLink } from "../../web/src/experiment/link";
import { packText, unpackText } from "../../web/src/experiment/packing";
import { SETTING_KEYS } from "../../web/src/experiment/settings";
import { packTable } from "../../web/src/experiment/table";
import { VIEW_KEYS } from "../../web/src/experiment/view";
import { codeOf, explain } from "../../web/src/i18n/problems";
import { anyWork } from "./arbitraries";
import { engine, play } from "./engine";
import { seed as first, LEAST_CASES, patience, seconds } from "./fuzzing";

const KEYS = [...SETTING_KEYS, ...VIEW_KEYS, "v", "z", "epoch", "preset", "__proto__", "dataset"];
const VALUES = [
  ...[
    "",
    "0",
    "1",
    "2",
    "3",
    "-1",
    "0.5",
    "99",
    "1e9",
    "1e999",
    "NaN",
    "4294967296",
    "true",
    "full",
  ],
  ...["1,1", "3,0", ",", "1,2;3,4", "softmax", "tanh", "none", "regression", "l1", "%", "\ud800"],
  ...DATA_NAMES,
];

const columns = ["a", "b"].map((name) => ({ name, categories: [] }));
const names = { columns, inputs: ["a", "b"], targets: ["c"], classes: ["no", "yes"] };
const values = new Float32Array([0, 1, 2, 3, 5, 8]);
const assets = assetsFrom([packTable({ names, values, targets: new Float32Array([0, 1, 0]) })]);
const changes = [
  { kind: "add", x: 9, y: 4000, label: 2, step: 0 },
  { kind: "erase", index: 1, added: false, step: 1 },
  { kind: "weight", index: 3, value: 0.5, step: 2 },
  { kind: "unit", layer: 0, unit: 1, on: false, step: 2 },
  { kind: "settings", patch: { batch: 3, dropout: [0.25] }, step: 4 },
];

async function sample(link) {
  const { experiment, view } = readLink(link);
  const session = await play({
    experiment: { ...experiment, changes },
    assets,
    moment: { step: 7 },
  });
  const work = { ...workOf(session, view), progress: session.save() };
  return { link: writeLink(work, true), file: writeFile(work) };
}

const samples = [
  await sample("data=xor&count=20&hidden=3&batch=4&title=Hi"),
  await sample("data=pg-spiral&hidden=2,2&optimizer=momentum&patience=2"),
  await sample(`data=table&source=${[...assets.keys()]}&hidden=2&test=0`),
];
const links = [
  ...samples.flatMap(({ link }) => Array(10).fill(link)),
  ...Array(5).fill("#dataset=xor&networkShape=3&seed=0.5&noise=10&percTrainData=50&x=true"),
  ...Array(5).fill("#data=rows&rows=1,2,0;3,4,1&task=classification&hidden="),
  ...fc.sample(anyWork, { seed: 1, numRuns: 20 }).map((work) => writeLink(work, true)),
];

function caseFor(seed) {
  const random = seedrandom(String(seed));
  const below = (count) => Math.floor(random() * count);
  const oneOf = (items) => items[below(items.length)];
  const damaged = (given, from = 0) => {
    const bytes = Uint8Array.from(given);
    for (let count = 1 + below(3); count > 0; count--) {
      const at = from + below(bytes.length - from);
      bytes[at] = oneOf([0, 127, 128, 255, 48 + below(10), bytes[at] + 1, below(256)]);
    }
    return below(8) > 0 ? bytes : bytes.subarray(0, from + below(bytes.length - from));
  };
  const extra = () => `&${oneOf(KEYS)}=${oneOf(VALUES)}`;
  const { link, file } = oneOf(samples);
  // Checksums are made good again, or the damage would never get past them.
  return oneOf([
    () => Buffer.from(damaged(Buffer.from(oneOf(links)))).toString(),
    () => oneOf(links) + extra() + oneOf(["", extra()]),
    () => `#${Array.from({ length: 1 + below(4) }, extra).join("")}`,
    () => `${link}&z=${packText(damaged(unpackText(pairsIn(link).get("z"))))}`,
    () => {
      const end = Buffer.from(file).indexOf('","version"');
      const bytes = damaged(file, end);
      bytes.set(Buffer.from(hashOf(bytes.subarray(end))), end - 16);
      return bytes;
    },
  ])();
}

/** Gives "opened", or the code of the refusal. */
async function outcomeOf(given) {
  let session: Session | undefined;
  try {
    const work = typeof given === "string" ? await readAnyLink(given) : readFile(given);
    expect(readLink(writeLink(work, true)).experiment).toEqual(work.experiment);
    const { data, count, dimensions, hidden } = work.experiment.settings;
    const isLarge = data === "mnist" || count * Math.max(dimensions, ...hidden) > 50_000;
    if (isLarge) return "read";
    session = await Session.open(engine, work);
    session.advance({ step: session.position.step + 8 }, 50);
    session.settle();
    writeFile({ ...workOf(session, work.view), progress: session.save() });
    return "opened";
  } catch (error) {
    if (codeOf(error) === "unexpected") throw error;
    if (!String(given).includes("NaN")) expect(explain(error)).not.toMatch(/undefined|NaN/);
    return codeOf(error);
  } finally {
    session?.close();
  }
}

test("a damaged link or file opens, or is refused in words", patience, async () => {
  const outcomes = {};
  const end = Date.now() + 1000 * seconds;
  for (let seed = first; seed < first + LEAST_CASES || Date.now() < end; seed++) {
    const outcome = await outcomeOf(caseFor(seed)).catch((cause) => {
      throw new Error(`case ${seed}: ${String(caseFor(seed)).slice(0, 400)}`, { cause });
    });
    outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
  }
  if (seconds > 0) console.log(outcomes);
  for (const reached of ["opened", "bad-value", "no-such-row", "link-damaged", "file-damaged"]) {
    expect(outcomes[reached], reached).toBeGreaterThan(0);
  }
});
