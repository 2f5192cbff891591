import { describe, expect, test } from "vitest";
import { PART_NAMES } from "../../web/src/experiment/parts";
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

  test("points only at parts that exist and are not hidden", () => {
    for (const step of lesson.steps) {
      const { hide } = new Rules(step).start.view;
      const shown = PART_NAMES.filter((part) => !hide.includes(part));
      for (const part of textsIn(step).flatMap(({ en }) => mentionsIn(en))) {
        expect(shown).toContain(part);
        if (part.startsWith("panel-")) expect(shown).toContain("card-panels");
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

test("every step of the first five lessons has code with a gap", () => {
  const steps = Object.values(COURSE)
    .slice(0, 5)
    .flatMap((lesson) => lesson.steps);
  expect(steps.filter((step) => !step.code)).toEqual([]);
});
