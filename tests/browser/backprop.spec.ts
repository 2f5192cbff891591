import { readFileSync } from "node:fs";
import { button, expect, expectAccessible, test, visit } from "./page";
import { drop } from "./sharing";

/** From tests/python/make_backprop_files.py: 4-4-4-3 with tanh, and no derivative in either hidden layer. */
const FILE = "tests/fixtures/missing-derivative.npz";

test("a learner's file gets its slip named, in a link, after a reload and as a figure", async ({
  page,
}) => {
  await visit(page, "#panel=layers");
  await button(page, "Check my backpropagation").click();
  await expect(page.locator(".backprop-instructions pre")).toContainText("np.savez");
  await expectAccessible(page, ".card-panels");
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Choose the file…").click();
  await (await chooser).setFiles(FILE);

  const slips = page.locator('[data-slip="missing-derivative"]');
  await expect(slips).toHaveText([/layer 2 .* Tanh\. Multiply it by 1 - a\*\*2/, /layer 1/]);
  await expect(page.locator(".backprop .wrong th")).toHaveText(["dW2", "db2", "dW1", "db1"]);
  await button(page, "dW3").click();
  const cellsOf = (side) => page.locator(`[data-side="${side}"] td`);
  await expect(cellsOf("yours")).toHaveCount(12);
  await expect(cellsOf("yours")).toHaveText(await cellsOf("right").allInnerTexts());
  await expectAccessible(page, ".card-panels");

  await expect(page).toHaveURL(/z=/);
  await page.reload();
  await expect(slips).toHaveCount(2);
  const link = new URL(page.url()).hash;
  await page.goto("about:blank");
  await page.goto(`./${link.replace("#", "#show=panel-backprop&lang=zh&")}`);
  await expect(slips.first()).toContainText("漏乘了激活函数");
  await expect(page.locator(".outcome")).toHaveCount(0);
});

test("Step by step's lines for batch normalisation follow from one another", async ({ page }) => {
  await visit(page, "#norm=batch&epoch=3&panel=steps");
  const read = async (symbol) =>
    Number(
      (await page.locator(`.equations [data-symbol="${symbol}"] b`).innerText()).replace("−", "-"),
    );
  await expect(page.getByTestId("epoch")).toHaveText("3");
  await expect(async () => {
    expect(await read("ẑ")).toBeCloseTo(
      ((await read("z")) - (await read("μ"))) / (await read("σ")),
      2,
    );
    expect(await read("a⁽¹⁾")).toBeCloseTo(Math.tanh(await read("u")), 3);
    expect(await read("u")).not.toBe(await read("ẑ"));
  }).toPass();

  await page.getByRole("tab", { name: "Layers" }).click();
  await expect(page.locator('[data-kind="batch-norm"]')).toHaveCount(2);
  await button(page, "Check the gradients").click();
  await expect(page.getByText("agrees with finite differences for all 137")).toBeVisible();
});

test("with a batch of one, batch normalisation is refused, and its menu goes back", async ({
  page,
}) => {
  await visit(page, "#batch=1");
  await page.locator('[data-part="card-network"] summary').click();
  const menu = page.locator('[data-part="norm"] select');
  await menu.selectOption("batch");
  await expect(page.getByText("at least two examples in a batch")).toBeVisible();
  await expect(menu).toHaveValue("none");
  await menu.selectOption("layer");
  await expect(page).toHaveURL(/norm=layer/);
  await expect(menu).toHaveValue("layer");
});

test("a file that is dropped on a lesson's figure gets its report there", async ({ page }) => {
  await visit(page, "#lesson=backpropagation");
  await drop(page, "mine.npz", readFileSync(FILE));
  await expect(page.locator('[data-slip="missing-derivative"]')).toHaveCount(2);
});
