import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import Papa from "papaparse";
import { describe, expect, onTestFinished, test } from "vitest";
import { readLink } from "../../web/src/experiment/link";
import { edited, studentsCopy, teachersCopy } from "../../web/src/lessons/copies";
import { COURSE } from "../../web/src/lessons/course";
import { obstacleIn } from "../../web/src/lessons/faults";
import { FIGURE_NAMES, writeLesson } from "../../web/src/lessons/format";
import { gradebookOf } from "../../web/src/lessons/gradebook";
import { choiceIn, isMistyped, judgeAnswer, offeredBy } from "../../web/src/lessons/questions";
import { lessonLink, readLesson } from "../../web/src/lessons/sharing";
import { createInbox } from "../../web/src/workbench/inbox";
import { lessonMemory } from "../../web/src/workbench/lesson-memory";
import { freshStep, stepFrom } from "../../web/src/workbench/lessons";
import { memoryStore } from "../../web/src/workbench/store";
import { entriesOf, keepRuns } from "../../web/src/workbench/student-work";
import { glassnet, scratchFolder } from "./command";
import { attempt, entryFor, handInOf, verdictsOn } from "./lesson-runs";
import { Tab } from "./tab";

const accurate = [{ figure: "testAccuracy", atLeast: 0.95 }];
const start = "#data=circle&hidden=1";
const source = {
  format: "glassnet-lesson",
  version: 2,
  id: "circles",
  title: "Circles",
  steps: [
    {
      id: "few",
      title: "How few?",
      experiment: start,
      controls: ["hidden"],
      goal: { conditions: accurate, epochs: 60, fewest: "units", fullPointsAt: 6, points: 2 },
      question: { kind: "text", ask: "Why?", marked: true, points: 3 },
      why: "Three lines make a triangle. ![](triangle)",
    },
    {
      id: "inputs",
      title: "Inputs",
      experiment: start,
      controls: ["features"],
      goal: { conditions: [...accurate, { figure: "inputs", atMost: 2 }], epochs: 60 },
    },
    {
      id: "pick",
      title: "Pick",
      experiment: start,
      question: { ask: "Which?", choices: ["a", "b", "c"], answer: 1, marked: true },
    },
    {
      id: "loss",
      title: "Loss",
      experiment: start,
      question: { kind: "number", ask: "The loss?", answer: 0.695, tolerance: 0.01, marked: true },
    },
  ],
  pictures: { triangle: "data:image/png;base64,AAAA" },
};
const lesson = readLesson(JSON.stringify(source));
const [few, inputs, pick, loss] = lesson.steps;
const runOf = async (step, patch) => (await attempt(step, patch)).work;
const choose = (choice) => ({ choice, offered: offeredBy(pick.question) });

const strong = [
  entryFor(few, await runOf(few, { hidden: [6] }), { typed: "=SUM(A1)\nlines make a fence" }),
  entryFor(inputs, await runOf(inputs, { features: ["x2", "y2"] })),
  entryFor(pick, undefined, choose(1)),
  entryFor(loss, undefined, { typed: "0,70" }),
];
const weak = [
  entryFor(few, await runOf(few, { hidden: [12] })),
  entryFor(inputs, await runOf(inputs, { features: ["x", "y", "x2", "y2"] })),
  entryFor(pick, undefined, choose(0)),
];
const links = [handInOf(lesson, "安", strong), handInOf(lesson, "波", weak)];
const pointsIn = async (against, text = links.join("\n"), decisions = undefined) =>
  Object.fromEntries(
    gradebookOf(against, await verdictsOn(against, text), decisions).students.map(
      ({ name, cells }) => [
        name,
        Object.fromEntries(cells.map(({ points }, i) => [against.steps[i].id, points])),
      ],
    ),
  );
const EXPECTED = {
  安: { few: 2, inputs: 1, pick: 1, loss: 1 },
  波: { few: 1, inputs: 0, pick: 0, loss: undefined },
};

test("each student gets the points for their runs and answers", async () => {
  expect(await pointsIn(lesson)).toEqual(EXPECTED);
});

test("a student's copy is the same whatever the answers are", () => {
  const other = structuredClone(lesson);
  Object.assign(other.steps[0], { why: { en: "Another" }, earlier: [{ experiment: "" }] });
  other.steps[0].goal.fullPointsAt = 3;
  other.steps[2].question.answer = 2;
  other.steps[3].question.answer = 5;
  other.pictures.triangle += "BBBB";
  expect(lessonLink(other)).toBe(lessonLink(lesson));
  expect(readLesson(readLink(lessonLink(lesson)).view.lessonText).copy).toBe("student");
});

test("the explanation of a goal with a limit for full points stays with the teacher", () => {
  const whyOf = (goal) =>
    studentsCopy({ ...lesson, steps: [{ ...few, question: undefined, goal }] }).steps[0].why;
  expect(whyOf(few.goal)).toBeUndefined();
  expect(whyOf({ ...few.goal, fullPointsAt: undefined })).toEqual(few.why);
});

test("what is typed for a number and is none is known as such", () => {
  const typed = ["0,7", "70%", "1/4", " ", "about nine", "1/0", "1/2/3"];
  expect(typed.filter((each) => isMistyped(loss.question, { typed: each }))).toEqual(
    typed.slice(4),
  );
  expect(isMistyped(few.question, { typed: "about nine" })).toBe(false);
});

describe("honest work keeps its points", () => {
  const withStep = (i, patch) => ({
    ...lesson,
    steps: lesson.steps.with(i, edited(lesson.steps[i], patch)),
  });
  const choices = (...words) => words.map((en) => ({ en }));
  test.each([
    ["as steps are moved", { ...lesson, steps: lesson.steps.toReversed() }],
    ["as a goal is raised", withStep(0, { goal: { ...few.goal, epochs: 5 } })],
    ["as a control is locked", withStep(1, { controls: ["lr"] })],
    ["as a step's experiment is replaced", withStep(0, { experiment: "#data=spiral" })],
    [
      "as choices are moved",
      withStep(2, { question: { ...pick.question, choices: choices("b", "c", "a"), answer: 0 } }),
    ],
    [
      "as the right choice is reworded",
      withStep(2, { question: { ...pick.question, choices: choices("a", "B", "c") } }),
    ],
  ])("%s", async (_, changed) => {
    expect(await pointsIn(readLesson(writeLesson(teachersCopy(changed))))).toEqual(EXPECTED);
  });

  test("in a file without ids whose steps are moved and deleted by hand", async () => {
    const bare = (order) =>
      readLesson(
        JSON.stringify({
          ...source,
          id: undefined,
          steps: order.map((i) => ({ ...source.steps[i], id: undefined })),
        }),
      );
    const entries = strong.map((entry, i) => ({ ...entry, step: String(i + 1) }));
    const verdicts = await verdictsOn(bare([3, 1, 2]), handInOf(bare([0, 1, 2, 3]), "A", entries));
    expect(verdicts.map(({ step, reason }) => [step, reason.code])).toEqual([
      [undefined, "other-lesson"],
      [1, "met"],
      [2, "right"],
      [0, "right"],
    ]);
    const reworded = bare([1, 0]);
    for (const step of reworded.steps) step.title = { en: "New" };
    const runs = await verdictsOn(reworded, handInOf(bare([0, 1]), "A", entries.slice(0, 2)));
    expect(runs.map(({ step, reason }) => `${step} ${reason.code}`)).toEqual([
      "1 met",
      "1 written",
      "0 met",
    ]);
  });
});

test("a choice that was removed is not taken for the one that has its place", () => {
  const question = { choices: [{ en: "b" }, { en: "c" }] };
  expect([0, 1, 2].map((choice) => choiceIn(question, choose(choice)))).toEqual([undefined, 0, 1]);
});

test.each([
  [
    0.3,
    0.1,
    ["0.2", "0.4", "0,4", "30%", "1/3", "０．３", "3e-1"],
    ["0.41", "3", "about 0.3", "0/0"],
  ],
  [95, 0, ["95", "95%", "95.0"], ["0.95", "94.999"]],
])("the number %s ± %s is read as people type it", (answer, tolerance, right, wrong) => {
  const isRight = (typed) =>
    judgeAnswer({ kind: "number", answer, tolerance }, { typed }) === "right";
  expect([...right, ...wrong].filter(isRight)).toEqual(right);
});

describe("a cheat earns nothing", () => {
  const codesOf = async (link) => (await verdictsOn(lesson, link)).map(({ reason }) => reason.code);
  test("with a friend's link under their own name", async () => {
    const link = handInOf(lesson, "Ann", strong).replace("student=Ann", "student=Cal");
    expect(await pointsIn(lesson, link)).toEqual({ Cal: { few: 0, inputs: 0, pick: 0, loss: 0 } });
  });
  test("with a run that was edited", async () => {
    const run = strong[0].run.replace("hidden=6", "hidden=5").replace("engine=2", "engine=1");
    expect(await codesOf(handInOf(lesson, "Cal", [{ ...strong[0], run }]))).toEqual([
      "altered",
      "written",
    ]);
  });
  test("with a copy of the lesson that they unlocked, or made easier", async () => {
    const unlocked = { ...few, controls: ["features"] };
    const easier = { ...inputs, goal: { ...inputs.goal, conditions: accurate } };
    const entries = [
      entryFor(unlocked, await runOf(unlocked, { features: ["x2", "y2"] })),
      entryFor(easier, await runOf(easier, { features: ["x", "x2", "y2"] })),
    ];
    expect(await codesOf(handInOf(lesson, "Cal", entries))).toEqual(["other-lesson", "not-met"]);
  });
  test("with a teacher's copy of their own making, sent along", () => {
    const store = memoryStore();
    lessonMemory(store).addOwn(lesson);
    const inbox = createInbox(store);
    const forged = teachersCopy({
      ...lesson,
      steps: [{ ...pick, question: { ...pick.question, answer: 0 } }],
    });
    inbox.add([{ text: links[1] }, { text: writeLesson(forged) }]);
    expect(inbox.piles.value).toMatchObject([{ origin: "own", lesson }]);
  });
});

test("of one student's hand-ins the best run and the latest answer count, and namesakes stay apart", async () => {
  const text = [
    handInOf(lesson, "Li Lei", weak, { sender: "a", time: 2 }),
    handInOf(lesson, "li  lei", strong, { sender: "a", time: 1 }),
    handInOf(lesson, "Li Lei", strong.slice(2, 3), { sender: "b", time: 3 }),
  ].join("\n");
  expect(await pointsIn(lesson, text)).toEqual({
    "Li Lei": { ...EXPECTED.安, pick: 0 },
    "Li Lei (2)": { pick: 1 },
  });
  const merged = await pointsIn(lesson, text, { markOf() {}, isOneStudent: () => true });
  expect(merged).toEqual({ "Li Lei": EXPECTED.安 });
});

test("hand-ins find their lesson, or wait for it, and are stored", async () => {
  const store = memoryStore();
  const old = readFileSync("tests/fixtures/format-1/course-hand-ins.txt", "utf8").match(
    /^moons 3 .*/m,
  )[0];
  createInbox(store).add([{ text: [...links, old].join("\n") }]);
  const inbox = createInbox(store);
  await inbox.load();
  const piles = () =>
    inbox.piles.value.map(({ lesson, origin, received }) => [
      lesson.id,
      lesson.copy ?? origin,
      received.length,
    ]);
  expect([piles(), inbox.unplaced.value.length]).toEqual([[["moons", "course", 1]], 2]);
  inbox.add([{ text: lessonLink(lesson) }]);
  expect(piles()[0]).toEqual(["circles", "student", 2]);
  inbox.add([{ text: writeLesson(teachersCopy(lesson)) }]);
  expect(piles()[0]).toEqual(["circles", "own", 2]);
  const { ownKey } = inbox.add([{ text: JSON.stringify({ ...source, id: undefined }) }]);
  expect(inbox.piles.value.find(({ key }) => key === ownKey).received).toHaveLength(2);
  expect(() => inbox.add([{ text: "https://example.org/#gid=0" }])).toThrow("no-hand-ins");
});

describe("the editor's check of a goal", () => {
  const obstacle = (experiment, conditions, controls = ["lr"], more = {}) =>
    obstacleIn({ experiment, controls, goal: { conditions, epochs: 10, ...more } }, lesson);

  test.each([
    "data=moons",
    "data=moons&test=0",
    "data=wave",
    "data=empty",
    "preset=neuron",
    "data=moons&task=autoencoder",
  ])("refuses just the figures that the engine lacks for %s", async (experiment) => {
    const figures = await attempt({ experiment }, { epoch: 0 });
    const names = FIGURE_NAMES.filter((name) => name !== "output");
    const refused = names.filter((figure) => obstacle(experiment, [{ figure, atLeast: 0 }]));
    expect(refused).toEqual(names.filter((name) => Number.isNaN(figures[name])));
  });

  test.each([
    [[{ figure: "units", atMost: 3 }], {}, "it is 16, and students may not change it"],
    [[{ figure: "inputs", atMost: 1 }], {}, "it is 2"],
    [[{ figure: "parameters", atMost: 104 }], {}, "No run"],
    [[{ figure: "epoch", atLeast: 11 }], {}, "No run"],
    [[{ figure: "testLoss", atMost: -1 }], {}, "No run"],
    [[...accurate, { figure: "testAccuracy", atMost: 0.5 }], {}, "contradict"],
    [accurate, { fewest: "layers" }, "cannot be made fewer"],
  ])("refuses what cannot be met, %#", (conditions, more, words) => {
    expect(obstacle("data=moons", conditions, ["lr"], more)).toContain(words);
  });

  test("lets every step of the course through", () => {
    const all = Object.values(COURSE).flatMap((each) =>
      each.steps.map((step) => obstacleIn(step, each)),
    );
    expect(all.filter(Boolean)).toEqual([]);
  });
});

test("a step is found as it was left, and starting it again keeps the run to hand in", async () => {
  const tab = await Tab.open(lessonLink(lesson));
  onTestFinished(() => tab.close());
  const keepNow = keepRuns(tab.workbench);
  const goTo = (step) => tab.do(({ open, currentWork }) => open(stepFrom(currentWork(), { step })));
  await tab.do(({ change }) => change({ hidden: [2] }));
  await tab.do(({ seek }) => seek({ epoch: 7, batch: 0 }));
  const fingerprint = tab.workbench.fingerprint.value;
  await goTo("inputs");
  expect(tab.settings.hidden).toEqual([1]);
  await goTo("few");
  expect([tab.settings.hidden, tab.workbench.fingerprint.value]).toEqual([[2], fingerprint]);
  await tab.do(({ open, currentWork, playing }) =>
    open(freshStep(currentWork(), playing.value.rules)),
  );
  keepNow();
  await goTo("inputs");
  await goTo("few");
  expect(tab.settings.hidden).toEqual([1]);
  const entries = entriesOf(studentsCopy(lesson), (step) =>
    lessonMemory(tab.store).progressOf(lesson.id, step),
  );
  expect(entries).toMatchObject([
    { step: "few", run: expect.stringMatching(/hidden=2&.*epoch=7/) },
  ]);
});

test("check reads a folder with a zip of Word files in it, and writes a gradebook for Excel", () => {
  const folder = scratchFolder();
  const [key, sent, out] = ["key.json", "sent", "marks.csv"].map((name) => join(folder, name));
  writeFileSync(key, writeLesson(teachersCopy(lesson)));
  const pieces = links[1]
    .match(/.{1,99}/g)
    .map((piece) => `<w:r><w:t>${piece.replaceAll("&", "&amp;")}</w:t></w:r>`);
  const docx = zipSync({ "word/document.xml": strToU8(`<w:p>${pieces.join("")}</w:p>`) });
  mkdirSync(sent);
  writeFileSync(join(sent, "a.txt"), `\ufeff${links[0]}`, "utf16le");
  writeFileSync(
    join(sent, "b.zip"),
    zipSync({ "波/work.docx": docx, "photo.jpg": new Uint8Array(9) }),
  );

  const table = "name,1. How few?,2. Inputs,3. Pick,4. Loss,total\n安,2,1,1,1,5\n波,1,0,0,,1\n";
  const { stdout, stderr } = glassnet("check", key, sent, "--gradebook");
  expect([stdout, stderr]).toEqual([
    table,
    expect.stringContaining("unmarked, and in no total: 1"),
  ]);
  expect(stderr).not.toContain("students' copy");
  expect(glassnet("check", lessonLink(lesson), sent).stderr).toContain("students' copy");
  expect(glassnet("check", key, sent, "--gradebook", "--out", out).stdout).toBe("");
  expect(readFileSync(out, "utf8")).toBe(`\ufeff${table}`);

  const { data, meta } = Papa.parse(glassnet("check", key, sent).stdout.trim(), { header: true });
  expect(meta.fields.join()).toBe(
    "name,line,step,verdict,reason,detail,result,epoch,fingerprint,sameAsLine",
  );
  expect(data[1]).toMatchObject({ verdict: "unmarked", result: "'=SUM(A1)\nlines make a fence" });
});
