// Starts the installed browsers through Puppeteer, which unlike Playwright can drive a stock Firefox.
import { chromium } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { chromiumPath, firefoxPath } from "./browsers.mjs";

export const BROWSERS = /** @type {const} */ (["chromium", "firefox"]);

/**
 * @param {(typeof BROWSERS)[number]} name
 * @param {import("puppeteer-core").LaunchOptions} [options]
 * @returns {Promise<import("puppeteer-core").Browser>}
 */
export function launch(name, options = {}) {
  const shared = { defaultViewport: { width: 1366, height: 768 }, ...options };
  if (name === "firefox") {
    return puppeteer.launch({ ...shared, browser: "firefox", executablePath: firefoxPath() });
  }
  // Chromium will not start as root with its sandbox on.
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const executablePath = chromiumPath() ?? chromium.executablePath();
  return puppeteer.launch({
    ...shared,
    executablePath,
    headless: executablePath.endsWith("shell") ? "shell" : true,
    args: [...asRoot, ...(options.args ?? [])],
  });
}
