// What each browser does in its own way: picking files, copying, storing and sandboxing.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import sirv from "sirv";
import { describe, expect, test } from "vitest";
import { reportOf, scratchFolder } from "../web/command";
import { report } from "../web/engine";
import { DRIVERS, eventually } from "./drivers";
import { pageOf, serve } from "./servers";

const RUN = "#data=xor&seed=4&epoch=5";

const button = (name) =>
  `//button[not(@disabled)][normalize-space()="${name}" or @aria-label="${name}"]`;

/** Under another name than the other servers, so that the two are different sites. */
const site = async () => `http://localhost:${(await serve(sirv("dist/site"))).port}/`;
const elsewhere = async (body) => `http://127.0.0.1:${(await serve(pageOf(body))).port}/`;

const framed = async (sandbox) =>
  elsewhere(
    `<iframe sandbox="${sandbox}" src="${await site()}${RUN}" width="1300" height="660"></iframe>`,
  );

const expectText = (browser, path, text) =>
  eventually(async () => expect(await browser.read(path, "textContent")).toContain(text));

const expectRun = (browser, { fingerprint }) =>
  expectText(browser, '//*[@data-testid="fingerprint"]', fingerprint);

async function openFile(browser, file) {
  await browser.click(button("Files"));
  await browser.choose(button("Open file…"), file);
}

async function expectSavedFileToOpen(browser) {
  const file = join(scratchFolder(), "run.glassnet");
  const saved = reportOf("#data=spiral&seed=9&epoch=7", "--save", file);
  await openFile(browser, file);
  await expectRun(browser, saved);
}

/** Copies the link, and pastes it in another site's page. */
async function expectLinkToCopy(browser) {
  const wanted = await report(RUN);
  await expectRun(browser, wanted);
  await browser.click(button("Share"));
  await browser.click(button("Copy link"));
  await expectText(browser, "//dialog", "Copied.");
  await browser.visit(await elsewhere("<textarea></textarea>"));
  await browser.click("//textarea");
  await browser.paste();
  const pasted = () => browser.read("//textarea", "value");
  await eventually(async () => expect(await pasted()).toMatch(/^http:\/\/localhost:\d+\/#/));
  expect((await report(await pasted())).fingerprint).toBe(wanted.fingerprint);
}

describe.each(Object.entries(DRIVERS))("in %s", (_, start) => {
  async function visiting(address, profile = scratchFolder()) {
    const browser = await start(profile);
    await browser.visit(address);
    return browser;
  }

  test("the file picker opens a saved run", async () => {
    await expectSavedFileToOpen(await visiting(await site()));
  });

  test("a copied link can be pasted elsewhere", async () => {
    await expectLinkToCopy(await visiting((await site()) + RUN));
  });

  test("a run on an imported table, and the theme, outlast the browser", async () => {
    const [address, profile, file] = [
      await site(),
      scratchFolder(),
      join(scratchFolder(), "a.csv"),
    ];
    const rows = Array.from({ length: 50 }, (_, i) => [i % 7, i % 5, i % 7 > 3 ? "oak" : "elm"]);
    writeFileSync(file, ["height,girth,kind", ...rows].join("\n"));
    const first = await visiting(address, profile);
    await first.click(button("Dark theme"));
    await openFile(first, file);
    await first.click(button("Use this table"));
    await expectText(first, "//body", "32 to train, 8 to validate");
    await first.click(button("Forward one epoch"));
    await expectText(first, '//*[@data-testid="epoch"]', "1");
    const fingerprint = await first.read('//*[@data-testid="fingerprint"]', "textContent");
    await first.click(button("Files"));
    const entry = '//dialog//button[contains(., "epoch 1")]';
    await expectText(first, entry, "On screen");
    await first.quit();

    const second = await visiting(address + RUN, profile);
    await second.click(button("Light theme"));
    await second.click(button("Files"));
    await second.click(entry);
    await expectText(second, "//body", "32 to train, 8 to validate");
    await expectRun(second, { fingerprint });
  });

  test("in another site's sandboxed frame, it trains, opens a file and copies", async () => {
    const course = await framed("allow-scripts allow-same-origin");
    const browser = await visiting(course);
    await browser.enterFrame();
    await expectRun(browser, await report(RUN));
    await expectSavedFileToOpen(browser);
    await browser.visit(course);
    await browser.enterFrame();
    await expectLinkToCopy(browser);
  });

  test("in a sandbox that takes its origin away, it says what the frame needs", async () => {
    const browser = await visiting(await framed("allow-scripts"));
    await browser.enterFrame();
    await expectText(browser, "//body", "needs allow-scripts allow-same-origin");
  });
});
