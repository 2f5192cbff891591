// 28×28 images in tables and in NumPy's files.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { zipSync } from "fflate";
import { dump } from "npyjs";
import { describe, expect, test } from "vitest";
import { aboutImages, unpackIdxPairs } from "../../web/src/experiment/idx";
import { codeOf, explain } from "../../web/src/i18n/problems";
import { readArrays } from "../../web/src/io/arrays";
import { holdsImages } from "../../web/src/io/images/arrays";
import { readGroups } from "../../web/src/io/images/files";
import { packGroups } from "../../web/src/io/images/groups";
import { holdsPixelRows, openingOf } from "../../web/src/io/images/recognise";
import { imagesInRows } from "../../web/src/io/images/rows";
import { glassnet, reportOf, scratchFolder } from "./command";
import { fuzz, patience } from "./fuzzing";
import { lacks, sample } from "./optional";

const LABELS = [1, 0, 2, 2, 1, 0];
/** A band of rising shades whose place tells the class, with paper in the corners. */
const IMAGES = LABELS.map((label, row) =>
  Array.from({ length: 784 }, (_, pixel) =>
    Math.floor((pixel - 5) / 258) === label ? (pixel + row) % 256 : 0,
  ),
);
const PIXELS = Uint8Array.from(IMAGES.flat());
const NAMES = IMAGES[0].map((_, pixel) => `pixel${pixel}`);
const NUMBERS = NAMES.map((_, pixel) => pixel);

const table = (header, rowOf, separator = ",") =>
  [...(header ? [header] : []), ...IMAGES.map((image, i) => rowOf(image, LABELS[i], i))]
    .map((cells) => cells.join(separator))
    .join("\n");
const first = (image, label) => [label, ...image];
const last = (image, label) => [...image, label];
const KAGGLE = table(["label", ...NAMES], first);

describe("tables", () => {
  test.each(
    Object.entries({
      "Kaggle's": KAGGLE,
      "no header": table(undefined, first),
      "no header, labels last": table(undefined, last),
      "OpenML's": table([...NAMES, "class"], (image, label) => [...image, `"${label}"`]),
      "pandas, with its index": table(["", ...NUMBERS, "y"], (image, label, i) => [
        i,
        ...last(image, label),
      ]),
      "pandas, with no names": table([...NUMBERS, 784], first),
      "R's row names": table(
        ["label", ...NAMES].map((name) => `"${name}"`),
        (image, label, i) => [`"${i + 1}"`, label, ...image],
      ),
      "np.savetxt, from 0 to 1": table(
        undefined,
        (image, label) =>
          [...image.map((shade) => shade / 255), label].map((value) => value.toExponential(18)),
        " ",
      ),
      "from −1 to 1": table(undefined, (image, label) => [
        label,
        ...image.map((shade) => shade / 127.5 - 1),
      ]),
      "decimal commas": table(
        undefined,
        (image, label) => first(image, label).map((value) => `${value},0`),
        ";",
      ),
      "a title, a note and spare separators": `Digits\r\n\r\n${KAGGLE.replaceAll("\n", ",\r\n")},\r\n${",".repeat(785)}\r\nSource: class 3`,
      "UTF-16 with tabs": Buffer.from(`\ufeff${KAGGLE.replaceAll(",", "\t")}`, "utf16le"),
      "columns sorted as text": table(["label", ...NAMES.toSorted()], (image, label) => [
        label,
        ...NUMBERS.toSorted().map((pixel) => image[pixel]),
      ]),
      "full-width digits": KAGGLE.replace("\n1,0", "\n１,０"),
      gzip: gzipSync(KAGGLE),
    }),
  )("%s", async (_, contents) => {
    const file = new File([contents], "a.csv");
    expect(holdsPixelRows(await openingOf(file))).toBe(true);
    const [{ pixels, labels }] = await readGroups([file]);
    expect(labels).toEqual(LABELS.map(String));
    expect(Buffer.compare(pixels, PIXELS)).toBe(0);
  });

  test("labels may be names, or missing, and an ID is not taken for one", () => {
    const named = imagesInRows(
      "a",
      table(undefined, (image, label) => [["山", "cat", "=1"][label], ...image]),
    );
    expect(aboutImages(packGroups([named]).asset).names).toEqual(["=1", "cat", "山"]);
    expect(
      imagesInRows(
        "a",
        table(NAMES, (image) => image),
      ),
    ).toEqual({ name: "a", pixels: PIXELS });
    const { labels, ids } = imagesInRows(
      "a",
      table(["id", ...NAMES], (image, _, i) => [i, ...image]),
    );
    expect([labels, ids]).toEqual([undefined, { name: "id", values: [..."012345"] }]);
  });

  test.each([
    ["Line 7 has 700 cells", KAGGLE.split(",").slice(0, -85).join()],
    ['Line 2, column 2 holds "256"', KAGGLE.replace("\n1,0", "\n1,256")],
    ['Line 2, column 2 holds ""', KAGGLE.replace("\n1,0", "\n1,")],
    ["more than 1,000,000 lines", gzipSync(KAGGLE + "\n".repeat(1e6))],
    ["Line 7 is longer", KAGGLE + ",".repeat(1e5)],
    ["lies among the pixels", KAGGLE.replace("pixel7,", "weight,")],
    ['Line 3 has "NaN" in place of a label', KAGGLE.replace("\n0,", "\nNaN,")],
    ["there are 783 columns", table(undefined, (image, label) => first(image.slice(1), label))],
    ['Line 3 has "" in place of a label', KAGGLE.replace("\n0,", "\n,")],
    [
      "there are 783 columns",
      table(["label", ...NAMES.slice(1)], (image, label) => first(image.slice(1), label)),
    ],
    [
      "More than one column",
      table(undefined, (image, label) => [label, ...image.slice(1), 2 - label]),
    ],
  ])("a fault is named: %s", async (words, text) => {
    expect(await readGroups([new File([text], "a.csv")]).catch(explain)).toContain(words);
  });

  test("a table that merely has 785 columns is not taken for images", () => {
    expect(
      holdsPixelRows(
        table(undefined, (image, label) => [label, ...image.map((shade) => shade - 3.5)]),
      ),
    ).toBe(false);
  });

  test("a damaged table is refused by name, or differs only where it was damaged", patience, () => {
    const body = KAGGLE.indexOf("\n") + 1;
    const change = fc.tuple(
      fc.integer({ min: body, max: KAGGLE.length - 1 }),
      fc.nat(2),
      fc.constantFrom("", ...',;"\n .-e9x'),
    );
    const property = fc.property(change, ([at, cut, put]) => {
      let pixels = PIXELS;
      try {
        pixels = imagesInRows("a", KAGGLE.slice(0, at) + put + KAGGLE.slice(at + cut)).pixels;
      } catch (error) {
        expect(codeOf(error)).not.toBe("unexpected");
      }
      expect(pixels.length).toBe(PIXELS.length);
      expect(pixels.filter((shade, i) => shade !== PIXELS[i]).length).toBeLessThan(3);
    });
    fc.assert(property, { ...fuzz, ...(fuzz.numRuns < Infinity && { numRuns: 300 }) });
  });
});

describe("arrays", () => {
  const npy = (values, shape = [values.length]) => new Uint8Array(dump(values, shape));
  const npz = (arrays, name = "a.npz") =>
    new File(
      [
        zipSync(
          Object.fromEntries(Object.entries(arrays).map(([key, bytes]) => [`${key}.npy`, bytes])),
        ),
      ],
      name,
    );
  const [x, y] = [npy(PIXELS, [6, 28, 28]), npy(Int32Array.from(LABELS))];
  const [otherX, otherY] = [
    npy(PIXELS.toReversed(), [6, 784]),
    npy(Int32Array.from(LABELS).reverse()),
  ];
  const pairsIn = async (...files) =>
    unpackIdxPairs(packGroups(await readGroups(files)).asset).map(({ images, labels }) => [
      Buffer.compare(images.subarray(16), PIXELS) === 0,
      labels.subarray(8).join(""),
    ]);

  test.each(
    Object.entries({
      "images and targets": [npz({ images: npy(PIXELS, [6, 784]), targets: y })],
      "from 0 to 1, with a channel, one-hot": [
        npz({
          arr_0: npy(
            Float32Array.from(PIXELS, (shade) => shade / 255),
            [6, 1, 28, 28],
          ),
          arr_1: npy(
            Float64Array.from(
              LABELS.flatMap((label) => [0, 1, 2].map((each) => Number(each === label))),
            ),
            [6, 3],
          ),
        }),
      ],
      "labels beside other numbers": [npz({ writer: otherY, x, y })],
      "two files": [new File([y], "y.npy"), new File([x], "X.npy")],
    }),
  )("%s", async (_, files) => {
    expect(holdsImages(await readArrays(files[0]))).toBe(true);
    expect(await pairsIn(...files)).toEqual([[true, "102210"]]);
  });

  test.each([
    ["x_test", "x_train", "y_train", "y_test"],
    ["testX", "trainX", "trainY", "testY"],
    ["test_images", "train_images", "train_labels", "test_labels"],
  ])("names such as %s say which arrays are the test", async (a, b, c, d) => {
    expect(await pairsIn(npz({ [a]: otherX, [b]: x, [c]: y, [d]: otherY }))).toEqual([
      [true, "102210"],
      [false, "012201"],
    ]);
  });

  test("files of nothing but images are each a class", async () => {
    const groups = await readGroups([new File([x], "house.npy"), new File([otherX], "cat.npy")]);
    const { asset } = packGroups(groups);
    expect(aboutImages(asset).names).toEqual(["cat", "house"]);
    expect(unpackIdxPairs(asset).map(({ labels }) => labels.subarray(8).join(""))).toEqual([
      "111111000000",
    ]);
  });

  test("a network's weights are not images, and images of no use say why", async () => {
    const weights = npy(
      Float32Array.from(PIXELS, (_, i) => Math.sin(i) / 28),
      [6, 784],
    );
    expect(holdsImages(await readArrays(npz({ W1: weights, b1: npy(new Float32Array(6)) })))).toBe(
      false,
    );
    const refusal = (arrays) => readGroups([npz(arrays)]).catch(explain);
    expect(await refusal({ x: npy(new Uint8Array(2048), [2, 32, 32]) })).toContain("32×32");
    expect(await refusal({ x: npy(PIXELS, [2, 28, 28, 3]) })).toContain("grey");
    expect(
      await refusal({
        x: npy(
          Float32Array.from(PIXELS, (shade) => shade / 78 - 0.42),
          [6, 28, 28],
        ),
      }),
    ).toContain("standardised");
    expect(await refusal({ x, y: npy(Int32Array.of(1, 2)) })).toContain("each of the 6 images");
  });
});

describe("the command line", () => {
  test("images are saved, trained on, and then predicted without their labels", () => {
    const folder = scratchFolder();
    const [train, unlabelled, saved] = ["train.csv", "test.csv", "a.glassnet"].map((name) =>
      join(folder, name),
    );
    writeFileSync(train, KAGGLE + KAGGLE.slice(KAGGLE.indexOf("\n")).repeat(4));
    writeFileSync(
      unlabelled,
      table(["id", ...NAMES], (image, _, i) => [`n${i}`, ...image]),
    );
    const read = (...args) => JSON.parse(glassnet("table", ...args).stdout);
    expect(read(train, "--save", saved)).toMatchObject({
      kind: "images",
      rows: 30,
      target: "label",
      classes: [..."012"],
    });
    expect(read(unlabelled)).toMatchObject({ kind: "images", rows: 6, target: null, classes: [] });
    expect(reportOf(saved).test.accuracy).toBe(1);
    const rows = glassnet("predict", saved, unlabelled).stdout.trim().split("\n");
    expect(rows.map((row) => row.split(",", 2).join())).toEqual([
      "id,prediction",
      ...LABELS.map((label, i) => `n${i},${label}`),
    ]);
  });

  test.skipIf(lacks("GLASSNET_SAMPLES", "reading real files of images"))(
    "real files are images",
    () => {
      const read = (name) => JSON.parse(glassnet("table", sample(`tables/${name}`)).stdout);
      expect(read("kaggle-mnist.csv")).toMatchObject({ kind: "images", rows: 30, target: "label" });
      expect(read("digits.npz")).toMatchObject({ kind: "images", rows: 10, target: "targets" });
    },
  );
});
