// Building the C++ core, natively and as WebAssembly.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { condaEnvironment } from "./conda.mjs";
import { firstOnPath, output, root, run, which } from "./shell.mjs";

/** @returns {NodeJS.ProcessEnv} with the tools of environment.yml first on PATH */
export function toolchain() {
  const prefix = condaEnvironment("environment.yml");
  return {
    ...firstOnPath(join(prefix, "bin")),
    CMAKE_PREFIX_PATH: prefix,
    // emcmake hides CMAKE_PREFIX_PATH from find_package.
    Eigen3_DIR: join(prefix, "share/eigen3/cmake"),
  };
}

/** @returns {NodeJS.ProcessEnv} for the user's own Emscripten if it will do, else for ours */
export function emscripten() {
  const major = Number(output("em++", ["-dumpversion"]).split(".")[0]);
  if (!(major >= 4)) return toolchain();
  if (which("cmake") && which("ninja") && process.env.Eigen3_DIR) return {};
  const ours = toolchain();
  return { ...ours, PATH: `${process.env.PATH}:${ours.PATH}` };
}

/**
 * Configures one of the presets in CMakePresets.json, unless that is done.
 * @param {"wasm" | "native" | "sanitize"} preset
 * @returns {NodeJS.ProcessEnv} the environment to build it in
 */
export function configure(preset) {
  const env = preset === "wasm" ? emscripten() : toolchain();
  if (existsSync(join(root, "build", preset, "build.ninja"))) return env;
  const args = ["--preset", preset, `-DEigen3_DIR=${env.Eigen3_DIR ?? process.env.Eigen3_DIR}`];
  if (preset === "wasm") run("emcmake", ["cmake", ...args], env);
  else run("cmake", args, env);
  return env;
}

/** @param {"wasm" | "native" | "sanitize"} preset */
export function compile(preset) {
  run("cmake", ["--build", "--preset", preset], configure(preset));
}

/** Runs Google Test, under the address and undefined-behaviour sanitizers. */
export function testCore() {
  compile("sanitize");
  run("ctest", ["--preset", "sanitize"], toolchain());
}
