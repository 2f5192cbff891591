import { button, expect, test, visit } from "./page";
import { type } from "./sharing";

test("the final figures of a sweep are those of its runs, and its picture travels in the link", async ({
  page,
}) => {
  await visit(page, "#panel=compare&stop=20&sweep=lr&values=0.0001;0.01;0.1&seeds=1&measure=score");
  await expect(page.getByText("3 of 3 runs")).toBeVisible();
  const chart = page.getByRole("img", { name: /against Learning rate, on a log scale/ });
  const [, score] = (await chart.getAttribute("aria-label")).match(/0\.01: Train \S+, Test (\S+);/);

  await page.getByLabel("Picture").selectOption("boundaries");
  await expect(page.locator(".wall canvas")).toHaveCount(3);
  await button(page, `Open Learning rate 0.01: Test accuracy ${score}`).click();
  await expect(page.locator(".readout.score b")).toHaveText(score);
  await expect.poll(() => page.url()).toContain("chart=boundaries");
  await page.reload();
  await expect(page.locator(".wall canvas")).toHaveCount(3);
});

test("a second setting makes a heat map, whose cells open their runs", async ({ page }) => {
  await visit(page, "#panel=compare&compared=sweep&stop=20&seeds=1&measure=score");
  await button(page, "Sweep a second setting too").click();
  await page.getByLabel("Values", { exact: true }).fill("0.001; 0.1");
  await page.getByLabel("Its values").fill("1; 4; 8,8");
  await button(page, "Run the sweep").click();
  await expect(page.getByText("6 of 6 runs")).toBeVisible();
  const cell = page.locator(".heat-map tbody tr").nth(1).getByRole("button").nth(1);
  await cell.click();
  await expect.poll(() => page.url()).toMatch(/hidden=4&.*lr=0\.1&.*sweep2=hidden/);
  await expect(page.locator(".readout.score b")).toHaveText(await cell.textContent());
});

test("as a figure, a sweep is its picture alone", async ({ page }) => {
  await page.goto("./#show=panel-compare&stop=5&sweep=optimizer&values=sgd;adam&seeds=2");
  await expect(page.getByRole("img", { name: /SGD: Train .*Adam: Train/ })).toBeVisible();
  await expect(button(page, "Run the sweep")).toBeHidden();
});

test("a sweep follows a figure's controls, and on the workbench says when it is outdated", async ({
  page,
}) => {
  const sweep = "stop=20&sweep=lr&values=0.01;0.1&seeds=1";
  const chart = page.getByRole("img", { name: /against Learning rate/ });
  const figures = async () => {
    await expect(page.getByText("2 of 2 runs")).toBeVisible();
    return chart.getAttribute("aria-label");
  };
  await visit(page, `#${sweep}&panel=compare&noise=0.5`);
  const noisy = await figures();
  const outdated = page.getByText("changed since this sweep");
  await page.locator(".seeds button").last().click();
  await expect(page).toHaveURL(/epoch=20/);
  await expect(outdated).toHaveCount(0);
  await type(page, "Noise", "0.1");
  await expect(outdated).toBeVisible();
  await page.goto("./#stop=2&sweep=dataSeed&values=1;2&seeds=1&panel=compare");
  await expect(page).toHaveURL(/sweep=dataSeed.*z=/);
  await page.getByTitle("Your own points").first().click();
  await expect(outdated).toBeVisible();

  await page.goto("about:blank");
  await page.goto(`./#${sweep}&show=panel-compare,noise`);
  expect(await figures()).not.toBe(noisy);
  await type(page, "Noise", "0.5");
  await expect(chart).toHaveAttribute("aria-label", noisy);
});
