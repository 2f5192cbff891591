// The element among what slide shows, notebooks and local files do to it.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { course, lastReport, listenForReports } from "./course-page";
import { expect, report, test } from "./page";
import { field } from "./sharing";

const RIDGE = "#data=moons&penalty=l2&epoch=40";
const element = (show, link = RIDGE) => `<glass-net link="${link}" show="${show}"></glass-net>`;

async function started(figure) {
  await expect.poll(() => lastReport(figure)).toBeTruthy();
  return figure;
}

test("a figure trains in a page that is opened as a file", async ({ page, baseURL }, info) => {
  const link = "#data=mnist&subset=200&testSubset=50&hidden=4&epoch=1";
  const file = info.outputPath("notes.html");
  writeFileSync(
    file,
    `<script type="module" src="${baseURL}figure.js"></script>${element("panel-loss", link)}`,
  );
  await listenForReports(page);
  await page.goto(pathToFileURL(file).href);
  const figure = await started(page.locator("glass-net"));
  expect((await lastReport(figure)).fingerprint).toBe((await report(link)).fingerprint);
});

test("a figure's keys are its own, but for a clicker's and the page's shortcuts, until Escape", async ({
  page,
  baseURL,
}) => {
  await course(page, baseURL, element("card-result,lambda"));
  const figure = await started(page.locator("glass-net"));
  await page.evaluate(() => {
    window.taken = [];
    document.addEventListener("keydown", (event) => {
      if (event.key !== "Control") window.taken.push(event.key);
      event.preventDefault();
    });
  });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const [slider, strength] = [figure.getByRole("slider"), field(figure, "Penalty strength")];
  await slider.focus();
  await press("ArrowRight");
  await expect(strength).not.toHaveValue("0.001");
  await strength.focus();
  await press("Control+a", ..."1e-1", "Enter", "Control+s", "Escape", "ArrowLeft");
  await slider.focus();
  await press("PageDown");
  await expect(slider).not.toBeFocused();
  await expect(strength).toHaveValue("0.1");
  expect(await page.evaluate(() => window.taken)).toEqual(["s", "ArrowLeft", "PageDown"]);
});

test("a notebook that hears keys first is asked to leave them, except for its Save", async ({
  page,
  baseURL,
}) => {
  await course(page, baseURL, element("lambda"));
  await field(await started(page.locator("glass-net")), "Penalty strength").focus();
  await page.evaluate(() => {
    window.taken = [];
    const take = ({ key, target }) =>
      target.closest("[data-lm-suppress-shortcuts]") || window.taken.push(key);
    document.addEventListener("keydown", take, { capture: true });
  });
  for (const key of ["d", "ArrowUp", "Control+s"]) await page.keyboard.press(key);
  expect(await page.evaluate(() => window.taken)).toEqual(["Control", "s"]);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("a finger on a figure begins no swipe", async ({ page, baseURL }) => {
    await course(page, baseURL, `<h1>Slide</h1>${element("card-result,points")}`);
    const figure = await started(page.locator("glass-net"));
    await page.evaluate(() => {
      window.taken = [];
      for (const type of ["pointerdown", "touchstart"])
        document.addEventListener(type, ({ target }) => window.taken.push(target.localName));
    });
    await figure.locator(".drawing-surface").tap();
    await expect.poll(async () => (await lastReport(figure)).train.count).toBe(401);
    await page.getByText("Slide").tap();
    expect(await page.evaluate(() => window.taken)).toEqual(["h1", "h1"]);
  });
});

const SLIDE = "width: 640px; transform-origin: 0 0";
const scaleTo = (page, scale) =>
  page.locator("article").evaluate((slide, by) => {
    slide.style.transform = `scale(${by})`;
    dispatchEvent(new Event("resize"));
  }, scale);

test("a figure on a slide starts when that is shown, and is sharp at any scale", async ({
  page,
  baseURL,
}) => {
  const slide = `<article hidden style="${SLIDE}; transform: scale(1.5)">${element("card-result")}</article>`;
  await course(page, baseURL, element("lr") + slide);
  await started(page.locator("glass-net").first());
  const canvas = page.locator("article canvas").first();
  await expect(canvas).toHaveCount(0);
  await page.locator("article").evaluate((each) => each.removeAttribute("hidden"));
  const density = () => canvas.evaluate((each) => each.width / each.getBoundingClientRect().width);
  await expect.poll(density).toBeCloseTo(1, 1);
  await scaleTo(page, 2);
  await expect.poll(density).toBeCloseTo(1, 1);
});

test("a figure takes its room before its styles have come, so that a slide can be centred", async ({
  page,
  baseURL,
}) => {
  await page.route("**/figure.css", () => {});
  await course(page, baseURL, element("card-result,lambda"));
  expect((await page.locator("glass-net").boundingBox()).height).toBe(400);
});

test("the pointer reads the same weight and epoch on a scaled slide", async ({ page, baseURL }) => {
  const figure = element("card-network,panel-loss", "#hidden=2&epoch=20");
  await course(page, baseURL, `<article style="${SLIDE}">${figure}</article>`);
  await started(page.locator("glass-net"));
  const pointAt = async (selector, across, down) => {
    const { x, y, width, height } = await page.locator(selector).first().boundingBox();
    await page.mouse.move(x + across * width, y + down * height);
  };
  const readings = async () => {
    await pointAt(".line-chart .stage", 0.25, 0.5);
    const epoch = await page.locator(".legend-place").innerText();
    // A quarter of the way along a wire to the output.
    const [x, y] = await page
      .locator(".diagram path[d*=C]")
      .last()
      .evaluate((wire) => {
        const { x, y } = wire
          .getPointAtLength(wire.getTotalLength() / 4)
          .matrixTransform(wire.getScreenCTM());
        return [x, y];
      });
    await page.mouse.move(x, y);
    return [epoch, await page.locator(".weight-readout").innerText({ timeout: 5000 })];
  };
  const plain = await readings();
  await scaleTo(page, 1.8);
  expect(await readings()).toEqual(plain);
});

test("a figure is dark among light text, and follows a change of style sheet", async ({
  page,
  baseURL,
}) => {
  const style = "<style>main { background: #111; color: oklch(0.9 0.02 250) }</style>";
  await course(page, baseURL, `${style}<main>${element("card-result")}</main>`);
  const root = page.locator(".figure-root");
  const restyle = (rules) =>
    page.locator("style").evaluate((sheet, text) => sheet.replaceChildren(text), rules);
  await expect(root).toHaveAttribute("data-theme", "dark");
  await restyle("main { color: navy }");
  await expect(root).toHaveAttribute("data-theme", "light");
  await restyle(":root { color-scheme: light dark }");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(root).toHaveAttribute("data-theme", "dark");
  // JupyterLab hides everything while it changes its theme.
  await restyle("main { display: none; color: black }");
  await expect(root).toBeHidden();
  await restyle("main { color: black }");
  await expect(root).toHaveAttribute("data-theme", "light");
});

test("a picture that is alone in its row fills it", async ({ page, baseURL }) => {
  await course(
    page,
    baseURL,
    `<main style="width: 700px">${element("card-result,card-network,panel-loss")}</main>`,
  );
  await started(page.locator("glass-net"));
  const widths = (pictures) => pictures.map((each) => each.offsetWidth);
  await expect
    .poll(() => page.locator(".pictures > *").evaluateAll(widths))
    .toEqual([349, 349, 698]);
  await expect(page.locator(".card-result .card-body"), "the sheets are in order").not.toHaveCSS(
    "padding-left",
    "0px",
  );
});

test("each cell of a notebook may load the script again, with any query", async ({
  page,
  baseURL,
}) => {
  const cell = (name) =>
    `<script type="module" src="${baseURL}figure.js?${name}"></script>${element("lr")}`;
  await course(page, baseURL, cell("first") + cell("second"));
  for (const figure of await page.locator("glass-net").all()) {
    await started(figure);
    await expect(figure.getByRole("slider")).toBeVisible();
  }
});
