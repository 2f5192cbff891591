// Teach it anything: files of drawings, the command line, and the edits on a workbench.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { imageOf } from "../../web/src/engine/digits/reading";
import {
  packDrawings,
  recipeFor,
  unpackDrawings,
  withDrawing,
  withoutClass,
} from "../../web/src/experiment/drawings";
import { readLink, writeLink } from "../../web/src/experiment/link";
import { codeOf, explain } from "../../web/src/i18n/problems";
import { readDrawings } from "../../web/src/io/images/drawings";
import { holdsDrawings } from "../../web/src/io/images/recognise";
import { editDrawings, latestDrawings, openImages } from "../../web/src/workbench/own-images";
import { glassnet, scratchFolder } from "./command";
import { DOODLES, doodleLines } from "./doodles";
import { engine, report } from "./engine";
import { fuzz, patience } from "./fuzzing";
import { draw } from "./handwriting";
import { lacks, sample } from "./optional";
import { Tab } from "./tab";

const SHAPES = ["=box, <b>", "triangle", "山"];
const read = (...texts) =>
  readDrawings(
    engine.core,
    texts.map((lines) => new File([lines.join("\n")], "a.ndjson")),
  );
const dot = (label) => JSON.stringify({ label, strokes: [[[0, 0]]] });

/** Learns one list of lines on the command line, and gives the labels that it finds for another. */
function learnAndRead(taught, unseen) {
  const folder = scratchFolder();
  const [first, second, saved] = ["taught", "unseen", "a.glassnet"].map((name) =>
    join(folder, name),
  );
  writeFileSync(first, taught.join("\n"));
  writeFileSync(second, unseen.join("\n"));
  const summary = JSON.parse(glassnet("drawings", first, "--save", saved).stdout);
  const answers = glassnet("classify", second, "--model", saved).stdout.trim().split("\n");
  return { summary, saved, folder, answers: answers.map((line) => JSON.parse(line)) };
}

describe("files of drawings", () => {
  test("Quick, Draw!'s form gives the same images as Glassnet's own", async () => {
    const lines = doodleLines(SHAPES, 2);
    const quick = lines.map((line) => {
      const { label, strokes } = JSON.parse(line);
      const drawing = strokes.map((path) =>
        [0, 1, 0].map((axis) => path.map((point) => point[axis])),
      );
      return JSON.stringify({ word: label, recognized: true, drawing });
    });
    expect([lines, quick].map(([line]) => holdsDrawings(line))).toEqual([true, true]);
    const array = JSON.stringify(
      lines.map((line) => JSON.parse(line)),
      null,
      1,
    );
    expect([holdsDrawings(array), await read([array])]).toEqual([true, await read(lines)]);
    expect(await read(quick.slice(0, 2), quick.slice(2))).toEqual(await read(lines));
  });

  test("ten of a class are always trained on, and up to a fifth are kept for the test", async () => {
    const counts = { few: 10, some: 12, many: 50 };
    const { names, drawings } = await read(
      Object.entries(counts).flatMap(([name, count]) => Array(count).fill(dot(name))),
    );
    const tested = (name) =>
      drawings.filter(({ label, isTest }) => isTest && names[label] === name).length;
    expect(["few", "some", "many"].map(tested)).toEqual([0, 2, 10]);
    expect(drawings.slice(0, 6).map(({ label }) => label)).toEqual([0, 1, 2, 0, 1, 2]);
  });

  test("64 classes and 50,000 drawings are taken, and one more of either is refused", async () => {
    const lines = (count, classes) => Array.from({ length: count }, (_, i) => dot(i % classes));
    const { names, drawings } = await read(lines(50_000, 64));
    expect([names.length, names[10], drawings.length]).toEqual([64, "10", 50_000]);
    expect(await read(lines(50_001, 2)).catch(explain)).toContain("50,000");
    expect(await read(lines(65, 65)).catch(explain)).toContain("limit is 64");
    const oneMore = withDrawing({ names, drawings }, drawings[0].image, 0);
    expect(() => packDrawings(oneMore)).toThrow("too-many-drawings");
  });

  test("a fault is named with its line, and a blank drawing is counted", async () => {
    expect(await read([dot("a"), "", '{"strokes":[[[1,2]]]}']).catch(explain)).toContain("line 3");
    expect(await read([dot("a"), '{"word":"a","drawing":[[[1,2],[1]]]}']).catch(explain)).toContain(
      "Line 2",
    );
    expect(await read([dot("a"), '{"label":"a","strokes":[]}'])).toMatchObject({
      blank: 1,
      names: ["a"],
    });
  });

  test("any JSON is read or refused by name", patience, async () => {
    const path = fc.array(
      fc.array(fc.oneof(fc.double(), fc.jsonValue({ maxDepth: 1 })), { maxLength: 3 }),
    );
    const field = fc.oneof(fc.jsonValue(), fc.array(path));
    const line = fc.record(
      { label: fc.jsonValue(), word: fc.string(), strokes: field, drawing: field },
      { requiredKeys: [] },
    );
    const property = fc.asyncProperty(line, async (given) => {
      expect(await read([JSON.stringify(given)]).catch(codeOf)).not.toBe("unexpected");
    });
    await fc.assert(property, fuzz);
  });
});

describe("learning", () => {
  test("three drawings of each class are enough, and names stay text in what is exported", () => {
    const unseen = [...doodleLines(SHAPES, 10, 99), '{"strokes":[]}'];
    const { summary, answers, saved, folder } = learnAndRead(doodleLines(SHAPES, 3), unseen);
    expect(summary).toEqual({ count: 9, classes: SHAPES });
    expect(answers.map(({ label }) => label)).toEqual(
      unseen.map((line) => JSON.parse(line).label ?? null),
    );
    expect(answers[0]).toMatchObject({ digit: null, text: SHAPES[0], value: null });

    const exported = (format, name) => {
      glassnet("export", saved, "--epochs", "1", "--format", format, "--out", join(folder, name));
      return readFileSync(join(folder, name), "utf8");
    };
    expect(exported("csv", "a.csv")).toContain(`,"'=box, <b>",train,`);
    expect(exported("numpy", "a.py")).toContain('CLASSES = ["=box, <b>", "triangle", "山"]');
  });

  test("drawings are mirrored, unless one class is the mirror image of another", async () => {
    const recipe = async (names) => recipeFor(packDrawings(await read(doodleLines(names, 5))));
    expect((await recipe(SHAPES)).mirror).toBe(true);
    expect((await recipe([...SHAPES, "left"])).mirror).toBe(true);
    expect((await recipe([...SHAPES, "left", "right"])).mirror).toBe(false);
  });

  test("mirroring turns about half of the images, and changes nothing else", () => {
    const { core } = engine;
    const image = imageOf(
      core,
      draw(DOODLES.left).map((stroke) => stroke.flat()),
    );
    const distorted = (mirror, seed) =>
      core.distortImage(image, { affine: 0.5, elastic: 0.5, thickness: 0.5, mirror }, seed).join();
    const turned = (pixels) =>
      pixels
        .split(",")
        .map((_, i, all) => all[i - (i % 28) + 27 - (i % 28)])
        .join();
    const seeds = [...Array(100).keys()];
    const changed = seeds.filter((seed) => distorted(true, seed) !== distorted(false, seed));
    expect(Math.abs(changed.length - 50)).toBeLessThan(15);
    for (const seed of changed) expect(distorted(true, seed)).toBe(turned(distorted(false, seed)));
  });

  test.skipIf(lacks("GLASSNET_SAMPLES", "learning real doodles"))(
    "ten real doodles of each of five classes give 85% on the rest",
    () => {
      const seen = {};
      const [taught, unseen] = [[], []];
      for (const line of readFileSync(sample("drawings/doodles.ndjson"), "utf8")
        .trim()
        .split("\n")) {
        const { word } = JSON.parse(line);
        seen[word] = (seen[word] ?? 0) + 1;
        (seen[word] <= 10 ? taught : unseen).push(line);
      }
      const { answers } = learnAndRead(taught, unseen);
      const right = answers.filter(({ label }, i) => label === JSON.parse(unseen[i]).word);
      expect(right.length / unseen.length).toBeGreaterThanOrEqual(0.85);
    },
  );
});

describe("on a workbench", () => {
  const BLANK = { names: SHAPES, drawings: [] };
  const edit = (change) => (workbench) => workbench.dispatch(editDrawings(change, BLANK));
  const add = (label) => {
    const strokes = draw(DOODLES[SHAPES[label]]).map((stroke) => stroke.flat());
    return edit((old) => withDrawing(old, imageOf(engine.core, strokes), label));
  };
  const drawingsOf = (tab) => unpackDrawings(latestDrawings(tab.doc));
  async function open(hash) {
    const tab = await Tab.open(hash);
    onTestFinished(() => tab.close());
    return tab;
  }

  test("drawings are learnt at once, and survive Undo, a reload and a link", async () => {
    const tab = await open("#preset=digits-99");
    await tab.do(add(0));
    expect(tab.workbench.status.value.position.step).toBe(0);
    await tab.do(add(2));
    expect(tab.workbench.status.value.position.epoch).toBe(tab.settings.stop);
    const learnt = tab.workbench.fingerprint.value;

    await tab.do(edit((old) => withoutClass(old, 0)));
    expect(drawingsOf(tab)).toMatchObject({ names: SHAPES.slice(1), drawings: [{ label: 1 }] });
    await tab.do((workbench) => workbench.undo());
    await tab.reload();
    expect([drawingsOf(tab).names, tab.workbench.fingerprint.value]).toEqual([SHAPES, learnt]);
    const link = writeLink(tab.workbench.currentWork(), true);
    expect((await report(link)).fingerprint).toBe(learnt);
  });

  test("the user's settings outlast an edit, MNIST gets its own back, and the drawings wait", async () => {
    const tab = await open("#preset=digits");
    await tab.do(add(0));
    await tab.do((workbench) => workbench.change({ hidden: [9], stop: 7 }));
    await tab.do(add(1));
    expect(tab.settings).toMatchObject({ hidden: [9], stop: 7, affine: 1 });
    await tab.do((workbench) => workbench.dispatch(openImages()));
    expect(tab.settings).toEqual(readLink("#preset=digits").experiment.settings);
    expect(drawingsOf(tab).drawings).toHaveLength(2);
  });

  test("a lock on the data refuses drawings, and a locked setting keeps its value", async () => {
    const locked = await open("#preset=digits&lock=data");
    expect(await locked.do(add(0))).toBe(false);
    const tab = await open("#preset=digits&lock=hidden,lr");
    expect(await tab.do(add(0))).toBe(true);
    expect(tab.settings).toMatchObject({ data: "images", hidden: [128], lr: 0.003 });
  });

  test("the third drawing of a class is kept for the test, and every fourth after it", () => {
    let set = BLANK;
    for (let i = 0; i < 12; i++) set = withDrawing(set, new Uint8Array(784), 1);
    expect(set.drawings.flatMap(({ isTest }, i) => (isTest ? i + 1 : []))).toEqual([3, 7, 11]);
  });
});
