import { expect, test } from "vitest";
import { answerFor, readerFor } from "../../web/src/engine/digits/reading";
import { imageModelOf, shuffled } from "../../web/src/engine/pixel-order";
import { readLink } from "../../web/src/experiment/link";
import { play, report } from "./engine";

const RUN = "#data=mnist&subset=2000&testSubset=1000&hidden=32&lr=0.01&epoch=3";

test("the shuffle is NumPy's RandomState(784).permutation(784), whatever the seeds", async () => {
  const { core, run } = await play(`${RUN}&permute=true&seed=5&dataSeed=6`, 0);
  const order = core.encoderOf(run).pixelOrder;
  expect([...order.subarray(0, 6)]).toEqual([124, 90, 280, 353, 270, 634]);
  expect([...order.toSorted()]).toEqual([...Array(784).keys()]);
});

test.each(["", "&affine=0.5&elastic=0.5"])("shuffled pixels are learnt as well%s", async (more) => {
  const [plain, permuted] = [await report(RUN + more), await report(`${RUN + more}&permute=true`)];
  expect(permuted.fingerprint).not.toBe(plain.fingerprint);
  expect(plain.test.accuracy).toBeGreaterThan(0.8);
  expect(Math.abs(permuted.test.accuracy - plain.test.accuracy)).toBeLessThan(0.04);
});

test("the trained weights need shuffled images, and the pad's copy takes ordinary ones", async () => {
  const session = await play(`${RUN}&permute=true`);
  const { core, run } = session;
  const { pixelOrder } = core.encoderOf(run);
  const trained = readerFor(core, {
    architecture: run.architecture(),
    parameters: run.parameters(),
  });
  const copy = readerFor(core, imageModelOf(session));
  const targets = core.targetsOf(run);
  const rows = run.rowsOf("test").subarray(0, 200);
  const right = (read) =>
    rows.filter((row) => read(core.imageAt(run, row)).label === targets[row]).length;
  const withShuffle = right((image) => answerFor(trained, shuffled(image, pixelOrder)));
  expect(withShuffle).toBeGreaterThan(160);
  expect(right((image) => answerFor(copy, image))).toBe(withShuffle);
  expect(right((image) => answerFor(trained, image))).toBeLessThan(60);
});

test("only images can be shuffled", () => {
  expect(() => readLink("#data=moons&permute=true")).toThrow("conflict");
});
