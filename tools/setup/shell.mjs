// Running other programs. Setup is plain JavaScript, since it starts before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const root = join(import.meta.dirname, "../..");

/** A failure that one line explains. */
export class SetupError extends Error {}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env] added to this process's environment
 */
export function run(command, args, env = {}) {
  const options = { cwd: root, env: { ...process.env, ...env } };
  const { status } = spawnSync(command, args, { ...options, stdio: ["inherit", 2, 2] });
  if (status !== 0) throw new SetupError(`${command} ${args.slice(0, 3).join(" ")} failed.`);
}

/**
 * What a program prints, or nothing if it cannot run.
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {string}
 */
export function output(command, args, env = {}) {
  const options = { cwd: root, env: { ...process.env, ...env } };
  return spawnSync(command, args, { ...options, encoding: "utf8" }).stdout?.trim() ?? "";
}

/**
 * The path of the first of these programs that is on PATH.
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function which(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * @param {string} folder
 * @returns {NodeJS.ProcessEnv}
 */
export function firstOnPath(folder) {
  return { PATH: folder + delimiter + process.env.PATH };
}
