// ARFF, workbooks and archives: each gives the table that its CSV would, or says why not.
import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { workbook } from "../../tools/bench/workbooks.mjs";
import { codeOf } from "../../web/src/i18n/problems";
import { inParts } from "../../web/src/io/table/sheet-parts";
import { sheetsOf } from "../../web/src/io/table/workbook";
import { listZip } from "../../web/src/io/zip";
import { fuzz, patience } from "./fuzzing";
import { refusal } from "./refusal";
import { lines, read, readPacked } from "./table-reading";

const codeFor = (bytes, options) => readPacked(bytes, options).then(() => "none", codeOf);

describe("ARFF", () => {
  const HEAD = `% Pets, by size, and by price
@RELATION 'my pets'

@attribute 'body size' REAL % in cm
@attribute price\tinteger
@attribute legs {2,4}
@attribute kind { 'a cat', "it's, a dog" }
@DATA
`;
  const EXPECTED = {
    inputs: ["body size", "price", "legs: 2", "legs: 4"],
    classes: ["a cat", "it's, a dog"],
    values: [1.5, 0, 1, 0, 0, 20, 0, 1, Math.fround(2.125), Number.NaN, 0, 1],
    targets: [0, 1, 0],
    skipped: [],
  };

  test.for(
    Object.entries({
      commas: `1.5,0,2,'a cat'\n% a note\n\n0, 20, 4, 'it\\'s, a dog' % more\n2.125,?,4,a cat,`,
      tabs: `1.5\t0\t2\t'a cat'\r\n0 20 4 "it's, a dog"\r\n2.125 ? 4 'a cat'`,
      "sparse rows": `{0 1.5}\n{1 20, 2 4, 3 "it's, a dog"}\n{0 2.125,1 ?,2 4}`,
      weights: `{0 1.5}, {2}\n0,20,4,"it's, a dog",{0.5}\n2.125,?,4,'a cat'`,
    }),
  )("is read with %s", ([, rows]) => {
    expect(read(HEAD + rows, { inputs: ["1", "2", "3"] })).toMatchObject(EXPECTED);
  });

  test.for([
    [`${HEAD}1,2,4,'a cat`, "table-quote", "Line 9"],
    [`${HEAD}{4 1}`, "arff-line", "Line 9"],
    ["@relation r\n@attribute alone\n@data\n1", "arff-line", "Line 2"],
    ["@relation r\n@attribute bag relational\n@data\n1", "arff-relational", '"bag"'],
    [HEAD, "table-no-rows", ""],
  ])("that is wrong is refused: %#", ([file, code, words]) => {
    expect(refusal(read, file)).toEqual({ code, text: expect.stringContaining(words) });
  });

  test("is known by its declarations, whatever stands above them", () => {
    expect(read(`A note\n${HEAD}1,2,2,a\n2,9,4,b`).target).toBe("kind");
  });

  test("has the limits of any table, and sparse rows count as written out", () => {
    const file = (columns, rows) =>
      `@relation r\n${lines(columns, (i) => `@attribute a${i} real`)}\n@data\n${lines(rows, (i) => `{0 ${i % 7}, 1 ${i % 3}}`)}`;
    const chosen = { inputs: ["a0"], target: "a1" };
    expect(read(file(2048, 9), chosen).targets).toHaveLength(9);
    expect(refusal(read, file(2049, 9)).code).toBe("table-too-wide");
    expect(read(file(2, 200_000), chosen).targets).toHaveLength(200_000);
    expect(refusal(read, file(2, 200_001)).code).toBe("too-many-rows");
    expect(refusal(read, file(2000, 100_000)).text).toContain("13,000");
  });

  test("gives back any names and labels that Weka can quote", () => {
    const word = fc.stringMatching(/^[a-z][a-z ,'"%{}\\@]{0,6}$/);
    const quote = (text) => `'${text.replace(/['"%\\]/g, "\\$&")}'`;
    const property = fc.property(fc.array(word, { minLength: 4, maxLength: 4 }), (words) => {
      const [x, y, ...labels] = words.map((each, i) => `${each}qq${i}`);
      const head = `@attribute ${quote(x)} numeric\n@attribute ${quote(y)} {${labels.map(quote)}}`;
      const file = `${head}\n@data\n${lines(4, (i) => `${i}.5,${quote(labels[i % 2])}`)}`;
      expect(read(file)).toMatchObject({ inputs: [x], target: y, classes: labels.sort() });
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  test("never fails in a way that the reader cannot explain", patience, () => {
    const signs = [..."\n\n\n,,, '\"{}%?\\01a", "2.5", "\n@attribute ", "\n@data\n", " real"];
    const noise = fc.array(fc.constantFrom(...signs), { maxLength: 12 });
    const whole = `${HEAD}1,2,4,a\n{0 1, 3 b}\n3,4,2,a`;
    const property = fc.property(fc.nat(whole.length), fc.nat(9), noise, (at, cut, pieces) => {
      const file = whole.slice(0, at) + pieces.join("") + whole.slice(at + cut);
      expect(refusal(read, file).code).not.toBe("unexpected");
    });
    fc.assert(property, fuzz);
  });
});

describe("a workbook", () => {
  const PETS = [
    ["size", "price", "kind"],
    ...Array.from({ length: 8 }, (_, i) => [1.234 + i, 0.1 * 3 * (i * i), i % 2 ? "dog" : "cat"]),
  ];
  const asCsv = read(PETS.join("\n"));

  test("gives what its CSV gives, wherever on the sheet the table lies", async () => {
    const framed = [[null, "Pets"], [], ...PETS.map((row) => [null, ...row]), [], [null, "A note"]];
    for (const rows of [PETS, framed]) {
      expect((await readPacked(workbook({ Pets: rows }))).table).toEqual(asCsv.table);
    }
  });

  test("opens at its largest sheet, says so, and has the others to choose from", async () => {
    const other = [
      ["a", "b"],
      [1.5, 2.5],
      [3.5, 9.5],
    ];
    const file = workbook({ About: [["Read me"]], Blank: [], Pets: PETS, Other: other });
    expect(await readPacked(file)).toMatchObject({
      target: "kind",
      notes: [expect.stringMatching(/"Pets".*"About", "Other"/)],
    });
    for (const sheet of ["other", "3"])
      expect(await readPacked(file, { sheet })).toMatchObject({ target: "b", notes: [] });
    expect(await codeFor(file, { sheet: "Blank" })).toBe("sheet-unknown");
  });

  test("has dates, truth values, errors and numbers that were typed as text", async () => {
    const rows = [
      ["when", "amount", "sold"],
      [{ day: 45_292 }, 1.234, true],
      [{ day: 45_475 }, "2,5", false],
      [{ day: 45_658 }, { error: "#DIV/0!" }, true],
    ];
    expect(await readPacked(workbook({ S: rows }), { inputs: ["when", "amount"] })).toMatchObject({
      values: [2024, Math.fround(1.234), 2024.5, 2.5, 2025, Number.NaN],
      classes: ["FALSE", "TRUE"],
    });
  });

  test("is refused before a stray cell can fill the memory, but not for mere formatting", async () => {
    const withRow = (row) => workbook({ Pets: PETS }, `<row r="1048576">${row}</row>`);
    expect(await codeFor(withRow('<c r="XFD1048576"><v>1</v></c>'))).toBe("workbook-extent");
    expect(await codeFor(withRow('<c r="XFD1048576" s="0"/>'))).toBe("none");
    expect(await codeFor(workbook({ Pets: PETS }, '<row r="4000000000"/>'))).toBe(
      "workbook-extent",
    );
  });

  test("gives the same rows and lines when a sheet is read in parts", async () => {
    const rowsIn = async (file, partBytes) => {
      const sheets = await sheetsOf(await listZip(new File([file], "")), partBytes);
      return sheets.map(({ name, size, rows }) => ({ name, size, rows: rows() }));
    };
    const row = (i) => (i % 97 < 3 ? [] : [null, i / 7, `猫${i}`, { day: i }, i === 5000 || null]);
    const long = Array.from({ length: 6000 }, (_, i) => row(i));
    const plain = workbook({ Pets: PETS, Long: long });
    const files = unzipSync(plain);
    const path = "xl/worksheets/1.xml";
    files[path] = strToU8(strFromU8(files[path]).replace(/<(\/?)/g, "<$1x:"));
    const whole = await rowsIn(plain, 2 ** 30);
    expect(whole[1].rows.at(-1)).toEqual({
      line: 6000,
      cells: ["857", "猫5999", "1916-06-03", ""],
    });
    for (const file of [plain, zipSync(files)]) expect(await rowsIn(file, 1)).toEqual(whole);
    const stray = workbook({ Long: long }, '<row r="99999"><c r="XFD99999"><v>1</v></c></row>');
    await expect(rowsIn(stray, 1)).rejects.toThrow("workbook-extent");
  });

  test("keeps every row and its number, wherever its bytes are cut", patience, async () => {
    const numbers = fc.uniqueArray(fc.integer({ min: 1, max: 999 }), { maxLength: 12 });
    const size = fc.integer({ min: 1, max: 200 });
    const property = fc.asyncProperty(numbers, size, size, async (given, step, length) => {
      given.sort((a, b) => a - b);
      const rows = given.map((n) => `<row spans="1:1" r="${n}"${n % 3 ? ">猫</row>" : "/>"}`);
      const bytes = strToU8(
        `<worksheet><sheetData>${rows.join("")}</sheetData><rowBreaks/></worksheet>`,
      );
      async function pour(take) {
        for (let at = 0; at < bytes.length; at += step) await take(bytes.subarray(at, at + step));
      }
      const found = [];
      await inParts({ pour }, length, async (xml, above) => {
        expect(xml).toMatch(/^<worksheet><sheetData>(<row [^>]*(\/>|>猫<\/row>))*<\/sheetData>/);
        for (const [, n] of xml.matchAll(/ r="(\d+)"/g)) found.push(above + Number(n));
      });
      expect(found).toEqual(given);
    });
    await fc.assert(property, fuzz);
  });

  /** Changes the size that the archive's directory gives for the sheet. */
  function claiming(file, bytes) {
    const copy = Buffer.from(file);
    for (const [at, offset] of [
      [copy.indexOf("xl/worksheets/0.xml"), 8],
      [copy.lastIndexOf("xl/worksheets/0.xml"), 22],
    ])
      copy.writeUInt32LE(bytes, at - offset);
    return copy;
  }

  test("that is a zip bomb is refused, whether or not it owns up to its size", async () => {
    const padded = workbook({ Pets: PETS }, " ".repeat(2 ** 20));
    expect(await codeFor(workbook({ Pets: PETS }, " ".repeat(100_000)))).toBe("none");
    expect(await codeFor(padded)).toBe("workbook-damaged");
    expect(await codeFor(claiming(padded, 400 * 2 ** 20 + 1))).toBe("zip-too-large");
    expect(await codeFor(claiming(padded, 5000))).toBe("zip-damaged");
    expect(await codeFor(Buffer.concat([padded, Buffer.alloc(50 * 2 ** 20)]))).toBe(
      "table-too-large",
    );
  });

  test(
    "with anything in its sheet never fails in a way that cannot be explained",
    patience,
    async () => {
      const cell = fc.oneof(
        fc.constantFrom(null, true, "", "NA", "Total", "1,5", { error: "#N/A" }),
        fc.double({ noNaN: true }),
        fc.record({ day: fc.double({ noNaN: true }) }),
        fc.stringMatching(/^[a-c ]{0,3}$/),
      );
      const tail = fc.constantFrom(
        "",
        "",
        "",
        "<row>",
        '<row r="1"/>',
        "<row><c><v>1</v></c></row>",
      );
      const sheet = fc.array(fc.array(cell, { maxLength: 4 }), { maxLength: 6 });
      const property = fc.asyncProperty(sheet, tail, async (rows, more) => {
        expect(await codeFor(workbook({ S: rows }, more))).not.toBe("unexpected");
      });
      await fc.assert(property, { ...fuzz, numRuns: fuzz.numRuns / 5 });
    },
  );
});

test("an archive, as Kaggle packs one, opens at its largest table", async () => {
  const table = (rows) => Buffer.from(`x,y\n${lines(rows, (i) => `${i}.5,${i * i}.5`)}`);
  const file = zipSync({ "test.csv": table(5), "train.csv": table(9), "a.png": table(50) });
  expect((await readPacked(file)).targets).toHaveLength(9);
  expect((await readPacked(file, { sheet: "test.csv" })).targets).toHaveLength(5);
  expect(await codeFor(zipSync({ "a.png": table(5) }))).toBe("table-archive");
  expect(await codeFor(zipSync({ "content.xml": table(5) }))).toBe("table-workbook");
});
