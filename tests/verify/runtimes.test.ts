import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { afterAll, expect, test } from "vitest";
import { BROWSERS, launch } from "../../tools/setup/launch.mjs";
import { CLI } from "../web/command";
import { EXACTING_LINKS } from "../web/exacting-links";

const server = spawn("node", [CLI, "serve", "--port", "0"]);
const site = String(await once(server.stdout, "data")).trim();
afterAll(() => void server.kill());

const reports = Object.values(EXACTING_LINKS).map((link) =>
  JSON.parse(spawnSync("node", [CLI, "run", link]).stdout),
);

test.each(BROWSERS)("%s replays each link to the fingerprint that Node gives", async (name) => {
  const browser = await launch(name);
  try {
    for (const { link, fingerprint, findings } of reports) {
      expect(findings).not.toContain("diverged");
      const page = await browser.newPage();
      await page.goto(site + link);
      const shown = await page.waitForSelector("[data-testid=fingerprint]", { timeout: 120_000 });
      expect(await shown.evaluate((code) => code.textContent), link).toBe(fingerprint);
      await page.close();
    }
  } finally {
    await browser.close();
  }
});
