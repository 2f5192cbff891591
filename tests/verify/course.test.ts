// Replays every step of the course. tests/web/course-text.test.ts holds its words to these keys.
import { describe, expect, test } from "vitest";
import { COURSE } from "../../web/src/lessons/course";
import { meets } from "../../web/src/lessons/goal";
import { Rules } from "../../web/src/lessons/rules";
import { KEYS } from "../web/course-keys";
import { attempt, entryFor, handInOf, verdictsOn } from "../web/lesson-runs";

/** Several checks look at the same run. */
function runsOf(step) {
  const runs = new Map();
  return (changes = {}) => {
    const key = JSON.stringify(changes);
    // A claim may speak of settings that the step locks.
    const controls = [
      ...(step.controls ?? []),
      ...Object.keys(changes).filter((key) => key !== "weights"),
    ];
    if (!runs.has(key)) runs.set(key, attempt({ ...step, controls }, changes));
    return runs.get(key);
  };
}

for (const [name, lesson] of Object.entries(COURSE)) {
  for (const [index, step] of lesson.steps.entries()) {
    describe(`${name}, step ${index + 1}`, () => {
      const { solution, ...claims } = KEYS[name][index];
      const run = runsOf(step);
      const rules = new Rules(step);

      test("opens within its own rules", async () => {
        const { work } = await run({ epoch: rules.start.moment.epoch });
        expect(rules.breachBy(work)).toBeUndefined();
      });

      if (step.goal) {
        test("has a goal that is unmet at the start, and met by its solution", async () => {
          expect(meets(step.goal, await run({ epoch: 0 }))).toBe(false);
          const link = handInOf(lesson, "Solver", [entryFor(step, (await run(solution)).work)]);
          expect(await verdictsOn(lesson, link)).toMatchObject([
            { step: index, reason: { code: "met" } },
          ]);
        });
      }

      if (step.goal && step.controls) {
        test("cannot be met by training alone", async () => {
          expect(meets(step.goal, await run())).toBe(false);
        });
      }

      for (const [claim, check] of Object.entries(claims)) {
        test(`is right that: ${claim}`, () => check(run));
      }
    });
  }
}
