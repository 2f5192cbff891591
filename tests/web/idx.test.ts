import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { packIdxFiles } from "../../web/src/engine/digits/idx-files";
import { resolve } from "../../web/src/experiment/resolve";
import { workFrom } from "../../web/src/experiment/work";
import { codeOf, explain } from "../../web/src/i18n/problems";
import { report } from "./engine";
import { fuzz, patience, seconds } from "./fuzzing";
import { bandFiles } from "./handwriting";

async function trainOn(contents, epochs = 10) {
  const files = contents.map((bytes, i) => new File([bytes], `file-${i}`));
  const { asset, hash, classes } = await packIdxFiles(files);
  const settings = resolve({ data: "images", source: hash, classes, hidden: [] });
  return report(workFrom(settings, new Map([[hash, asset]])), epochs);
}

test("IDX files train in any order, gzipped or not, and a second pair is the test set", async () => {
  const [large, small] = [bandFiles(60), bandFiles(9)];
  const result = await trainOn([small.labels, gzipSync(large.images), small.images, large.labels]);
  expect(result.train.count).toBe(60);
  expect(result.test).toMatchObject({ count: 9, accuracy: 1 });
  expect(result.confusion).toHaveLength(3);
});

const { images, labels } = bandFiles(30);

test.each([
  [[images.subarray(0, 8000), labels], "claims 30 images, but the file holds only 10"],
  [[bandFiles(30, 250_000).images, labels], "claims 250,000 images, but the file holds only 30"],
  [[bandFiles(30, 4e9).images, labels], "claims 4,000,000,000 examples, and the limit is 250,000"],
  // Cut short, so that only a reader that stops at the header can give this message.
  [[gzipSync(bandFiles(30, 250_001).images).subarray(0, -20), labels], "claims 250,001 examples"],
  [[images, bandFiles(29).labels], "30 images but 29 labels"],
  [[gzipSync(images).subarray(0, 60), labels], "“file-0” is cut short"],
  [[images, images], "together with its file of labels"],
  [[gzipSync("a,b\n1,2\n")], "“file-0” is not an IDX file"],
])("faulty IDX files get a message that names the fault (%#)", async (files, message) => {
  expect(await trainOn(files).catch(explain)).toContain(message);
});

function damaged(file, { writes, growth }) {
  const bytes = Buffer.alloc(Math.max(file.length + growth, 0), file);
  for (const [at, byte] of writes) bytes[at % bytes.length] = byte;
  return bytes;
}

test("damaged IDX files train on every image, or are refused in words", patience, async () => {
  const byte = fc.oneof(fc.constantFrom(0, 1, 3, 8, 28, 64, 255), fc.nat(255));
  const damage = fc.record({
    writes: fc.array(fc.tuple(fc.oneof(fc.nat(15), fc.nat()), byte), { maxLength: 2 }),
    growth: fc.oneof(fc.constant(0), fc.integer({ min: -20, max: 20 }), fc.constantFrom(-784, 784)),
  });
  const given = fc.record({
    counts: fc.array(fc.nat(6), { minLength: 1, maxLength: 2 }),
    victim: fc.nat(),
    packing: fc.constantFrom("plain", "damage inside gzip", "damaged gzip"),
    damage,
  });
  const outcomes = {};
  const property = fc.asyncProperty(given, async ({ counts, victim, packing, damage }) => {
    const files = counts.flatMap((count) => Object.values(bandFiles(count)));
    const at = victim % files.length;
    files[at] = damaged(packing === "damaged gzip" ? gzipSync(files[at]) : files[at], damage);
    if (packing === "damage inside gzip") files[at] = gzipSync(files[at]);
    const outcome = await trainOn(files, 1).then(
      ({ train, test: tested }) => {
        expect(train.count + tested.count).toBe(counts[0] + (counts[1] ?? 0));
        return "trained";
      },
      (error) => {
        if (codeOf(error) === "unexpected") throw error;
        expect(explain(error)).not.toMatch(/undefined|NaN/);
        return codeOf(error);
      },
    );
    outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
  });
  await fc.assert(property, fuzz);
  if (seconds > 0) console.log(outcomes);
  expect(Object.keys(outcomes)).toEqual(
    expect.arrayContaining(["trained", "idx-bad-gzip", "idx-truncated", "idx-image-size"]),
  );
});
