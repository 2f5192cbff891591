// A user's own images: learning a few drawings, and opening files of the size that courses use.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { dump } from "npyjs";
import { atMost, median } from "../figures.mjs";
import { SITE } from "../stage.mjs";
import { repeat, visit } from "../visitor.mjs";

const PIXELS = 784;

/**
 * The first of MNIST's training images, over and over.
 * @param {number} count
 */
function digits(count) {
  const read = (/** @type {string} */ kind) =>
    gunzipSync(readFileSync(join(SITE, `mnist/train-0-${kind}.bin`)));
  const fill = (/** @type {number} */ size, /** @type {Buffer} */ pattern) =>
    new Uint8Array(Buffer.alloc(size, pattern));
  return {
    images: fill(count * PIXELS, read("images").subarray(16)),
    labels: fill(count, read("labels").subarray(8)),
  };
}

/** @type {Record<string, (count: number) => string | Uint8Array>} */
const WRITERS = {
  csv(count) {
    const { images, labels } = digits(count);
    return Array.from(
      labels,
      (label, i) => `${label},${images.subarray(i * PIXELS, (i + 1) * PIXELS).join()}`,
    ).join("\n");
  },
  npz(count) {
    const { images, labels } = digits(count);
    const [x, y] = [dump(images, [count, 28, 28]), dump(labels, [count])];
    return zipSync({ "x.npy": new Uint8Array(x), "y.npy": new Uint8Array(y) }, { level: 1 });
  },
  /** Flowers of two to six petals, with 60 points each. */
  ndjson: (count) =>
    Array.from({ length: count }, (_, i) => {
      const petals = 2 + (i % 5);
      const along = (/** @type {(angle: number) => number} */ axis) =>
        Array.from({ length: 60 }, (_, step) => {
          const angle = (2 * Math.PI * step) / 59;
          return Math.round((80 + (30 + (i % 17)) * Math.cos(petals * angle)) * axis(angle));
        });
      return JSON.stringify({
        word: `${petals} petals`,
        drawing: [[along(Math.cos), along(Math.sin)]],
      });
    }).join("\n"),
};

const FILES = [
  { id: "csv", name: "Images in CSV, as Kaggle's", count: 42_000 },
  { id: "npz", name: "Images in .npz, as Keras's", count: 70_000 },
  { id: "ndjson", name: "Drawings in ndjson", count: 50_000 },
];

/**
 * Gives a file to a fresh page, and the seconds until its examples are counted.
 * @param {import("../stage.mjs").Stage} stage
 * @param {string} path
 */
async function open(stage, path) {
  const visitor = await visit(stage, "#preset=digits");
  const { page } = visitor;
  await page.locator(".card-data summary").click();
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open images…" }).click();
  const files = await chooser;
  const start = performance.now();
  await files.setFiles(path);
  await page.waitForFunction(() =>
    document.querySelector(".card-data")?.textContent?.includes(" to train"),
  );
  return { ...visitor, seconds: (performance.now() - start) / 1000 };
}

/** @type {import("../figures.mjs").Section} */
export async function* ownImages(stage, { wants }) {
  const folder = mkdtempSync(join(tmpdir(), "glassnet-"));
  const written = (/** @type {string} */ id, /** @type {number} */ count) => {
    const path = join(folder, `images.${id}`);
    writeFileSync(path, WRITERS[id](count));
    return path;
  };
  try {
    if (wants("learning")) {
      const { page, time, close } = await open(stage, written("ndjson", 60));
      const learnt = page.locator(".teach-progress b");
      const times = await repeat(3, async () => {
        await learnt.waitFor();
        return time(".drawing-tile", ".teach-progress:has(b)");
      });
      await close();
      yield {
        Work: "From an edit of 50 drawings to their test",
        Time: atMost(median(times) / 1000, " s", 2),
      };
    }
    for (const { id, name, count } of FILES.filter(({ id }) => wants(id))) {
      const [tenth, whole] = await repeat(2, async (round) => {
        const { seconds, close } = await open(stage, written(id, round === 0 ? count / 10 : count));
        await close();
        return seconds;
      });
      yield {
        Work: `${name}: ${count.toLocaleString("en")}`,
        Time: { value: whole, unit: " s" },
        "Against a tenth": atMost(whole / tenth, "×", 12),
      };
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
