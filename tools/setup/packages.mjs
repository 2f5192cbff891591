// The npm packages of package-lock.json.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./shell.mjs";

/** @param {string} file */
const readJson = (file) => JSON.parse(readFileSync(join(root, file), "utf8"));

export function installPackages() {
  const locked = readJson("package-lock.json").packages;
  const isCurrent = Object.keys(locked[""].devDependencies).every((name) => {
    const file = `node_modules/${name}/package.json`;
    const wanted = locked[`node_modules/${name}`].version;
    return existsSync(join(root, file)) && readJson(file).version === wanted;
  });
  if (!isCurrent)
    run("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]);
}

/**
 * Runs the command of an installed package.
 * @param {string} name
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function runPackage(name, args, env) {
  run(join(root, "node_modules/.bin", name), args, env);
}
