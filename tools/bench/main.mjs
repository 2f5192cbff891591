// The benchmark. docs/performance.md explains its method, and holds its output.
import { cpus } from "node:os";
import { program } from "commander";
import { markdown } from "./figures.mjs";
import { drift, options, scaling } from "./sections/costs.mjs";
import { frames, panels, sweep } from "./sections/inspection.mjs";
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
  sweep,
  frames,
  panels,
};

program
  .name("npm run bench --")
  .argument("[rows...]", `SECTION or SECTION/ROW, of: ${Object.keys(SECTIONS).join(", ")}`)
  .option("--json", "print the same figures as JSON")
  .option("--rounds <n>", "turns that each library gets", Number, 7)
  .option("--seed <n>", "of the random shapes", Number, 1)
  .option("--shapes <n>", "how many to draw", Number, 12)
  .parse();
const { json, rounds, seed, shapes: shapeCount } = program.opts();
const picks = program.args.length > 0 ? program.args : Object.keys(SECTIONS);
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
    for await (const row of section(stage, { wants, rounds, seed, shapes: shapeCount })) {
      tables[name].push(row);
    }
    if (!json) console.log(`\n### ${name}\n\n${markdown(tables[name])}`);
  }
  if (json) console.log(JSON.stringify({ machine, tables }, null, 2));
} finally {
  await stage.close();
}
