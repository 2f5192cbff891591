// Each number on screen is whole, and belongs to what it is labelled with.
import { readFileSync } from "node:fs";
import { button, expect, fingerprintOn, test, visit } from "./page";
import { drop, field, openTab, scrubTo, type } from "./sharing";

/** The numbers in this element of which a part is out of sight, or lies over a neighbouring cell. */
const cutNumbersIn = (root) => {
  const cut = [...root.querySelectorAll("input[type=text]")]
    .filter((input) => input.scrollWidth > input.clientWidth + 1)
    .map((input) => input.value);
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    const cell = node.parentElement.closest("td, button")?.getBoundingClientRect();
    const range = new Range();
    range.selectNodeContents(node);
    const { left, right, width } = range.getBoundingClientRect();
    const isOutside = cell && width > 0 && (right > cell.right + 1 || left < cell.left - 1);
    if (isOutside && /\d/.test(node.data)) cut.push(node.data);
  }
  return cut;
};

for (const width of [1280, 390]) {
  test(`no exponent is cut off, ${width} pixels wide`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    const faint = `#hidden=${Array(16).fill(8)}&activation=sigmoid&init=centered&epoch=1`;
    const huge = "#data=sine&activation=relu&optimizer=sgd&lr=3&epoch=9";
    for (const run of [faint, huge]) {
      for (const view of [
        "layers",
        "steps&stage=gradient",
        "steps&stage=forward",
        "steps&stage=update",
      ]) {
        await page.goto("about:blank");
        await visit(page, `${run}&panel=${view}`);
        await expect(page.locator(".panel :is(td, dd)").first()).toBeVisible();
        if (view === "layers") await expect(page.locator(".panel")).toContainText(/e[−+]\d\d/);
        expect(await page.locator(".panel").evaluate(cutNumbersIn), run + view).toEqual([]);
      }
    }
  });
}

test("a field takes a percentage, and digits from a Chinese keyboard", async ({ page }) => {
  await visit(page);
  await type(page, "Test share, %", "30%");
  await type(page, "Learning rate", "０。０３");
  await type(page, "Units in layer 1", "５");
  await expect(page).toHaveURL(/test=30.*hidden=5,8.*lr=0\.03/);
});

test("after Take this step, an edit of that weight is called an edit", async ({ page }) => {
  await visit(page, "#hidden=&panel=steps&stage=update");
  await page.locator('.unit[id$="-1-0"]').click();
  await button(page, "Take this step").click();
  const said = page.locator(".update [role=status]");
  await expect(said).toContainText("The last step took it");
  const step = await said.innerText();
  await page.locator(".weight-editor input[type=text]").fill("5");
  await page.keyboard.press("Enter");
  await expect(said).toHaveText(`${step} You then set it to 5.`);
});

test("a pin holds the run as far as it has gone, and an error is never drawn as an accuracy", async ({
  page,
}) => {
  await visit(page, "#epoch=20&stop=40&panel=compare&pace=fastest");
  await type(page, "Learning rate", "1");
  await button(page, "Train").click();
  await expect(page.getByTestId("epoch")).toHaveText("40");
  await scrubTo(page, 10);
  await button(page, "Pin this run").click();
  await openTab(page, "Curve");
  await type(page, "Learning rate", "0.5");
  await expect(page).toHaveURL(/lr=0\.5/);
  await button(page, "Pin this run").click();
  const table = page.locator(".comparison");
  const cell = async (name) => {
    const column = (await table.locator("thead th").allInnerTexts()).indexOf(name);
    return table.locator("tbody tr").first().locator("> *").nth(column).innerText();
  };
  await expect(page.getByText("2 of 2")).toBeVisible();
  expect([await cell("Learning rate"), await cell("Edits"), await cell("Epoch")]).toEqual([
    "0.01",
    "0",
    "10",
  ]);
  const lines = page.locator(".comparison-chart .legend > span");
  await page.getByLabel("Figure", { exact: true }).selectOption({ label: "Test RMSE" });
  await expect(lines).toHaveText(["2", "on screen"]);
});

test("a sweep keeps edits, names its data, and stays cancelled", async ({ page }) => {
  await visit(page, "#panel=compare&compared=sweep&epoch=2");
  await page.locator('.unit[id$="-1-0"]').click();
  await page.getByLabel("Unit on").click();
  await expect(page.getByLabel("Unit on")).not.toBeChecked();
  await field(page, "Values").fill("0,01; 0,1");
  await type(page, "Epochs", "9000000");
  await button(page, "Cancel").click();
  await button(page, "Spiral").click();
  await expect(page.locator(".comparison caption")).toContainText("Two moons");
  await expect(page.locator(".comparison tbody tr")).toContainText([/0\.01\s*1/, /0\.1\s*1/]);
  await page.getByRole("tab", { name: "Loss" }).click();
  await page.getByRole("tab", { name: "Compare" }).click();
  await expect(page.locator(".comparison")).toBeVisible();
  await fingerprintOn(page);
  await expect(page.locator(".comparison-progress button")).not.toHaveText("Cancel");
  await expect(page.locator(".comparison-progress progress")).toHaveCount(0);
});

test("an exported network has whole names, and an exported hidden space its legend", async ({
  page,
}) => {
  const long = "length_of_the_left_flipper_in_millimetres";
  const rows = Array.from({ length: 40 }, (_, i) => [
    Math.sin(i),
    Math.cos(i * i),
    i % 2 ? "oak" : "elm",
  ]);
  await visit(page, "#panel=space");
  await drop(page, "birds.csv", [`${long},width,kind`, ...rows].join("\n"));
  await page.locator(".table-foot .primary").click();
  await expect(page.locator(".space .legend")).toContainText("oak");
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      if (!this.canvas.isConnected) window.written.push(text);
      fillText.call(this, text, ...place);
    };
  });
  await button(page, "Export").click();
  const saved = async (name) => {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name }).first().click(),
    ]);
    return readFileSync(await download.path());
  };
  await saved(/^Hidden space.*PNG/);
  expect(await page.evaluate(() => window.written)).toEqual(expect.arrayContaining(["oak", "elm"]));
  const svg = String(await saved("Network SVG"));
  const overflows = await page.evaluate(
    ([markup, name]) => {
      document.body.replaceChildren(
        new DOMParser().parseFromString(markup, "image/svg+xml").documentElement,
      );
      const text = [...document.querySelectorAll("text")].find((each) => each.textContent === name);
      return (
        text.getBoundingClientRect().left <
        document.querySelector("svg").getBoundingClientRect().left
      );
    },
    [svg, long],
  );
  expect(overflows).toBe(false);
});
