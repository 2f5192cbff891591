// The command's figures, and the contours that the page draws from them, against NumPy.
import { execFileSync } from "node:child_process";
import { cross, max, quantile } from "d3-array";
import { expect, test } from "vitest";
import { isOnFrame, spotIn } from "../../web/src/plots/landscape/contours";
import { reliefOf } from "../../web/src/plots/landscape/relief";
import { glassnet } from "../web/command";
import { play } from "../web/engine";

async function runForPython(link, steps) {
  const session = await play(link, 0);
  const { core, run, settings } = session;
  const [rows, targets] = [[...run.rowsOf("train")], core.targetsOf(run)];
  const inputs = rows.map((row) => [...core.rowOf(run, row)]);
  const path = steps.map((step) => {
    session.playTo({ step });
    return [...run.parameters().subarray(0, run.parameterCount())];
  });
  session.close();
  const labels = rows.map((row) => targets[row]);
  return { inputs, labels, path, hidden: settings.hidden, norm: settings.norm[0] };
}

test.each([
  ["the path's plane", "", undefined],
  ["a weight and a bias", "", [3, 90]],
  ["layer normalisation", "&norm=layer", undefined],
  ["batch normalisation", "&norm=batch", undefined],
])("the landscape agrees with NumPy: %s", async (name, keys, parameters) => {
  const link = `#data=moons&scaling=none&epoch=40${keys}`;
  const options = parameters ? ["--parameters", parameters.join()] : [];
  const ours = JSON.parse(glassnet("landscape", link, "--as-batch", ...options).stdout);
  const { across, up } = ours;
  const grid = cross(up, across, (y, x) => [x, y]);
  const { levels, outlines } = reliefOf(Float64Array.from(ours.loss.flat()), across.length, 128);
  const frame = [across[0], across.at(-1), up[0], up.at(-1)];
  const onContours = outlines.flatMap((rings, band) =>
    rings
      .flat()
      .filter((share, i) => i % 4 === 0 && isOnFrame(...share))
      .map((share) => ({ level: levels[band], place: Object.values(spotIn(frame, share)) })),
  );
  const places = [...grid, ...onContours.map(({ place }) => place)];
  const run = { ...(await runForPython(link, ours.steps)), places, parameters: parameters ?? null };
  const theirs = JSON.parse(
    execFileSync(process.env.GLASSNET_PYTHON, ["tests/python/landscape_reference.py"], {
      input: JSON.stringify(run),
      env: { ...process.env, OMP_NUM_THREADS: "1" },
    }),
  );

  const errorsOf = (values, first) =>
    values.map((v, i) => Math.abs(v / theirs.losses[first + i] - 1));
  const gridError = max(errorsOf(ours.loss.flat(), 0));
  const contourErrors = errorsOf(
    onContours.map(({ level }) => level),
    grid.length,
  );
  console.log(
    name,
    gridError,
    quantile(contourErrors, 0.95),
    max(contourErrors),
    contourErrors.length,
  );
  expect(gridError).toBeLessThan(1e-3);
  expect(contourErrors.length).toBeGreaterThan(100);
  expect(quantile(contourErrors, 0.95)).toBeLessThan(0.01);
  const near = (values, digits) => values.map((value) => expect.closeTo(value, digits));
  expect(ours.path).toEqual(theirs.path.map((place) => near(place, 3)));
  expect(ours.explained ?? []).toEqual(near(theirs.explained, 5));
});
