import { expect, test } from "vitest";
import { Turns } from "../../web/src/app/state/turns";

const QUERIES = ["field", "weights", "history"];

/** How often each part is drawn in 60 frames, once a device that needs this long for each is known. */
function drawsASecond(turns, milliseconds, isHurried = false) {
  const draws = [0, 0, 0];
  for (let frame = -120; frame < 60; frame++) {
    const due = QUERIES.map((name) => Number(turns.isDue(name)));
    if (frame >= 0) for (const [part, count] of due.entries()) draws[part] += count;
    frame += turns.finishFrame(milliseconds * (due[0] + due[1] + due[2]), isHurried);
  }
  return draws;
}

test("the parts take turns only for as long as the device is slow", () => {
  const turns = new Turns();
  expect(drawsASecond(turns, 1)).toEqual([60, 60, 60]);
  expect(drawsASecond(turns, 1.7)).toEqual([30, 30, 30]);
  expect(drawsASecond(turns, 20)).toEqual([15, 15, 15]);
  expect(drawsASecond(turns, 1)).toEqual([60, 60, 60]);
  expect(drawsASecond(turns, 1, true)).toEqual([12, 12, 12]);
  expect(drawsASecond(turns, 20, true)).toEqual([12, 12, 12]);
});

test("one long frame starts no turns", () => {
  const turns = new Turns();
  drawsASecond(turns, 1);
  turns.finishFrame(500, false);
  expect(QUERIES.every((name) => turns.isDue(name))).toBe(true);
});
