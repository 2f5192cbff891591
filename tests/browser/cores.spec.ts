import { expect, fingerprintOn, report, test, visit } from "./page";

const LINK = "#data=mnist&subset=9000&testSubset=500&hidden=96&affine=0.5&epoch=4";

const fetchedBy = (page) => {
  const paths = [];
  page.context().on("request", (request) => paths.push(new URL(request.url()).pathname));
  return (name) => paths.some((path) => path.includes(`/${name}-`));
};

/** As a static host serves it. */
const withoutHeaders = (page) =>
  page.route(/\/$/, async (route) =>
    route.fulfill({ body: await (await route.fetch()).body(), contentType: "text/html" }),
  );

async function expectSameRun(page) {
  await visit(page, LINK);
  const { fingerprint } = await report(LINK);
  await expect.poll(() => fingerprintOn(page), { timeout: 90_000 }).toBe(fingerprint);
}

test("a served page is isolated, and loads its threads only for a large run", async ({ page }) => {
  const hasFetched = fetchedBy(page);
  await visit(page, "#epoch=20");
  await fingerprintOn(page);
  expect([await page.evaluate(() => crossOriginIsolated), hasFetched("threaded")]).toEqual([
    true,
    false,
  ]);
  await page.goto("about:blank");
  await expectSameRun(page);
  expect(hasFetched("threaded")).toBe(true);
});

test("without isolation a helper takes errands, and the run is the same", async ({ page }) => {
  const hasFetched = fetchedBy(page);
  await withoutHeaders(page);
  await expectSameRun(page);
  expect(hasFetched("threaded")).toBe(false);
  const browser = await page.context().browser().newBrowserCDPSession();
  const { targetInfos } = await browser.send("Target.getTargets");
  expect(targetInfos.map(({ url }) => url).join()).toContain("helper-worker");
});

test("a run goes on alone when neither threads nor a helper can load", async ({ page }) => {
  await page.context().route(/\/(threaded|helper-worker)-/, (route) => route.abort());
  await expectSameRun(page);
});
