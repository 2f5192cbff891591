// The npm commands. Each installs what it lacks, so each can be the first in a fresh clone.
import { spawnSync } from "node:child_process";
import { installChromium, installFirefox, installWebKit } from "./setup/browsers.mjs";
import { python } from "./setup/conda.mjs";
import { clangFormat, clangTidy } from "./setup/cpp-style.mjs";
import { packMnist } from "./setup/mnist.mjs";
import { installPackages, runPackage } from "./setup/packages.mjs";
import { root, run, SetupError } from "./setup/shell.mjs";
import { compile, testCore, testRaces } from "./setup/toolchain.mjs";

const [name, ...args] = process.argv.slice(2);

/**
 * Hands over to a script, with this command's arguments. Only its results reach standard output.
 * @param {string[]} script
 */
function finishWith(...script) {
  const { status } = spawnSync("node", [...script, ...args], { cwd: root, stdio: "inherit" });
  process.exitCode = status ?? 1; // a script that was killed has none
}

/** @param {string[]} options */
const ruff = (...options) =>
  run(python(), ["-m", "ruff", ...options, "--no-cache", "tests/python"]);

const tasks = {
  core() {
    compile("wasm");
    compile("wasm-threads");
    packMnist();
  },
  build() {
    tasks.core();
    runPackage("tsc", []); // a missing translation is a type error
    run("node", ["tools/presets/main.mjs"]);
    for (const folder of [".", "tools/figure", "tools/offline", "tools/cli"]) {
      runPackage("vite", ["build", "--logLevel", "warn", "--config", `${folder}/vite.config.ts`]);
    }
  },
  prepare() {
    // Packing, and installing from git, need the build. Fetching a checkout's packages does not.
    const { INIT_CWD, npm_command = "" } = process.env;
    if (INIT_CWD !== root || !["ci", "install"].includes(npm_command)) tasks.build();
  },
  start() {
    tasks.build();
    finishWith("dist/cli/glassnet.js", "serve");
  },
  test() {
    tasks.build();
    installChromium();
    testCore();
    runPackage("vitest", ["run", "--project", "web"]);
    runPackage("playwright", ["test", "--grep-invert", "@slow"]);
  },
  verify() {
    tasks.build();
    installChromium();
    installFirefox();
    installWebKit();
    testRaces();
    runPackage("vitest", ["run", "--project", "verify"], { GLASSNET_PYTHON: python() });
    runPackage("playwright", ["test", "--grep", "@slow"]);
  },
  lint() {
    tasks.core();
    runPackage("biome", ["ci", "--error-on-warnings"]);
    runPackage("tsc", []);
    ruff("format", "--check");
    ruff("check");
    clangFormat(["--dry-run", "--Werror"]);
    clangTidy();
  },
  format() {
    clangFormat(["-i"]);
    ruff("format");
    runPackage("biome", ["check", "--write"]);
  },
  model() {
    tasks.build();
    const out = "web/public/models/digits.bin";
    finishWith("dist/cli/glassnet.js", "pack-reader", "--out", out);
  },
  bench() {
    tasks.build();
    installChromium();
    installFirefox();
    finishWith("tools/bench/main.mjs");
  },
};

try {
  if (process.platform === "win32") {
    throw new SetupError("On Windows, build Glassnet inside WSL: see docs/hosting.md.");
  }
  installPackages();
  tasks[/** @type {keyof typeof tasks} */ (name)]();
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
