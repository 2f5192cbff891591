// The figures of docs/recipes.md, apart from those on MNIST, which take longer.
import { expect, test } from "vitest";
import { report } from "./engine";

test("one neuron gives 2.3", async () => {
  expect((await report("preset=neuron")).outputs[0][0]).toBeCloseTo(2.3, 5);
});

test("a layer gives the three rows of its matrix product", async () => {
  const published = [4.8, 1.21, 2.385, 8.9, -1.81, 0.2, 1.41, 1.051, 0.026];
  const { outputs } = await report("preset=layer");
  expect(outputs.flat()).toEqual(published.map((value) => expect.closeTo(value, 5)));
});

test("one example is overfitted to about the published error", async () => {
  const { epoch, train } = await report("preset=overfit-one");
  expect(epoch).toBe(90);
  expect(train.loss).toBeGreaterThan(0.003);
  expect(train.loss).toBeLessThan(0.005);
});

test("noise is memorised, and fresh noise is guessed at chance", async () => {
  const { train, test: fresh } = await report("preset=memorise-noise");
  expect(train.accuracy).toBe(1);
  expect(fresh.count).toBe(100);
  expect(fresh.accuracy).toBeLessThan(0.2);
});

test("at the published rate the outputs saturate, and next to nothing is learnt", async () => {
  expect((await report("preset=saturated")).train.accuracy).toBeLessThanOrEqual(0.23);
});

test("the moons pass 97% on the chosen seed, and many other seeds stall", async () => {
  expect((await report("preset=moons")).test.accuracy).toBeGreaterThanOrEqual(0.97);
  const seeds = Array.from({ length: 20 }, (_, i) => i + 1);
  const reports = await Promise.all(seeds.map((seed) => report(`preset=moons&seed=${seed}`)));
  expect(reports.filter((each) => each.test.accuracy < 0.92).length).toBeGreaterThan(10);
});

test("the wave is followed with scaling and tanh, and not as published", async () => {
  const [fitted, stuck] = [await report("preset=wave"), await report("preset=wave-stuck")];
  expect(Math.max(fitted.train.rmse, fitted.test.rmse)).toBeLessThanOrEqual(0.11);
  expect(stuck.train.rmse).toBeGreaterThan(0.5);
});
