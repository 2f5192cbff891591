// The benchmark. docs/performance.md explains its method, and holds its output.
import { cpus } from "node:os";
import { program } from "commander";
import { markdown } from "./figures.mjs";
import { drift, options, scaling } from "./sections/costs.mjs";
import * as inspection from "./sections/inspection.mjs";
import * as page from "./sections/page.mjs";
import { fields, firefox, shapes, training } from "./sections/peers.mjs";
import { openStage } from "./stage.mjs";

const SECTIONS = {
  training,
  fields,
  shapes,
  firefox,
  options,
  drift,
  scaling,
  ...page,
  ...inspection,
};
const USUAL = Object.keys(SECTIONS).filter((name) => !(name in inspection));

program
  .name("npm run bench --")
  .argument("[rows...]", `SECTION or SECTION/ROW, of: ${Object.keys(SECTIONS).join(", ")}`)
  .option("--json", "print the same figures as JSON")
  .option("--rounds <n>", "turns that each library gets", Number, 5)
  .option("--seed <n>", "of the random shapes", Number, 1)
  .option("--shapes <n>", "how many to draw", Number, 12)
  .option("--minutes <n>", "of further training, while memory is watched", Number, 0)
  .parse();
const { json, rounds, seed, shapes: shapeCount, minutes } = program.opts();
const picks = program.args.length > 0 ? program.args : USUAL;
const names = new Set(picks.map((pick) => pick.split("/")[0]));
for (const name of names) if (!(name in SECTIONS)) program.error(`No section is called ${name}.`);

const stage = await openStage();
try {
  const machine = `${cpus()[0].model}, ${cpus().length} cores; Chromium ${stage.browser.version()}`;
  if (!json) console.log(machine);
  /** @type {Record<string, import("./figures.mjs").Row[]>} */
  const tables = {};
  for (const [name, section] of Object.entries(SECTIONS).filter(([name]) => names.has(name))) {
    const wants = (/** @type {string} */ id) =>
      picks.includes(name) || picks.includes(`${name}/${id}`);
    tables[name] = [];
    for await (const row of section(stage, { wants, rounds, seed, shapes: shapeCount, minutes })) {
      tables[name].push(row);
    }
    if (!json) console.log(`\n### ${name}\n\n${markdown(tables[name])}`);
  }
  if (json) console.log(JSON.stringify({ machine, tables }, null, 2));
} finally {
  await stage.close();
}
