// Building the C++ core, natively and as WebAssembly.
import { join } from "node:path";
import { condaEnvironment } from "./conda.mjs";
import { firstOnPath, output, run, which } from "./shell.mjs";

/** @typedef {"wasm" | "wasm-threads" | "native" | "sanitize" | "races"} Preset */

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
  const version = output("em++", ["-dumpversion"]);
  if (!(version.localeCompare("4.0.9", "en", { numeric: true }) >= 0)) return toolchain();
  if (which("cmake") && which("ninja") && process.env.Eigen3_DIR) return {};
  const ours = toolchain();
  return { ...ours, PATH: `${process.env.PATH}:${ours.PATH}` };
}

/**
 * Configures one of the presets in CMakePresets.json.
 * @param {Preset} preset
 * @returns {NodeJS.ProcessEnv} the environment to build it in
 */
export function configure(preset) {
  const isWasm = preset.startsWith("wasm");
  const env = isWasm ? emscripten() : toolchain();
  const args = [
    "--preset",
    preset,
    "--log-level=WARNING",
    `-DEigen3_DIR=${env.Eigen3_DIR ?? process.env.Eigen3_DIR}`,
  ];
  if (isWasm) run("emcmake", ["cmake", ...args], env);
  else run("cmake", args, env);
  return env;
}

/** @type {(preset: Preset, target?: string) => void} */
export function compile(preset, target = "all") {
  run("cmake", ["--build", "--preset", preset, "--target", target], configure(preset));
}

/** Runs Google Test, under the address and undefined-behaviour sanitizers. */
export function testCore() {
  compile("sanitize");
  run("ctest", ["--preset", "sanitize"], toolchain());
}

/** Runs the tests of threads under ThreadSanitizer, which fails on any data race. */
export function testRaces() {
  compile("races", "thread_tests");
  run("build/races/thread_tests", ["--gtest_brief=1", "--gtest_filter=Team.*"], toolchain());
}
