import { mean, range, sum } from "d3-array";
import { describe, expect, test } from "vitest";
import { finish } from "../../web/src/engine/evaluation";
import { predictionsOf } from "../../web/src/engine/queries/exports";
import { readLink } from "../../web/src/experiment/link";
import { examplesCsv } from "../../web/src/io/csv";
import { namesOf } from "../../web/src/io/names";
import { play, report } from "./engine";
import { refusal } from "./refusal";

// The code is x₁ + x₂, and each output is half of it: (1, 3) comes back as (2, 2), and (0, 0) as it is.
const HALVES =
  "data=rows&task=autoencoder&rows=1,3;0,0&hidden=1&activation=linear&weights=1,1,0,0.5,0.5,0,0";
const SMALL = "data=mnist&task=autoencoder&subset=500&testSubset=100&hidden=16,2,16";

describe("an autoencoder", () => {
  test("is scored over every input at once, as by hand", async () => {
    const { train, outputs } = await report(HALVES, 0);
    expect(outputs).toEqual([
      [2, 2],
      [0, 0],
    ]);
    // The errors are 1, −1, 0 and 0. About their means, the inputs' squares add up to 0.5 + 4.5.
    const figures = { count: 2, loss: 0.5, rmse: Math.sqrt(2 / 4), mae: 0.5, r2: 1 - 2 / 5 };
    for (const [name, value] of Object.entries(figures)) expect(train[name]).toBeCloseTo(value, 6);
  });

  test("lists each row's error in place of a prediction", async () => {
    const session = await play(HALVES, 0);
    const made = finish(predictionsOf(session));
    const lines = examplesCsv(made, namesOf(made, new Map()), true).join("").trim().split("\n");
    expect(lines.map((line) => line.split(",").at(-1))).toEqual(["rmse", "1", "0"]);
    session.close();
  });

  test("of linear units keeps what the first principal component does", async () => {
    const link = "data=gauss&task=autoencoder&hidden=1&activation=linear&test=0&batch=full";
    const session = await play(link, 0);
    const [xs, ys] = [0, 1].map((column) => {
      const values = [...session.core.columnOf(session.run, column)];
      return values.map((value) => value - mean(values));
    });
    session.close();
    const dot = (a, b) => sum(a, (value, i) => value * b[i]);
    const correlation = dot(xs, ys) / Math.sqrt(dot(xs, xs) * dot(ys, ys));
    // Two standardised columns have components of variance 1 ± that.
    expect((await report(link, 2000)).train.r2).toBeCloseTo((1 + Math.abs(correlation)) / 2, 4);
  });

  test.each(["", "&skip=true&hidden=8,8,2,2,8", "&hidden=2"])(
    "gives the same images whole, in halves and from the pad, with pixels from 0 to 1 (%s)",
    async (more) => {
      const link = more ? SMALL.replace("&hidden=16,2,16", more) : SMALL;
      const session = await play(link, 2);
      const { core, run } = session;
      const rows = run.rowsOf("test");
      const { codes, outputs } = core.reconstructRows(run, rows);
      expect(core.encodeRows(run, rows)).toEqual(codes);
      expect(core.decodeCodes(run, codes)).toEqual(outputs);
      const alone = core.reconstructImage(run, core.imageAt(run, rows[0]));
      for (const i of range(784)) expect(alone.outputs[i]).toBeCloseTo(outputs[i], 5);

      const pixels = [...rows].flatMap((row) => [...core.imageAt(run, row)]);
      const rmse = Math.sqrt(mean(pixels, (shade, i) => (shade / 255 - outputs[i]) ** 2));
      expect((await report(link, 2)).test.rmse).toBeCloseTo(rmse, 6);
      session.close();
    },
  );

  test.each([SMALL, `${SMALL}&loss=cross-entropy`, "data=moons&task=autoencoder"])(
    "passes the gradient check: %s",
    async (link) => {
      const session = await play(link, 1);
      const checks = session.core.checkGradient(session.run);
      expect(checks.map(({ agrees, compared }) => agrees && compared > 0)).toEqual([
        true,
        true,
        true,
        true,
      ]);
      session.close();
    },
  );

  test.each([
    ["data=sine&task=autoencoder", "data=sine"],
    ["data=moons&task=regression", "data=moons"],
    ["data=moons&task=autoencoder&features=x,y,xy", "task=autoencoder"],
    ["data=moons&task=autoencoder&loss=cross-entropy", "task=autoencoder"],
    ["data=mnist&task=autoencoder&output=softmax", "task=autoencoder"],
  ])("refuses %s", (link, cause) => {
    expect(refusal(readLink, link).text).toContain(`does not go with ${cause}`);
  });
});
