// The built command line, and somewhere for its files.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

export const CLI = "dist/cli/glassnet.js";

export const glassnet = (...args) => spawnSync("node", [CLI, ...args], { encoding: "utf8" });

export const reportOf = (...args) => JSON.parse(glassnet("run", ...args).stdout);

/** It is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "glassnet-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
