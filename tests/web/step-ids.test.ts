import { expect, onTestFinished, test } from "vitest";
import { readDraft } from "../../web/src/lessons/format";
import { lessonLink } from "../../web/src/lessons/sharing";
import { Tab } from "./tab";

async function open(link) {
  const tab = await Tab.open(link);
  onTestFinished(() => tab.close());
  return tab;
}

const lessonOf = (...steps) =>
  readDraft(JSON.stringify({ format: "glassnet-lesson", version: 2, title: "T", steps }));
const step = (id, experiment = "data=xor") => ({ id, title: id, experiment });

test("a link finds its step by its id, and else by its number", async () => {
  const lesson = lessonOf(step("new"), step("2"), step("1"));
  const found = [];
  for (const name of ["", "1", "2", "3", "new", "9"]) {
    await (await open(lessonLink(lesson, name))).do(({ playing }) => {
      found.push(playing.value.number);
    });
  }
  expect(found).toEqual([1, 3, 2, 3, 1, 3]);
  expect(() => lessonOf(step("a"), step("a"))).toThrow("lesson-same-id");
});

test.each([
  ["waits for Train", "show=card-result,train", 0],
  ["without Train shows the outcome of each edit", "show=card-result,lr&epoch=7", 7],
])("a step's figure %s, and stays in its lesson", async (_, keys, epoch) => {
  const tab = await open(lessonLink(lessonOf({ ...step("a", keys), controls: ["seed"] })));
  await tab.do((workbench) => workbench.change({ seed: 5 }));
  await tab.do(({ playing, isFigure, isHidden, currentWork }) => {
    expect([playing.value.number, isFigure.value, isHidden("seed")]).toEqual([1, true, false]);
    expect(currentWork().moment.epoch).toBe(epoch);
  });
  expect(tab.hash).toContain("seed=5");
});
