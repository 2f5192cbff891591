import { expect, test } from "vitest";
import { miniatureOf } from "../../web/src/engine/miniature";
import { runTrial } from "../../web/src/engine/trial";
import {
  baseOf,
  differingKeys,
  linkOf,
  pinnedRuns,
  suggestedValues,
  sweepableKeys,
  sweptRuns,
  writePins,
} from "../../web/src/experiment/comparison";
import { readLink, writeLink } from "../../web/src/experiment/link";
import { spacingOf } from "../../web/src/plots/sweep";
import { engine, play, report } from "./engine";
import { dataFor } from "./models";
import { refusal } from "./refusal";

function runsOf(keys) {
  const { view, experiment } = readLink(`#${keys}`);
  return sweptRuns(view, baseOf(view, experiment));
}

test("a sweep varies one setting and the seed, and nothing about the data", () => {
  const runs = runsOf("seed=7&dataSeed=3&sweep=lr&values=0.1, 0.3；1&seeds=2");
  const settings = runs.flat().map(({ experiment }) => experiment.settings);
  expect(settings.map(({ lr, seed }) => `${lr} ${seed}`)).toEqual([
    "0.1 7",
    "0.1 8",
    "0.3 7",
    "0.3 8",
    "1 7",
    "1 8",
  ]);
  expect(differingKeys(runs.flat())).toEqual(["seed", "lr"]);
});

test("commas stay inside a swept list of widths, and 0 means no hidden layer", () => {
  const runs = runsOf("sweep=hidden&values=0; 4; 8,8");
  expect(runs.map(([{ experiment }]) => experiment.settings.hidden)).toEqual([[], [4], [8, 8]]);
});

test.each(["", "data=sine", "data=mnist", "optimizer=momentum&schedule=step&patience=5"])(
  "every setting's suggested values can be swept, starting from “%s”",
  (keys) => {
    const { settings } = readLink(`#${keys}`).experiment;
    for (const key of sweepableKeys(settings)) {
      const runs = runsOf(`${keys}&sweep=${key}&values=${suggestedValues(key, settings)}&seeds=1`);
      expect(differingKeys(runs.flat())).toContain(key);
    }
  },
);

test("a bad sweep says what is wrong with it", () => {
  expect(refusal(runsOf, "sweep=colour&values=1").text).toContain("colour");
  expect(refusal(runsOf, "sweep=lr&values=fast").text).toContain("fast");
  expect(refusal(runsOf, "sweep=lr&values=").text).toContain("from 1 to 10");
  expect(refusal(runsOf, "sweep=momentum&values=0.5").text).toContain("optimizer=adam");
});

test("pinned runs come back from a link, changes and all", () => {
  const work = readLink("#data=xor");
  const changes = [{ kind: "settings", step: 5, patch: { lr: 0.5 } }];
  const pinned = [
    { experiment: { ...work.experiment, changes }, moment: { epoch: 9, batch: 2 } },
    { experiment: readLink("#hidden=3").experiment, moment: { epoch: 4, batch: 0 } },
  ];
  const link = writeLink({
    ...work,
    view: { ...work.view, pins: writePins([...pinned, pinned[0]]) },
  });
  expect(pinnedRuns(readLink(link).view)).toEqual(pinned);
});

test("a trial is the very run that its link opens", async () => {
  const [[entry]] = runsOf("stop=100&sweep=batch&values=7");
  const result = await runTrial(engine, { ...entry, assets: new Map() });
  const opened = await report(linkOf(entry));
  expect([result.fingerprint, result.quality]).toEqual([opened.fingerprint, opened.test.accuracy]);
});

test("a trial that diverges ends on the same weights as its link", async () => {
  const [[entry]] = runsOf("data=plane&hidden=&optimizer=sgd&batch=full&sweep=lr&values=2.5");
  const result = await runTrial(engine, { ...entry, assets: new Map() });
  const opened = await report(linkOf(entry));
  expect(result.epoch).toBeGreaterThan(32); // where a trial's history has thinned
  expect([result.hasDiverged, result.fingerprint]).toEqual([true, opened.fingerprint]);
});

test("a sweep's values may have decimal commas", () => {
  const runs = runsOf("sweep=lr&values=0,01; 0,1");
  expect(runs.map(([{ experiment }]) => experiment.settings.lr)).toEqual([0.01, 0.1]);
});

test("a sweep keeps a unit that was switched off, unless it changes the network's shape", () => {
  const off = { kind: "unit", layer: 0, unit: 1, on: false };
  const changesIn = (keys) => {
    const { view, experiment } = readLink(`#${keys}&seeds=2`);
    const base = baseOf(view, { ...experiment, changes: [{ ...off, step: 40 }] });
    return sweptRuns(view, base)[0][1].experiment.changes;
  };
  expect(changesIn("sweep=lr&values=0.1")).toEqual([{ ...off, step: 0 }]);
  expect(changesIn("sweep=hidden&values=1")).toEqual([]);
});

test("two settings give every pair of values, a row for each value of the second", () => {
  const runs = runsOf("sweep=lr&values=0.1;0.10;1&sweep2=hidden&values2=2;3,3&seeds=2");
  const pairs = runs.map(
    ([{ experiment }]) => `${experiment.settings.lr} ${experiment.settings.hidden}`,
  );
  expect(pairs).toEqual(["0.1 2", "1 2", "0.1 3,3", "1 3,3"]);
});

test("a sweep of two settings is refused if they are one, or make over 500 runs", () => {
  const ten = "1;2;3;4;5;6;7;8;9;10";
  const grid = `sweep=lr&values=${ten}&sweep2=batch&values2=${ten}`;
  expect(runsOf(`${grid}&seeds=5`).flat()).toHaveLength(500);
  expect(refusal(runsOf, `${grid}&seeds=6`).text).toContain("600 runs");
  expect(refusal(runsOf, "sweep=lr&values=1&sweep2=lr&values2=2").text).toContain("twice");
});

test.each([
  [[0.001, 0.01, 0.1, 1, 10], true, [0, 0.25, 0.5, 0.75, 1]],
  [[16, 1, 4], true, [1, 0, 0.5]],
  [[0, 0.001, 0.01, 0.1, 1], true, [0, 0.25, 0.5, 0.75, 1]],
  [[0, 0.1, 0.2, 0.4], false, [0, 0.25, 0.5, 1]],
  [[10, 40, 70, 100], false, [0, 1 / 3, 2 / 3, 1]],
  [[-1, 0.1, 1, 10], false, [0, 0.1, 2 / 11, 1]],
  [[2, 64, undefined], false, [0, 0.5, 1]],
  [[3], false, [0.5]],
])("the values %j are on a logarithmic axis: %s", (values, isLog, places) => {
  expect(spacingOf(values)).toEqual({ isLog, places: places.map((at) => expect.closeTo(at, 9)) });
});

test("a trial's training figures are its link's, and its small picture classes its points as well", async () => {
  const [[entry]] = runsOf("stop=200&noise=0.05&sweep=subset&values=60");
  const { train, trainCount, miniature } = await runTrial(engine, { ...entry, assets: new Map() });
  const opened = await report(linkOf(entry));
  expect({ count: trainCount, loss: train.loss, accuracy: train.quality }).toEqual(opened.train);
  const { field, points } = miniature;
  const cell = (share) => Math.round(share * (field.width - 1));
  const classes = points.map(([x, y]) =>
    Number(field.values[cell(y) * field.width + cell(x)] > 0.5),
  );
  // The nearest cell may lie across the boundary from a point that is close to it.
  expect(points.filter(([, , label], i) => label !== classes[i]).length).toBeLessThan(3);
  expect(new Set(classes).size).toBe(2);
});

test("a table's small picture is of the columns that the view plots", async () => {
  const work = dataFor("kind");
  const session = await play(work, 1);
  const acrossAndUp = (across, up) =>
    miniatureOf(session, { ...work.view, across, up }).points.map(([x, y]) => [x, y]);
  const [firsts, lasts] = [acrossAndUp(0, 1), acrossAndUp(3, 2)];
  expect(acrossAndUp(3, 0)).toEqual(lasts.map(([x], i) => [x, firsts[i][0]]));
  expect(lasts).not.toEqual(firsts);
  session.close();
});
