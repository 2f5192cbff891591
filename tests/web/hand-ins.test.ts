// Single runs, handed in as version 1 did. homework.test.ts has whole lessons.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { restarted, withActions } from "../../web/src/experiment/experiment";
import { assetsFrom } from "../../web/src/experiment/hash";
import { readLink, writeLink } from "../../web/src/experiment/link";
import { adjust, applies, difference, resolve } from "../../web/src/experiment/resolve";
import { packTable } from "../../web/src/experiment/table";
import { DEFAULT_VIEW } from "../../web/src/experiment/view";
import { ENGINE, workFrom } from "../../web/src/experiment/work";
import { COURSE } from "../../web/src/lessons/course";
import { findLinks } from "../../web/src/lessons/finding";
import { isPass } from "../../web/src/lessons/reasons";
import { Rules } from "../../web/src/lessons/rules";
import { readLesson } from "../../web/src/lessons/sharing";
import { verdictsCsv } from "../../web/src/lessons/verdict-table";
import { attempt, verdictsOn } from "./lesson-runs";

const goal = { conditions: [{ figure: "testAccuracy", atLeast: 0.95 }], epochs: 60 };
const circle = {
  id: "1",
  title: {},
  experiment: "data=circle&hidden=1",
  controls: ["hidden", "lr"],
  goal,
};
const xor = { ...circle, id: "2", experiment: "data=xor&hidden=1" };
const lesson = { id: "a", title: {}, steps: [circle, xor] };

const solved = (await attempt(circle, { hidden: [6] })).work;
const handIn = (work, student = "A", step = circle) =>
  writeLink({
    ...work,
    view: { ...DEFAULT_VIEW, student, handIn: `${step.id}-${new Rules(step).id}` },
  });
async function check(link, against = lesson) {
  const [{ from, step, ...rest }] = await verdictsOn(against, link);
  return { ...rest, name: from.name, step: step + 1, passes: isPass(rest.reason) };
}

const withSettings = (patch) => ({
  ...solved,
  experiment: { changes: [], settings: adjust(solved.experiment.settings, patch) },
});
const withChanges = (...changes) => ({ ...solved, experiment: { ...solved.experiment, changes } });

test("an honest hand-in passes, with the figures of the replay", async () => {
  const verdict = await check(handIn(solved, "  李 雷\n"));
  expect(verdict).toMatchObject({ name: "李 雷", step: 1, passes: true, reason: { code: "met" } });
  expect(verdict.replay).toMatchObject({ epoch: 60, fingerprint: solved.fingerprint });
});

describe("a doctored hand-in fails, with its reason", () => {
  const locked = (key, isAtStart = true) => ({ code: "locked-setting", key, isAtStart });
  const patches = [
    { data: "gauss" },
    { seed: 2 },
    { dataSeed: 1 },
    { noise: 0 },
    { test: 1 },
    { count: 200_000 },
    { features: ["x2", "y2"] },
    { weights: [1, 2, 3] },
    { from: "0123456789abcdef" },
    { stop: 1000 },
  ];
  const future = 10 ** 9;
  const cases = [
    ...patches.map((patch) => [
      JSON.stringify(patch),
      withSettings(patch),
      locked(Object.keys(patch)[0]),
    ]),
    [
      "a locked setting changed in mid-run, and changed back",
      withChanges(
        { step: 5, kind: "settings", patch: { batch: 4 } },
        { step: 9, kind: "settings", patch: { batch: 32 } },
      ),
      locked("batch", false),
    ],
    [
      "a locked setting changed in the future",
      withChanges({ step: future, kind: "settings", patch: { batch: 4 } }),
      locked("batch", false),
    ],
    [
      "an added point",
      withChanges({ step: 0, kind: "add", x: 1, y: 1, label: 0 }),
      { code: "locked-points" },
    ],
    [
      "an erased point",
      withChanges({ step: 700, kind: "erase", index: 3, added: false }),
      { code: "locked-points" },
    ],
    [
      "an edited weight",
      withChanges({ step: 3, kind: "weight", index: 0, value: 1 }),
      { code: "locked-weights" },
    ],
    [
      "a unit switched off in the future",
      withChanges({ step: future, kind: "unit", layer: 0, unit: 0, on: false }),
      { code: "locked-weights" },
    ],
    [
      "one batch too many",
      { ...solved, moment: { epoch: 60, batch: 1 } },
      { code: "too-many-epochs", limit: 60 },
    ],
    [
      "ten million epochs",
      { ...solved, moment: { epoch: 10 ** 7, batch: 0 } },
      { code: "too-many-epochs", limit: 60 },
    ],
    ["a huge network", withSettings({ hidden: [2048, 2048] }), { code: "too-heavy" }],
    [
      "a flood of permitted changes",
      withChanges(
        ...Array.from({ length: 20_000 }, (_, step) => ({
          step,
          kind: "settings",
          patch: { lr: 0.01 },
        })),
      ),
      { code: "too-heavy" },
    ],
    ["a good run's fingerprint on a bad run", withSettings({ hidden: [1] }), { code: "not-met" }],
    ["another run than the one it names", withSettings({ hidden: [8] }), { code: "altered" }],
    ["no fingerprint", { ...solved, fingerprint: undefined }, { code: "altered" }],
    [
      "a bad run that claims another engine",
      { ...withSettings({ hidden: [1] }), engine: ENGINE + 1 },
      { code: "other-version" },
    ],
  ];
  test.each(cases)("%s", async (_, work, reason) => {
    expect(await check(handIn(work))).toMatchObject({ name: "A", passes: false, reason });
  });

  test("one step's run under another's name", async () => {
    const verdict = await check(handIn(solved, "A", xor));
    expect(verdict).toMatchObject({ step: 2, passes: false, reason: locked("data") });
  });

  test.each([
    ["other-lesson", handIn(solved, "A", { ...circle, experiment: "data=spiral" })],
    ["not-a-hand-in", writeLink(solved)],
    ["unreadable", handIn(solved).slice(0, -12)],
    ["unreadable", handIn(solved).replace("lr=", "rate=")],
  ])("%s", async (code, link) => {
    expect(await check(link)).toMatchObject({ passes: false, reason: { code } });
  });
});

test.each([
  [1, "altered"],
  [ENGINE + 1, "other-version"],
])("naming engine %i does not turn an altered run into a pass", async (engine, code) => {
  const verdict = await check(handIn({ ...withSettings({ hidden: [8] }), engine }));
  expect(verdict).toMatchObject({ passes: false, reason: { code } });
});

const frozen = (name) => readFileSync(`tests/fixtures/format-1/${name}`, "utf8");

test("hand-ins to the first course pass, on the step that they answered", async () => {
  for (const line of frozen("course-hand-ins.txt").trim().split("\n")) {
    const [name, id, link] = line.split(" ");
    const { step, passes } = await check(link, COURSE[name]);
    expect([name, COURSE[name].steps[step - 1]?.id, passes]).toEqual([name, id, true]);
  }
});

test("a version 1 lesson keeps its verdicts as its steps are moved or deleted", async () => {
  const file = JSON.parse(frozen("circle.lesson.json"));
  const inEditor = readLesson(JSON.stringify(file));
  const outcomes = async (edited) =>
    (await verdictsOn(edited, frozen("circle-hand-ins.txt"))).map(
      ({ step, reason }) => `${reason.code} ${edited.steps[step]?.title.en ?? ""}`,
    );
  const all = ["met More units", "met Better inputs", "met Quadrants"];
  expect(await outcomes({ ...inEditor, steps: inEditor.steps.toReversed() })).toEqual(all);
  const byHand = { ...file, steps: [1, 0, 2].map((i) => file.steps[i]) };
  expect(await outcomes(readLesson(JSON.stringify(byHand)))).toEqual(all);
  expect(await outcomes({ ...inEditor, steps: inEditor.steps.slice(1) })).toEqual(
    all.with(0, "other-lesson "),
  );
});

test("a goal that was edited by hand, and so has no past, holds as it is now", async () => {
  const stricter = { ...goal, conditions: [...goal.conditions, { figure: "units", atMost: 4 }] };
  const edited = {
    id: "a",
    title: {},
    steps: [xor, { ...circle, title: { en: "New" }, goal: stricter }],
  };
  expect(await check(handIn(solved), edited)).toMatchObject({
    step: 2,
    reason: { code: "not-met" },
  });
});

test("the teacher's own points must all be there", async () => {
  const points = [0, 1, 2].map((i) => ({ kind: "add", x: 2000 + i, y: 2000, label: 1 }));
  const { experiment, ...rest } = readLink(circle.experiment);
  const link = writeLink({ ...rest, experiment: withActions(experiment, 7, points) });
  const step = { ...circle, experiment: link };
  const { work } = await attempt(step, { hidden: [6] });
  const fewer = { ...work.experiment, changes: work.experiment.changes.slice(1) };
  const judge = (run) => check(handIn(run, "A", step), { title: {}, steps: [step] });
  expect((await judge(work)).reason.code).toBe("met");
  expect((await judge({ ...work, experiment: fewer })).reason.code).toBe("locked-points");
});

test("a table comes from the teacher's lesson, and never from the hand-in", async () => {
  const tableOf = (label) => {
    const values = Float32Array.from({ length: 200 }, (_, i) => Math.sin(i * i));
    const targets = Float32Array.from({ length: 100 }, (_, row) => label(values[2 * row]));
    const columns = ["a", "b"].map((name) => ({ name, categories: [] }));
    const names = { columns, inputs: ["a", "b"], targets: ["c"], classes: ["no", "yes"] };
    return assetsFrom([packTable({ names, values, targets })]);
  };
  const stepOn = (assets) => {
    const settings = resolve({ data: "table", source: [...assets.keys()][0], lr: 0 });
    const easy = { ...goal, conditions: [{ figure: "trainAccuracy", atLeast: 0.95 }] };
    return { ...circle, goal: easy, experiment: writeLink(workFrom(settings, assets), true) };
  };
  const [own, other] = [stepOn(tableOf((a) => Number(a > 0))), stepOn(tableOf(() => 0))];
  const judge = (link) => check(link, { title: {}, steps: [own] });

  const honest = handIn((await attempt(own, { lr: 0.03 })).work, "A", own);
  expect(readLink(honest).assets.size).toBe(0);
  expect((await judge(honest)).passes).toBe(true);
  const swapped = { ...(await attempt(other, { lr: 0.03 })).work, view: readLink(honest).view };
  expect((await judge(writeLink(swapped, true))).reason).toMatchObject({ key: "source" });
});

test("whatever a learner does with the controls in play stays within the rules", () => {
  const options = {
    data: ["moons", "gauss", "spiral", "plane"],
    classes: [2, 3],
    hidden: [[], [1], [3, 3]],
    activation: [["relu"], ["tanh"]],
    init: ["he", "zeros"],
    output: ["auto", "linear"],
    optimizer: ["sgd", "momentum", "adam"],
    lr: [0.01, 0.1],
    momentum: [0.5, 0.9],
    penalty: ["none", "l2"],
    lambda: [0.1, 0.001],
    schedule: ["constant", "step", "cosine"],
    patience: [0, 5],
    dropout: [[0], [0.5]],
    skip: [false, true],
  };
  const keys = Object.keys(options);
  const starts = [
    "",
    "optimizer=sgd&lr=0.01&init=he",
    "data=gauss&classes=3",
    "hidden=&weights=1,2,3",
    "preset=moons",
  ];
  const moves = fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 12 });
  const property = fc.property(
    fc.constantFrom(...starts),
    fc.subarray(keys, { minLength: 1 }),
    moves,
    (link, controls, picks) => {
      const rules = new Rules({ experiment: link, controls, goal });
      let { experiment } = rules.start;
      for (const [which, option] of picks) {
        const key = controls[which % controls.length];
        if (!applies(key, experiment.settings)) continue;
        const patch = { [key]: options[key][option % options[key].length] };
        const settings = rules.permitted(adjust(experiment.settings, patch));
        experiment = restarted(experiment, 0, patch, settings);
        expect(difference(experiment.settings, { ...experiment.settings, ...patch })).toEqual({});
        expect(rules.breachBy({ ...rules.start, experiment })).toBeUndefined();
      }
    },
  );
  fc.assert(property, { seed: 8, numRuns: 600 });
});

test("a wide network on digits is not too heavy", () => {
  const rules = new Rules(COURSE.digits.steps[1]);
  const experiment = restarted(rules.start.experiment, 0, { hidden: [512] });
  expect(
    rules.breachBy({ ...rules.start, experiment, moment: { epoch: 5, batch: 0 } }),
  ).toBeUndefined();
});

test("a locked rate does not follow the optimiser", async () => {
  const { work } = await attempt({ ...circle, controls: ["optimizer"] }, { optimizer: "sgd" });
  expect(work.experiment.settings).toMatchObject({ optimizer: "sgd", lr: 0.01 });
});

describe("a link is found, whole and once,", () => {
  const link = `https://school.example/glassnet/${handIn(solved, "李 雷")}`;
  const codesIn = async (text) =>
    (await verdictsOn(lesson, text)).map(({ from, reason }) => `${from.name} ${reason.code}`);
  const wrapped = (text, width) => text.match(new RegExp(`.{1,${width}}`, "g"));

  test.each([
    ["in a chat", `[10:02] A：老师好，${link}。谢谢`],
    ["in a sheet", `"A","${link}","2027-01-01"`],
    ["in a page", `<a href="${link.replaceAll("&", "&amp;")}">${link.slice(0, 90)}...</a>`],
    ["twice", `${link},${link}`],
    ["behind a mail scanner", `https://mail.example/?url=${encodeURIComponent(link)}&data=05`],
    ["among other addresses", `https://a.example/x#gid=0\n${link}\nhttps://b.example/\nclass #2`],
    ["in a mail's source", wrapped(link.replaceAll("=", "=3D"), 75).join("=\r\n")],
    ["in a quoted reply", `> ${wrapped(link, 70).join("\n> ")}\nThanks`],
  ])("%s", async (_, text) => expect(await codesIn(text)).toEqual(["李 雷 met"]));

  test("wherever lines were broken", () => {
    const [whole] = findLinks([{ text: link }]);
    for (let width = 20; width < 120; width++) {
      const text = ["Hello", ...wrapped(link, width), "Bye", ...wrapped(link, width)].join("\r\n");
      expect(findLinks([{ text }]).map((found) => found.link)).toEqual([whole.link]);
    }
  });
});

test("a name stays text in the CSV, and copies of a run are pointed out", async () => {
  const names = [
    '=HYPERLINK("x")',
    "+1",
    "-1+2",
    "@SUM(A1)",
    "\t\n=1",
    "＝1",
    "a;=1",
    "007",
    "1/2",
  ];
  const plain = ['O"Neil, A', "2027001"];
  const links = [...names, ...plain].map((name) => handIn(solved, name));
  const csv = verdictsCsv(await verdictsOn(lesson, links.join("\n")), lesson);
  const { data } = Papa.parse(csv, { header: true });
  expect(data.map((row) => row.name)).toEqual([
    ...[`'=HYPERLINK("x")`, "'+1", "'-1+2", "'@SUM(A1)", "'=1", "'＝1", "a;'=1", "'007", "'1/2"],
    ...plain,
  ]);
  expect(data.map((row) => row.sameAsLine)).toEqual(["", ...Array(10).fill("1")]);
});
