// Features together, on a workbench with no browser.
import { expect, onTestFinished, test } from "vitest";
import { readLink, writeLink } from "../../web/src/experiment/link";
import { PRESETS } from "../../web/src/experiment/presets";
import { listEntries } from "../../web/src/workbench/autosaves";
import { lessonMemory } from "../../web/src/workbench/lesson-memory";
import { draftStep } from "../../web/src/workbench/lessons";
import { Tab } from "./tab";

const point = (label = 0) => [{ kind: "add", x: 9, y: 9, label }];
const withChanges = (link, changes) => {
  const work = readLink(link);
  return writeLink({ ...work, experiment: { ...work.experiment, changes } });
};

async function open(hash) {
  const tab = await Tab.open(hash);
  onTestFinished(() => tab.close());
  return tab;
}

test("a pupil's name does not travel on from a hand-in that the teacher has opened", async () => {
  const tab = await open("#data=xor&student=Ann&handIn=3-245d9167");
  expect(tab.hash).toContain("student=Ann");
  await tab.do((workbench) => workbench.switchTo("curve"));
  expect(tab.hash).not.toMatch(/Ann|handIn/);
});

test.each([
  [
    "Drawing points",
    withChanges("#lock=points", [{ ...point()[0], step: 0 }]),
    (w) => w.change({ data: "circle" }),
  ],
  ["Classes", "#data=xor&lock=classes", (w) => w.act(point(4))],
  ["Layer widths", "#lock=hidden", (w) => w.openPreset(PRESETS.neuron)],
  [
    "Learning rate",
    withChanges("#lock=lr", [{ kind: "settings", patch: { lr: 0.3 }, step: 50 }]),
    (w) => w.change({ batch: 8 }),
  ],
])("the lock on %s refuses what would change it sideways", async (name, link, edit) => {
  const tab = await open(link);
  const before = tab.doc;
  expect(await tab.do(edit)).toBe(false);
  expect(tab.notice).toContain(`“${name}” is locked`);
  expect(tab.doc).toEqual(before);
});

test("a locked value that loses its effect has it again afterwards", async () => {
  const tab = await open("#data=moons&lock=noise");
  for (const data of ["empty", "spiral"]) await tab.do((workbench) => workbench.change({ data }));
  expect(tab.settings).toMatchObject({ data: "spiral", noise: 0.15 });
});

test("Back that a lock refuses leaves the address with what is on screen", async () => {
  const tab = await open("#lr=0.1");
  await tab.do((workbench) => workbench.change({ data: "circle", lr: 0.3 }));
  await tab.do((workbench) => workbench.setView({ lock: ["lr"] }));
  await tab.go(-1);
  expect(tab.notice).toContain("is locked");
  await tab.reload();
  expect([tab.settings.lr, tab.doc.view.lock]).toEqual([0.3, ["lr"]]);
});

test("a link with locks opens alone, and Back returns to all of one's own work", async () => {
  const tab = await open("#data=empty");
  await tab.do((workbench) => workbench.act(point()));
  await tab.do((workbench) => workbench.switchTo("curve"));
  const { workspaces } = tab.doc;
  await tab.follow("#data=xor&lock=lr");
  expect([Object.keys(tab.doc.workspaces), tab.workbench.canUndo.value]).toEqual([
    ["points"],
    false,
  ]);
  await tab.go(-1);
  expect(tab.doc.workspaces).toEqual(workspaces);
});

test("an author's uncaptured work is listed, and a learner's step is not", async () => {
  const tab = await open("#lesson=xor&step=3");
  const listed = async () =>
    (await listEntries(tab.store.autosaves)).map(({ summary }) => summary.points);
  await tab.do((workbench) => workbench.change({ hidden: [6] }));
  expect(await listed()).toEqual([]);
  const name = lessonMemory(tab.store).addOwn({
    title: {},
    steps: [{ title: {}, experiment: "#data=empty" }],
  });
  await tab.do((workbench) => workbench.open(draftStep(tab.store, workbench.currentWork(), name)));
  await tab.do((workbench) => workbench.act(point()));
  await tab.do((workbench) => workbench.leaveLesson());
  expect(await listed()).toEqual([1]);
});

test("the digits' usual layer gives way to an autoencoder's, and chosen layers stay", async () => {
  const tab = await open("#data=moons");
  await tab.do((workbench) => workbench.switchTo("digits"));
  await tab.do((workbench) => workbench.change({ task: "autoencoder" }));
  expect(readLink(tab.hash).experiment.settings.hidden).toEqual([128, 2, 128]);
  await tab.do((workbench) => workbench.change({ hidden: [32] }));
  await tab.do((workbench) => workbench.change({ task: "classification" }));
  expect(readLink(tab.hash).experiment.settings.hidden).toEqual([32]);
});
