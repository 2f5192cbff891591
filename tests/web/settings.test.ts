import { describe, expect, test } from "vitest";
import { DATA_NAMES } from "../../web/src/experiment/data-sets";
import { restarted, settingsAt, withActions } from "../../web/src/experiment/experiment";
import { readLink } from "../../web/src/experiment/link";
import { adjust, applies, resolve, rowOf } from "../../web/src/experiment/resolve";
import { SETTING_KEYS } from "../../web/src/experiment/settings";
import { settingText } from "../../web/src/i18n/settings";
import { report } from "./engine";
import { refusal } from "./refusal";

describe("settings that make no sense together", () => {
  test.each([
    ["data=wave&loss=cross-entropy", "loss=cross-entropy", "data=wave"],
    ["data=wave&output=softmax", "output=softmax", "data=wave"],
    ["data=moons&loss=absolute", "loss=absolute", "task=classification"],
    ["output=softmax&loss=squared", "loss=squared", "output=softmax"],
    ["output=tanh&loss=cross-entropy", "loss=cross-entropy", "output=tanh"],
    ["optimizer=sgd&momentum=0.9", "momentum=0.9", "optimizer=sgd"],
    ["hidden=4,8&skip=true", "skip=true", "hidden=4,8"],
    ["hidden=4,4,4&activation=relu,tanh", "activation=relu,tanh", "hidden=4,4,4"],
    ["hidden=&dropout=0.5", "dropout=0.5", "hidden="],
    ["patience=5&validation=0", "validation=0", "patience=5"],
    ["data=mnist&features=x,xy", "features=x,xy", "data=mnist"],
    ["data=xor&elastic=0.5", "elastic=0.5", "data=xor"],
    ["lambda=0.1", "lambda=0.1", "penalty=none"],
  ])("%s is refused, and both are named", (link, first, second) => {
    expect(refusal(readLink, link).text).toContain(`${first} does not go with ${second}`);
  });

  test("an activation beside no hidden layer is harmless", () => {
    expect(refusal(readLink, "hidden=&activation=relu&dropout=0").text).toBeUndefined();
  });
});

describe("changing one setting", () => {
  test("a default follows it, and a chosen value stays", () => {
    expect(adjust(resolve({}), { optimizer: "sgd" }).lr).toBe(0.1);
    expect(adjust(resolve({ lr: 0.02 }), { optimizer: "sgd" }).lr).toBe(0.02);
  });

  test("what it leaves without meaning goes back to its default", () => {
    const deep = resolve({ hidden: [4, 4], skip: true, activation: ["relu", "sine"] });
    expect(adjust(deep, { hidden: [4, 5, 6] })).toMatchObject({
      skip: false,
      activation: ["relu", "sine", "sine"],
    });
  });

  test("a key beside a preset changes nothing else that the preset chose", () => {
    const { settings } = readLink("preset=moons&activation=tanh&optimizer=adam").experiment;
    expect(settings).toMatchObject({ activation: ["tanh"], init: "he", lr: 0.1, hidden: [4] });
  });
});

describe("an experiment", () => {
  const point = { kind: "add", x: 1, y: 2, label: 0 };
  const faster = { kind: "settings", patch: { lr: 1 } };
  const edit = { kind: "weight", index: 0, value: 3 };
  const start = { settings: resolve({}), changes: [] };
  const played = withActions(withActions(start, 5, [point, faster]), 9, [edit]);

  test("has the settings of the step that is asked for", () => {
    expect([4, 5].map((step) => settingsAt(played, step).lr)).toEqual([0.01, 1]);
  });

  test("loses its future when its past is edited", () => {
    expect(withActions(played, 7, [point]).changes.map(({ step }) => step)).toEqual([5, 5, 7]);
  });

  test("restarts with its points and latest settings, and without mid-run weight edits", () => {
    const again = restarted(played, 20);
    expect(again.changes).toEqual([{ ...point, step: 0 }]);
    expect(again.settings.lr).toBe(1);
  });

  test("drops its points for another data set", () => {
    expect(restarted(played, 20, { data: "xor" }).changes).toEqual([]);
  });
});

test("every choice has a name", () => {
  for (const key of SETTING_KEYS) {
    const { expected } = rowOf(key).field.item ?? rowOf(key).field;
    if (expected.kind !== "choice") continue;
    expect(Object.keys(settingText()[key].options)).toEqual(
      expect.arrayContaining([...expected.options]),
    );
  }
});

test("every choice that the page offers trains, and changes the run", async () => {
  for (const data of ["spiral", "wave"]) {
    const base = `data=${data}&stop=3&period=1&schedule=step&penalty=l2`;
    const { settings } = readLink(base).experiment;
    for (const key of ["activation", "init", "loss", "optimizer", "penalty", "scaling"]) {
      const row = rowOf(key);
      const { options } = (row.field.item ?? row.field).expected;
      const offered = options.filter((option) => !row.clash?.(row.field.read(option), settings));
      expect(applies(key, settings)).toBe(true);
      const reports = await Promise.all(offered.map((each) => report(`${base}&${key}=${each}`)));
      expect(reports.map(({ epoch }) => epoch)).toEqual(offered.map(() => 3));
      expect(new Set(reports.map((each) => each.fingerprint)).size).toBe(offered.length);
    }
  }
});

test("every built-in data set opens with its defaults", async () => {
  const imported = ["mnist", "images", "table"];
  for (const data of DATA_NAMES.filter((name) => !imported.includes(name))) {
    expect((await report(`data=${data}`, 1)).fingerprint).toMatch(/^[0-9a-f]{8}$/);
  }
});

test("the first visit's network works on at least 19 seeds in 20", async () => {
  const seeds = Array.from({ length: 20 }, (_, i) => i + 1);
  const reports = await Promise.all(seeds.map((seed) => report(`seed=${seed}`, 100)));
  expect(reports.filter((each) => each.test.accuracy >= 0.97).length).toBeGreaterThanOrEqual(19);
});
