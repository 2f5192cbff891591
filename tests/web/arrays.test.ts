import { readFileSync } from "node:fs";
import fc from "fast-check";
import { strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { codeOf } from "../../web/src/i18n/problems";
import { readArrays } from "../../web/src/io/arrays";
import { listZip, openZip } from "../../web/src/io/zip";
import { fuzz, patience } from "./fuzzing";

const npz = new Uint8Array(readFileSync("tests/fixtures/arrays.npz"));
const npys = unzipSync(npz);
const file = (bytes, name = "a.npz") => new File([bytes], name);
const codeFrom = (promise) => promise.then(() => "taken", codeOf);
const counting = [...Array(24).keys()];

describe("NumPy's files", () => {
  test("every type of number, in either order, reads as NumPy wrote it", async () => {
    const { numbers, texts, unread } = await readArrays(file(npz));
    for (const name of "u1 i1 u2 i2 u4 i4 u8 i8 f2 f4 f8 fortran".split(" ")) {
      const { shape, values } = numbers.get(name);
      expect([name, shape, [...values]]).toEqual([name, [2, 3, 4], counting]);
    }
    expect([...numbers.get("odd").values]).toEqual(counting.map((n) => n % 2));
    expect([...numbers.get("halves").values]).toEqual([-0.5, 65504, 2 ** -24]);
    expect(numbers.get("scalar")).toEqual({ shape: [], type: "i8", values: Float64Array.of(-7) });
    expect(texts.get("names")).toEqual(["cat", "山"]);
    expect(Object.fromEntries(unread)).toEqual({ pickled: "|O", big_endian: ">f4" });
  });

  test("a lone array has its file's name, and one of no use says why", async () => {
    const { numbers } = await readArrays(file(npys["f4.npy"], "W1.npy"));
    expect([...numbers.keys()]).toEqual(["W1"]);
    expect(await codeFrom(readArrays(file(npys["pickled.npy"])))).toBe("array-type");
    expect(await codeFrom(readArrays(file(npys["names.npy"])))).toBe("no-arrays");
    expect(await codeFrom(readArrays(file(npys["f4.npy"].slice(0, -4))))).toBe("array-damaged");
  });

  test("a damaged array is whole or refused by name", patience, async () => {
    const edits = fc.array(fc.tuple(fc.nat(90), fc.constantFrom(...strToU8("019-,()' <U\0"))));
    const property = fc.asyncProperty(
      fc.constantFrom(...Object.values(npys)),
      edits,
      async (npy, changes) => {
        const bytes = npy.slice();
        for (const [at, byte] of changes.slice(0, 3)) bytes[at] = byte;
        const read = await readArrays(file(bytes)).catch(codeOf);
        expect(read).not.toBe("unexpected");
        for (const { shape, values } of read.numbers?.values() ?? [])
          expect(values.length).toBe(shape.reduce((a, b) => a * b, 1));
      },
    );
    await fc.assert(property, fuzz);
  });
});

describe("zip archives", () => {
  const zeros = zipSync({ "zeros.npy": new Uint8Array(2 ** 21) });

  test("the limit counts what is unpacked", async () => {
    expect((await (await openZip(file(zeros), 2))[0].read()).length).toBe(2 ** 21);
    expect(await codeFrom(openZip(file(zeros), 1.99))).toBe("zip-too-large");
  });

  test("a member that is larger than it claims is stopped", async () => {
    const bomb = Buffer.from(zeros);
    bomb.writeUInt32LE(100, 22);
    bomb.writeUInt32LE(100, bomb.lastIndexOf("PK\x01\x02") + 24);
    const [member] = await openZip(file(bomb), 1);
    expect(await codeFrom(member.read())).toBe("zip-damaged");
  });

  test("names from Chinese Windows are read, and folders and macOS's extras left out", async () => {
    const packed = Buffer.from(
      zipSync({ "a/": {}, "WXYZ.txt": strToU8("hi"), "__MACOSX/._x": strToU8("") }),
    );
    const gbk = packed.toString("latin1").replaceAll("WXYZ", "\xd5\xc5\xc8\xfd");
    const members = await listZip(file(Buffer.from(gbk, "latin1")));
    expect(members.map(({ name }) => name)).toEqual(["张三.txt"]);
  });

  test("a changed byte never changes what is read", patience, async () => {
    const packed = zipSync({ "f4.npy": npys["f4.npy"] });
    const property = fc.asyncProperty(fc.nat(packed.length - 1), fc.nat(255), async (at, byte) => {
      const read = await readArrays(file(packed.with(at, byte))).catch(codeOf);
      expect(read).not.toBe("unexpected");
      for (const { values } of read.numbers?.values() ?? []) expect([...values]).toEqual(counting);
    });
    await fc.assert(property, fuzz);
  });
});
