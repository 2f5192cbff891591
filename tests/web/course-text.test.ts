import { describe, expect, test } from "vitest";
import { PRESETS } from "../../web/src/experiment/presets";
import { COURSE } from "../../web/src/lessons/course";
import { writeLesson } from "../../web/src/lessons/format";
import { Rules } from "../../web/src/lessons/rules";
import { readLesson } from "../../web/src/lessons/sharing";
import { KEYS } from "./course-keys";

const textsIn = (part) =>
  typeof part !== "object" ? [] : "en" in part ? [part] : Object.values(part).flatMap(textsIn);

/** Without signs, and without 0, 1 and 2, which mostly count things. */
const figuresIn = (text) =>
  new Set(
    (text.replace(/\bL2|\bF1/g, "").match(/\d+(,\d{3}\b)*(\.\d+)?%?/g) ?? [])
      .map((figure) => figure.replaceAll(",", ""))
      .filter((figure) => !["0", "1", "2"].includes(figure)),
  );

const mentionsIn = (text) => [...text.matchAll(/\]\(#([^)]*)\)/g)].map(([, part]) => part).sort();

describe.each(Object.entries(COURSE))("the lesson %s", (name, lesson) => {
  test("is in the format that teachers use", () => {
    expect(readLesson(writeLesson(lesson))).toEqual(lesson);
  });

  test("gives the same figures, and points at the same parts, in both languages", () => {
    for (const { en, zh } of textsIn(lesson)) {
      expect(figuresIn(zh), zh).toEqual(figuresIn(en));
      expect(mentionsIn(zh), zh).toEqual(mentionsIn(en));
      if (/[a-z]{4} [a-z]/.test(en)) expect(zh).toMatch(/\p{Script=Han}/u);
    }
  });

  test("is a figure at every step, and points only at its parts", () => {
    for (const step of lesson.steps) {
      const { show } = new Rules(step).start.view;
      for (const part of textsIn(step).flatMap(({ en }) => mentionsIn(en))) {
        expect([...show, ...(step.controls ?? [])], step.title.en).toContain(part);
      }
    }
  });

  test("states no figure but its settings and those that the replay checks", () => {
    for (const [index, step] of lesson.steps.entries()) {
      const { question, code, ...rest } = step;
      const said = textsIn([rest, question?.ask ?? [], question?.choices[question.answer] ?? []]);
      const { solution, ...claims } = KEYS[name][index];
      const preset = PRESETS[new URLSearchParams(step.experiment).get("preset")];
      const given = JSON.stringify([step.experiment, preset, step.goal, solution]);
      const known = figuresIn(`${given.replaceAll(",", " ")} ${Object.keys(claims).join(" ")}`);
      const unchecked = [...figuresIn(said.map(({ en }) => en).join(" "))].filter(
        (figure) => !known.has(figure),
      );
      expect(unchecked, `step ${index + 1}`).toEqual([]);
      expect(solution === undefined).toBe(step.goal === undefined);
    }
  });
});

test("the first four lessons have code at every step, and the fifth once it has reached matrices", () => {
  const steps = Object.values(COURSE)
    .slice(0, 4)
    .flatMap((lesson) => lesson.steps);
  expect(steps.filter((step) => !step.code)).toEqual([]);
  const first = (has) => COURSE.backpropagation.steps.findIndex(has);
  expect(first(({ code }) => code)).toBeGreaterThan(
    first(({ experiment }) => experiment.includes("matrices=true")),
  );
});
