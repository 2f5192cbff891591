// Browsers for tests and benchmarks: one on PATH, else Debian's as root, else Playwright's download.
import { runPackage } from "./packages.mjs";
import { run, SetupError, which } from "./shell.mjs";

/**
 * The headless shell comes first, since it opens a page in a fraction of the time.
 * @returns {string | undefined} nothing where Playwright's own download serves
 */
export const chromiumPath = () =>
  which("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");

/** @returns {string | undefined} */
export const firefoxPath = () => which("firefox-esr", "firefox");

/**
 * @param {string} name
 * @returns {boolean} whether this user can install Debian packages
 */
function installFromDebian(name) {
  if (process.getuid?.() !== 0 || !which("apt-get")) return false;
  const env = { DEBIAN_FRONTEND: "noninteractive" };
  run("apt-get", ["update", "-qq"], env);
  run("apt-get", ["install", "-qq", "--yes", "--no-install-recommends", name], env);
  return true;
}

export function installChromium() {
  if (chromiumPath() || installFromDebian("chromium-headless-shell")) return;
  runPackage("playwright", ["install", "chromium"]);
}

export function installFirefox() {
  if (firefoxPath() || installFromDebian("firefox-esr")) return;
  throw new SetupError("Install Firefox, and put it on PATH.");
}
