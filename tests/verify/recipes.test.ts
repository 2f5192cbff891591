import { expect, test } from "vitest";
import { report } from "../web/engine";

test("784-128-10 with plain SGD passes 97% of MNIST's test images in five epochs", async () => {
  const link = "#data=mnist&hidden=128&activation=relu&optimizer=sgd&lr=0.1&batch=32";
  const { test: tested } = await report(link, 5);
  expect(tested.count).toBe(10_000);
  expect(tested.accuracy).toBeGreaterThanOrEqual(0.97);
});

test("50 units with He weights and small batches reach the published figures", async () => {
  const { train, test: tested } = await report("preset=digits-50");
  expect(train.accuracy).toBeGreaterThanOrEqual(0.9987);
  expect(tested.accuracy).toBeGreaterThanOrEqual(0.9711);
});

test("the same as published, with full batches, reaches only about 80%", async () => {
  const { train, test: tested } = await report("preset=digits-full-batch");
  for (const { accuracy } of [train, tested]) expect(Math.abs(accuracy - 0.8)).toBeLessThan(0.03);
});

test("the autoencoder's two units beat two principal components by a tenth", async () => {
  const { test: tested, findings } = await report("preset=autoencoder");
  expect(tested.rmse).toBeLessThan(0.9 * 0.236);
  expect(findings).toEqual([]);
});
