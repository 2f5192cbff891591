// Tables as people really save them. Each must give the clean table's numbers, or say why not.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, onTestFinished, test } from "vitest";
import { language } from "../../web/src/i18n/language";
import { typedNumber } from "../../web/src/io/table/cells";
import { tableBytes } from "../../web/src/io/table/decode";
import { leastRows } from "../../web/src/io/table/row-count";
import { report } from "./engine";
import { lacks, sample } from "./optional";
import { refusal } from "./refusal";
import { lines, read, workOn } from "./table-reading";

const ROWS = [
  [1.5, 1200, "cat"],
  [-2.25, 34000, "dog"],
  [3, 560, "cat"],
  [0.5, 7800, "dog"],
  [4.75, 1250000, "cat"],
  [6.5, 90, "dog"],
];
const HEADER = "size,price,kind";
const body = (line) => ROWS.map((row, i) => line(...row, i)).join("\n");
const BODY = body((...row) => row.slice(0, 3).join());
const CLEAN = `${HEADER}\n${BODY}\n`;
const VALUES = ROWS.flatMap((row) => row.slice(0, 2));

describe("the same table is read from", () => {
  const inGerman = (value) => value.toLocaleString("de");
  const utf16 = Buffer.from(`\ufeff${CLEAN.replaceAll(",", "\t")}`, "utf16le");
  test.for(
    Object.entries({
      "a clean file": CLEAN,
      "UTF-8 with a byte-order mark": `\ufeff${CLEAN}`,
      "Excel's Unicode text": utf16,
      "big-endian UTF-16": Buffer.from(utf16).swap16(),
      "Windows line ends, doubled as Python's csv module can": CLEAN.replaceAll("\n", "\r\r\n"),
      "DOS's end-of-file mark": `${CLEAN}\x1a`,
      "old Mac line ends": CLEAN.replaceAll("\n", "\r"),
      "a blank line after every row": CLEAN.replaceAll("\n", "\n\n"),
      "a sep= line": `sep=;\n${CLEAN.replaceAll(",", ";")}`,
      "Chinese commas": CLEAN.replaceAll(",", "，"),
      "decimal commas and thousands points": `size;price;kind\n${body((a, b, c) => `${inGerman(a)};${inGerman(b)};${c}`)}`,
      "French spaces in numbers": `size;price;kind\n${body((a, b, c) => `${inGerman(a)};${b.toLocaleString("fr")} €;${c}`)}`,
      "dollars and thousands commas": `${HEADER}\n${body((a, b, c) => `${a},"$${b.toLocaleString("en")}.00",${c}`)}`,
      "Indian grouping": `${HEADER}\n${body((a, b, c) => `${a},"₹${b.toLocaleString("en-IN")}",${c}`)}`,
      "percent signs": `${HEADER}\n${body((a, b, c) => `${a}%,${b},${c}`)}`,
      "a unit after each number": `${HEADER}\n${body((a, b, c) => `${a} kg,${b},${c}`)}`,
      "accountants' brackets": CLEAN.replace("-2.25", "(2.25)"),
      "a trailing minus": CLEAN.replace("-2.25", "2.25-"),
      "a typographic minus and wide digits": CLEAN.replace("-2.25", "−２.２５"),
      "aligned columns": `size   price kind\n${body((a, b, c) => `  ${a}\t ${b}   "${c}"`)}`,
      "NumPy's savetxt": `# made by hand\n# size price kind\n${body((a, b, c) => `${a.toExponential()} ${b} ${c}`)}`,
      "NumPy's savetxt with commas": `# ${CLEAN}`,
      "R's write.table": `"size" "price" "kind"\n${body((a, b, c, i) => `"${i + 1}" ${a} ${b} "${c}"`)}`,
      "pandas, with its index": `,${HEADER}\n${body((a, b, c, i) => [i, a, b, c].join())}`,
      "a Markdown table": `| size | price | kind |\n|---|--:|:---:|\n${body((a, b, c) => `| ${a} | ${b} | ${c} |`)}`,
      "spaces before quoted cells": `size, "price", "kind"\n${body((a, b, c) => `${a}, "${b.toLocaleString("en")}", "${c}"`)}`,
      "separators at the ends of rows, but not of the header": `${HEADER}\n${BODY.replace(/$/gm, ",")}`,
      "a padded title and details": `Pets,,\nRows,6,\n,,\n${CLEAN}`,
      "a long comment, with commas": `${lines(70, (i) => `# note ${i}, and more`)}\n${CLEAN}`,
      "comments among the rows": CLEAN.replace("\n3,", "\n# the next day\n3,"),
      "group names above and units below": `Body,Shop,Shop\n${HEADER}\n(cm),USD,\n${BODY}`,
      "two files joined": CLEAN.replace("\n3,", `\n${HEADER}\n3,`),
      "a total and a source at the foot": `${CLEAN}14,1293650,Total\n\nSource: a shop`,
      "an unlabelled total": `${CLEAN}14,1293650,`,
      "labels in other cases": CLEAN.replace("cat", "Cat").replace("dog", " dog. "),
    }),
  )("%s", ([, file]) => {
    expect(read(file)).toMatchObject({
      inputs: ["size", "price"],
      target: "kind",
      classes: ["cat", "dog"],
      values: VALUES,
      targets: [0, 1, 0, 1, 0, 1],
      skipped: [],
    });
  });
});

test("any names and labels that a CSV writer can quote come back as they were", () => {
  const word = fc.stringMatching(/^[=<"',;a-z][a-z \n"<>,;&=]{0,6}[a-z">]$/);
  const words = fc.uniqueArray(word, { minLength: 5, maxLength: 5 });
  const property = fc.property(words, fc.constantFrom(",", ";", "\t"), (given, delimiter) => {
    const [a, b, c, ...labels] = given.map((each, i) => `${each}q${"vwxyz"[i]}`);
    const rows = ROWS.map(([size, price], i) => [size, price, labels[i % 2]]);
    const result = read(Papa.unparse([[a, b, c], ...rows], { delimiter }));
    expect(result).toMatchObject({
      inputs: [a, b],
      target: c,
      classes: labels.sort(),
      values: VALUES,
    });
  });
  fc.assert(property, { seed: 7, numRuns: 80 });
});

/** The clean table with other names and labels, each given as one character a byte. */
const spelt = (header, cat, dog, copies = 1) =>
  Buffer.from(
    `${header}\r\n${`${BODY}\n`.replaceAll("cat", cat).replaceAll("dog", dog).repeat(copies)}`,
    "latin1",
  );
/** 身高,体重,性别 and 男 and 女, in GBK. */
const GBK = ["\xc9\xed\xb8\xdf,\xcc\xe5\xd6\xd8,\xd0\xd4\xb1\xf0", "\xc4\xd0", "\xc5\xae"];

test.for([1, 100])("what Excel saves is read with no option, and reported (%i×)", (copies) => {
  expect(read(spelt("Gr\xf6\xdfe,m\xb2,kind", "caf\xe9 \x80", "dog", copies))).toMatchObject({
    inputs: ["Größe", "m²"],
    classes: ["café €", "dog"],
    notes: [expect.stringContaining("windows-1252")],
  });
  expect(read(spelt(...GBK, copies))).toMatchObject({
    inputs: ["身高", "体重"],
    classes: ["女", "男"],
    notes: [expect.stringContaining("gb18030")],
  });
});

test.for([1, 100])(
  "accents in pairs stay Windows-1252, and one line of GBK is enough (%i×)",
  (copies) => {
    for (const name of ["Größe", "ação"]) {
      expect(read(spelt(`${name},price,kind`, "cat", "dog", copies)).inputs[0]).toBe(name);
      expect(read(spelt(HEADER, name, "dog", 10 * copies)).classes).toContain(name);
    }
    expect(read(spelt(GBK[0], "setosa", "virginica", copies)).inputs).toEqual(["身高", "体重"]);
  },
);

test("in Chinese, two characters are enough for GBK", () => {
  language.value = "zh";
  onTestFinished(() => {
    language.value = "en";
  });
  expect(read(spelt(HEADER, GBK[1], GBK[2], 10)).classes).toEqual(["女", "男"]);
});

test("UTF-8 stays UTF-8, with a replacement character in it or its only accent at the very end", () => {
  expect(read(CLEAN.replaceAll("cat", "café").replaceAll("dog", "d\ufffdg"))).toMatchObject({
    classes: ["café", "d\ufffdg"],
    notes: [],
  });
  expect(read(`${CLEAN}${`${BODY}\n`.repeat(5000)}1,2,é`).classes).toEqual(["cat", "dog", "é"]);
});

test("a chosen encoding overrules the detector, even where the bytes are valid UTF-8", () => {
  const chosen = (label, encoding) => read(spelt(HEADER, label, "dog"), { encoding }).classes;
  expect(chosen("\xea\xee\xf2", "windows-1251")).toEqual(["dog", "кот"]);
  expect(chosen("\xc3\xa8", "gbk")).toEqual(["dog", "猫"]);
  expect(refusal(chosen, "cat", "klingon").code).toBe("unknown-encoding");
});

test("a gzipped table is unpacked, but not past the limit or if it is cut short", async () => {
  const unpacked = (bytes) => tableBytes(new Blob([bytes]));
  expect(read(await unpacked(gzipSync(CLEAN))).values).toEqual(VALUES);
  await expect(unpacked(gzipSync(CLEAN).subarray(0, 40))).rejects.toThrow("table-bad-gzip");
  const large = await unpacked(gzipSync(Buffer.alloc(60 * 2 ** 20), { level: 1 }));
  expect(large.length).toBe(50 * 2 ** 20 + 1);
  expect(refusal(read, large).code).toBe("table-too-large");
});

test.for([
  ["# of rooms", "% of income"],
  ["# rooms", "# baths"],
  ["% fat", "#2"],
  ["MZ", "ID3"],
])("the names %s and %s are kept as they are", (names) => {
  const file = `${names},y\n${lines(9, (i) => `${2 + (i % 4)},${i * i}.5,${i}.25`)}`;
  expect(read(file)).toMatchObject({ inputs: names, skipped: [] });
});

test("NA is a class among codes like it, is otherwise missing, and can be overruled", () => {
  const classesOf = (labels, na) =>
    read(`x,y\n${lines(12, (i) => `${i}.5,${labels[i % labels.length]}`)}`, { na }).classes;
  expect(classesOf(["EU", "NA", "APAC"])).toEqual(["APAC", "EU", "NA"]);
  expect(classesOf(["K", "Na", "Ca", "N/A"])).toEqual(["Ca", "K", "Na"]);
  expect(classesOf(["YES", "NO", "NA"])).toEqual(["NO", "YES"]);
  expect(classesOf(["M", "F", "NA"])).toEqual(["F", "M"]);
  expect(classesOf(["Europe", "NA", ""], "category")).toEqual(["Europe", "NA"]);
  expect(classesOf(["EU", "NA", "AS"], "missing")).toEqual(["AS", "EU"]);
  expect(read(`${CLEAN}1,2,NA`).notes).toEqual([
    expect.stringContaining('"NA" was read as a missing'),
  ]);
});

test("1,234 is read by what the rest of the table shows, is reported, and can be overruled", () => {
  const file = (separator, y) =>
    `x${separator}y\n${lines(4, (i) => `"${i + 1},234"${separator}${y(i)}`)}`;
  expect(read(file(",", (i) => i / 4)).values[0]).toBe(1234);
  expect(read(file(";", (i) => 20 * i)).values[0]).toBeCloseTo(1.234);
  expect(read("x;y\n20.000;1\n3.500;2").values).toEqual([20000, 3500]);
  expect(read("x\ty\n20.000\t1\n3.500\t2").notes).toEqual([expect.stringContaining("read as 20.")]);
  expect(read(file(";", (i) => i / 4)).values[0]).toBe(1234);
  expect(read(file(",", (i) => i / 4)).notes).toEqual([
    expect.stringContaining('"1,234" was read as 1234'),
  ]);
  expect(
    read(
      file(",", (i) => i / 4),
      { decimal: "comma" },
    ).values[0],
  ).toBeCloseTo(1.234);
});

test("every row that is left out is listed, with its line in the file", () => {
  const file = `${HEADER}\n8,9\n1,2,"two\nlines"\n,5,cat\n\nabout 3,5,dog\n1,2,cat,9\n1e99,1,cat\n${BODY}`;
  expect(read(file, { missing: "drop" }).skipped).toEqual([
    "Line 2: 2 cells, where the table has 3.",
    'Line 5: "size" has no value.',
    'Line 7: "about 3" in "size" is not a usable number.',
    "Line 8: 4 cells, where the table has 3.",
    'Line 9: "1e99" in "size" is not a usable number.',
  ]);
  expect(read(file, { inputs: ["price"], missing: "drop" }).skipped).toHaveLength(2);
});

test("a file with no header keeps its first row, whatever stands above it or is wrong with it", () => {
  const numbers = lines(8, (i) => `${i * 1.5 + 0.25},${(i * 7) % 5}.5`);
  expect(read(numbers).targets).toHaveLength(8);
  expect(read(`A report,\n,\n${numbers}`)).toMatchObject({
    inputs: ["column 1"],
    values: read(numbers).values,
  });
  expect(read(`about ${numbers}`, { missing: "drop" }).skipped).toEqual([
    expect.stringContaining("Line 1"),
  ]);
  expect(read(numbers.replace("0.25", ""), { missing: "drop" }).skipped).toEqual([
    expect.stringContaining("Line 1"),
  ]);
  expect(read("0,0,0\n0,1,1\n1,0,1\n1,1,0").targets).toEqual([0, 1, 1, 0]);
  expect(read(numbers, { hasHeader: true }).inputs).toEqual(["0.25"]);
});

test("years, pandas' numbers and words over words are headers; missing and repeated names are mended", () => {
  const rest = lines(6, (i) => `${i}.5,${i * i}.25,${7 - i}.75`);
  expect(read(`2000,2010,2020\n${rest}`).inputs).toEqual(["2000", "2010"]);
  expect(read(`0,1,2\n${rest}`).inputs).toEqual(["0", "1"]);
  expect(read(`a,a,\n${rest}`)).toMatchObject({ inputs: ["a", "a (2)"], target: "column 3" });
  const text = lines(8, (i) => `${["sun", "rain"][i % 2]},${["yes", "no"][(i >> 1) % 2]}`);
  expect(read(`sky,play\n${text}`).target).toBe("play");
  expect(read(text).targets).toHaveLength(8);
});

test("text inputs become one-hot, and None or 3+ are categories like any other", () => {
  const file = `sauce,kids,y\n${lines(9, (i) => `${["None", "soy", "-"][i % 3]},${["0", "1", "3+"][(i / 3) | 0]},${i}.5`)}`;
  const { inputs, values } = read(file);
  expect(inputs).toEqual([
    "sauce: -",
    "sauce: None",
    "sauce: soy",
    "kids: 0",
    "kids: 1",
    "kids: 3+",
  ]);
  expect(values.slice(0, 12)).toEqual([0, 1, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0]);
});

test("IDs, indices, names and constants are not proposed, but a lone 1, 2, 3 is a series", () => {
  const header = "PassengerId,User ID,order,name,same,age,label,height";
  const row = (i) => [900 - i, i % 5, i + 1, `person ${i}`, 7, (i * 7) % 50, i % 2, i / 8].join();
  expect(read(`${header}\n${lines(30, row)}`)).toMatchObject({
    inputs: ["age", "height"],
    target: "label",
  });
  expect(read(`day,sales\n${lines(9, (i) => `${i + 1},${i * i}`)}`).inputs).toEqual(["day"]);
  expect(refusal(read, `id,sales\n${lines(9, (i) => `${i + 1},${i * i}`)}`).code).toBe("no-inputs");
});

test("dates become years, unless the day and the month cannot be told apart", () => {
  const dated = (...dates) => `when,y\n${dates.map((date, i) => `${date},${i}.5`).join("\n")}`;
  expect(read(dated("2023-01-01", "2024-07-02", "2025-01-01 00:00")).values).toEqual([
    2023, 2024.5, 2025,
  ]);
  expect(read(dated("01/01/2023", "02/07/2024", "31/12/2024")).values[1]).toBe(2024.5);
  expect(read(dated("1/1/2023", "7/2/2024", "12/31/2024")).values[1]).toBe(2024.5);
  expect(read(dated("Jan 2023", "2 July 2024", '"Jul 2, 2028"')).values).toEqual([
    2023, 2024.5, 2028.5,
  ]);
  expect(refusal(read, dated("01/02/2024", "01/03/2024", "01/04/2024")).text).toContain(
    '"01/02/2024"',
  );
});

test("14,400 timestamps a minute apart stay 14,400 values, as dates or as Unix time", () => {
  const start = Date.UTC(2024, 2, 1, 8, 30);
  const stamped = (write) =>
    `when,y\n${lines(14_400, (i) => `${write(start + 60_000 * i)},${i}.5`)}`;
  const dates = read(stamped((moment) => new Date(moment).toISOString()));
  expect(dates.inputs).toEqual(["when (days since 2024-03-01 08:30)"]);
  expect(new Set(dates.values).size).toBe(14_400);
  expect(dates.values[36 * 60]).toBe(1.5);
  expect(typedNumber("2024-03-02 20:30", dates.columns[0].since)).toBe(1.5);

  const seconds = read(stamped((moment) => moment / 1000));
  expect(seconds.inputs).toEqual(["when − 1709000000"]);
  expect(seconds.values).toEqual(seconds.values.map((_, i) => 281_800 + 60 * i));
});

test("a time may have a zone, a fraction of a second, or AM and PM", () => {
  const times = [
    "2024-03-01 12:00 AM",
    "2024-03-01T08:00:00+02:00",
    "1 Mar 2024 6:00 PM",
    "2024-03-01 00:00:00.864",
  ];
  const { values } = read(`when,y\n${lines(4, (i) => `${times[i]},${i}.5`)}`);
  expect(values).toEqual([0, 0.25, 0.75, Math.fround(1e-5)]);
});

test("a target that differs only in its last digits keeps them, and classes keep their names", () => {
  const file = `x,y\n${lines(9, (i) => `${i}.5,${20_240_101 + (i % 3)}`)}`;
  const amounts = read(file, { task: "regression" });
  expect(amounts.target).toBe("y − 20240100");
  expect(amounts.targets.slice(0, 3)).toEqual([1, 2, 3]);
  expect(read(file)).toMatchObject({ target: "y", classes: ["20240101", "20240102", "20240103"] });
});

test.for([
  ["an empty file", " \n\n", "table-empty"],
  [
    "a binary file",
    Buffer.from(Array.from({ length: 999 }, (_, i) => (i * 37) % 256)),
    "table-binary",
  ],
  ["an old workbook", Buffer.from("\xd0\xcf\x11\xe0rest", "latin1"), "table-workbook"],
  ["a web page", "<!DOCTYPE html>\n<p>a, b</p>", "table-other-format"],
  ["one column", "x\n1\n2\n3", "table-one-column"],
  [
    "one column of names",
    `name\n${lines(9, (i) => (i % 4 ? "Ann" : "Ann Lee"))}`,
    "table-one-column",
  ],
  ["one column with decimal commas", "x\n1,5\n2,25\n3,5", "table-header-width"],
  ["decimal commas between commas", "x,y\n1,5,2,5\n2,25,3,5\n3,5,4,5", "table-header-width"],
  ["a header alone", HEADER, "table-no-rows"],
  ["an open quotation mark", CLEAN.replace("dog", '"dog'), "table-quote"],
  ["a constant target", `x,y\n${lines(9, (i) => `${i}.5,7`)}`, "target-constant"],
  ["hundreds of labels", `x,y\n${lines(300, (i) => `${i}.5,label ${i}`)}`, "target-classes"],
  [
    "300 inputs",
    lines(5, (i) => lines(301, (j) => i * j + i + 0.5).replaceAll("\n", ",")),
    "too-many-inputs",
  ],
  ["200,001 rows", `x,y\n${"1,2\n".repeat(200_001)}`, "too-many-rows"],
  ["51 MB", Buffer.alloc(51 * 2 ** 20), "table-too-large"],
])("%s is refused, with its reason", ([, file, code]) => {
  expect(refusal(read, file).code).toBe(code);
});

test("no text makes the reader fail in a way that it cannot explain", () => {
  const piece = fc.constantFrom(
    ",",
    ",",
    ";",
    "\n",
    "\n",
    " ",
    '"',
    "#",
    "1",
    "2.5",
    "a",
    "NA",
    "Total",
  );
  const property = fc.property(
    fc.array(piece, { maxLength: 60, size: "max" }),
    fc.option(fc.boolean(), { nil: undefined }),
    (pieces, hasHeader) => {
      expect(refusal(read, pieces.join(""), { hasHeader }).code).not.toBe("unexpected");
    },
  );
  fc.assert(property, { seed: 1, numRuns: 800 });
});

const trained = (result) => report(workOn(result));

test("a constant input that is asked for is reported, and training stays finite", async () => {
  const result = read(`x,same,y\n${lines(40, (i) => `${i}.5,7,${2 * i}.25`)}`, {
    inputs: ["x", "same"],
  });
  expect(result.notes).toEqual([expect.stringContaining("never varies")]);
  expect((await trained(result)).test.r2).toBeGreaterThan(0.95);
});

test("a typed number may have either decimal mark", () => {
  expect(["1.5", " 1,5 ", "−2", "2024-07-02", "", "x"].map((typed) => typedNumber(typed))).toEqual([
    1.5,
    1.5,
    -2,
    2024.5,
    NaN,
    NaN,
  ]);
});

test.skipIf(lacks("GLASSNET_SAMPLES", "reading and learning real tables")).for([
  ["iris.csv", undefined, "species", 150],
  ["penguins.csv", ["bill_length_mm", "bill_depth_mm"], "species", 342],
  ["ex1data1.txt", ["1"], "2", 97],
  ["ex2data2.txt", ["1", "2"], "3", 118],
  ["Social_Network_Ads_blanks.csv", ["Age", "EstimatedSalary"], "Purchased", 387],
  ["Salarios.csv", ["anosestudo"], "salario", 526],
  ["GLB.Ts+dSST.csv", ["Year"], "J-D", 140],
  ["Advertising.csv", ["TV"], "sales", 200],
])(
  "%s has its known rows, and is learnt with default settings",
  async ([name, inputs, target, rows]) => {
    const bytes = readFileSync(sample(`tables/${name}`));
    expect(read(bytes, { inputs, target, missing: "drop" }).targets).toHaveLength(rows);
    for (const choice of [{ inputs, target }, {}]) {
      const { test: score } = await trained(read(bytes, choice));
      if (score.r2 !== undefined) expect(score.r2).toBeGreaterThan(0);
      else expect(score.accuracy).toBeGreaterThan(target === "species" ? 0.9 : 0.7);
    }
  },
);

test("a long table's rows are counted without its title, notes, repeated header or total", () => {
  const half = '1,"two\nlines, 2",3\n\n'.repeat(100_000);
  const header = "x1,x2,x3\n";
  const text = `Survey 2024\n\n${header}${half}# page 2\n${header}${half}Total,4,5\n${",,\n".repeat(400)}`;
  expect(leastRows(text, ",")).toBe(200_000);
});

test("a table that starts too wide is refused before the rest is read", () => {
  const wide = `${"1,".repeat(2048)}1\n`.repeat(30);
  expect(() => read(`${wide}"never closed`)).toThrow("table-too-wide");
});
