// The benchmark. docs/performance.md explains its method; it and docs/timings.md hold its output.
import { readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { program } from "commander";
import { markdown } from "./figures.mjs";
import { autoencoder } from "./sections/autoencoder.mjs";
import { drift, options, scaling } from "./sections/costs.mjs";
import { figures } from "./sections/figures.mjs";
import { gradebook } from "./sections/gradebook.mjs";
import * as inspection from "./sections/inspection.mjs";
import { kernels } from "./sections/kernels.mjs";
import { landscape } from "./sections/landscape.mjs";
import { backprop, layers } from "./sections/layers.mjs";
import { models } from "./sections/models.mjs";
import { ownImages } from "./sections/own-images.mjs";
import * as page from "./sections/page.mjs";
import { errands, fields, firefox, ninetyNine, shapes, training } from "./sections/peers.mjs";
import { reading } from "./sections/reading.mjs";
import { tableMemory, tables } from "./sections/tables.mjs";
import { openStage } from "./stage.mjs";

const SECTIONS = {
  training,
  ninetyNine,
  errands,
  fields,
  shapes,
  firefox,
  options,
  layers,
  backprop,
  drift,
  scaling,
  kernels,
  ...page,
  figures,
  autoencoder,
  reading,
  models,
  gradebook,
  landscape,
  ownImages,
  tables,
  tableMemory,
  ...inspection,
};
const USUAL = Object.keys(SECTIONS).filter((name) => !(name in inspection));

program
  .name("npm run bench --")
  .argument("[rows...]", `SECTION or SECTION/ROW, of: ${Object.keys(SECTIONS).join(", ")}`)
  .option("--json", "print the same figures as JSON")
  .option("--write", "put the tables into the docs, in place of those of the same names")
  .option("--rounds <n>", "turns that each library gets", Number, 9)
  .option("--seed <n>", "of the random shapes", Number, 1)
  .option("--shapes <n>", "how many to draw", Number, 12)
  .option("--minutes <n>", "of further training, while memory is watched", Number, 0)
  .parse();
const { json, write, rounds, seed, shapes: shapeCount, minutes } = program.opts();
const picks = program.args.length > 0 ? program.args : USUAL;
const names = new Set(picks.map((pick) => pick.split("/")[0]));
for (const name of names) if (!(name in SECTIONS)) program.error(`No section is called ${name}.`);

/**
 * Fills the place that follows `<!-- name -->` in either document, as far as the next blank line.
 * @type {(name: string, text: string) => void}
 */
function writeDown(name, text) {
  const place = new RegExp(`(?<=<!-- ${name} -->\\n)(.+\\n)*`);
  for (const page of ["performance", "timings"]) {
    const file = new URL(`../../docs/${page}.md`, import.meta.url);
    writeFileSync(
      file,
      readFileSync(file, "utf8").replace(place, () => `${text}\n`),
    );
  }
}

const stage = await openStage();
try {
  const machine = `${cpus()[0].model}, ${cpus().length} cores; Chromium ${stage.browser.version()}`;
  if (!json) console.log(machine);
  if (write) writeDown("machine", `Measured on: ${machine}.`);
  /** @type {Record<string, import("./figures.mjs").Row[]>} */
  const tables = {};
  for (const [name, section] of Object.entries(SECTIONS).filter(([name]) => names.has(name))) {
    const wants = (/** @type {string} */ id) =>
      picks.includes(name) || picks.includes(`${name}/${id}`);
    tables[name] = [];
    const start = performance.now();
    try {
      for await (const row of section(stage, {
        wants,
        rounds,
        seed,
        shapes: shapeCount,
        minutes,
      })) {
        tables[name].push(row);
      }
    } catch (error) {
      // The other sections are still worth having.
      console.error(error);
      process.exitCode = 1;
    }
    console.error(`${name} took ${Math.round((performance.now() - start) / 1000)} s`);
    if (tables[name].length === 0) continue;
    if (write && picks.includes(name)) writeDown(name, markdown(tables[name]));
    if (!json) console.log(`\n### ${name}\n\n${markdown(tables[name])}`);
  }
  if (json) console.log(JSON.stringify({ machine, tables }, null, 2));
} finally {
  await stage.close();
}
