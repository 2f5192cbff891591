import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI, glassnet, reportOf, scratchFolder } from "./command";

test("a report has the promised fields, and its link and its file go on to the same weights", () => {
  const file = join(scratchFolder(), "run.glassnet");
  const early = reportOf("https://example.org/#data=xor&seed=7", "--epochs", "5", "--save", file);
  expect(early).toMatchObject({ epoch: 5, train: { count: 400 }, test: { count: 100 } });
  expect(early.confusion.flat().reduce((sum, count) => sum + count)).toBe(100);
  expect(early.perClass).toHaveLength(2);
  expect(reportOf(early.link).fingerprint).toBe(early.fingerprint);
  expect(reportOf(file, "--epochs", "9").fingerprint).toBe(
    reportOf("#data=xor&seed=7&epoch=9").fingerprint,
  );
});

test("a run that diverges still reports, from its last finite state", () => {
  const { status, stdout } = glassnet("run", "#data=wave&activation=relu&optimizer=sgd&lr=1000");
  const { findings, train } = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(findings).toContain("diverged");
  expect(train.loss).toBeGreaterThan(0);
});

test.each([
  [["run", "#lr=fast"], "lr cannot be"],
  [["run", "#hiden=4"], "hiden"],
  [["run", "#", "--epochs", "-1"], "--epochs cannot be"],
  [["run", "missing.glassnet"], "no such file"],
  [["run", "package.json"], "not a file that Glassnet saved"],
  [["rum"], "unknown command"],
  [["serve", "--port", "many"], "--port cannot be"],
])("%j fails with one line and status 2", (args, cause) => {
  const { status, stdout, stderr } = glassnet(...args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/^glassnet: .*\n$/);
  expect(stderr).toContain(cause);
});

test("a replay is checked against its link's fingerprint, even on the way to a later epoch", () => {
  const { link } = reportOf("#data=xor&epoch=3");
  expect(reportOf(link).replay).toBe("same");
  const edited = glassnet("run", link.replace("seed=1", "seed=2"), "--epochs", "5");
  expect(edited.stderr).toContain("not the run that was shared");
  expect(JSON.parse(edited.stdout).epoch).toBe(5);
  const older = glassnet("run", link.replace(/engine=\d+/, "engine=999"));
  expect(older.stderr).toContain("Other version");
  expect(JSON.parse(older.stdout).replay).toBe("other-version");
});

test.runIf(existsSync("/dev/full"))("a result that cannot be written is a failure", () => {
  const options = { encoding: "utf8", shell: true };
  const { status, stderr } = spawnSync(`node ${CLI} run epoch=1 > /dev/full`, options);
  expect(status).toBe(2);
  expect(stderr).toMatch(/^glassnet: .*no space.*\n$/);
});
