// Ways of handling links and files that the tests of sharing and of saving both use.
import { assetsFrom } from "../../web/src/experiment/hash";
import { resolve } from "../../web/src/experiment/resolve";
import { packTable } from "../../web/src/experiment/table";
import { workFrom } from "../../web/src/experiment/work";
import { button, expect, onPlot } from "./page";

export const noticeOn = (page) => page.locator(".notice");

export async function clickPlot(page, ...places) {
  await page.locator(".drawing-surface").waitFor();
  for (const place of places) await page.mouse.click(...(await onPlot(page, ...place)));
}

/** Presses a button that copies, and gives what a paste then yields. */
export async function copiedBy(page, name) {
  await button(page, name).click();
  await expect(noticeOn(page)).toContainText("Copied");
  await page.context().grantPermissions(["clipboard-read"]);
  return page.evaluate(() => navigator.clipboard.readText());
}

export async function savedFile(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save file").click(),
  ]);
  return download.path();
}

export async function openFile(page, file) {
  await button(page, "Files").click();
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Open file…").click(),
  ]);
  await chooser.setFiles(file);
}

/** Work on a table of the user's own. */
export function tableWork(rows = 40) {
  const values = Float32Array.from({ length: 2 * rows }, (_, i) => Math.sin(i * i));
  const targets = Float32Array.from({ length: rows }, (_, row) => Number(values[2 * row] > 0));
  const inputs = ["height", "width"];
  const columns = inputs.map((name) => ({ name, categories: [] }));
  const names = { columns, inputs, targets: ["kind"], classes: ["oak", "elm"] };
  const assets = assetsFrom([packTable({ names, values, targets })]);
  return workFrom(resolve({ data: "table", source: [...assets.keys()][0] }), assets);
}

/** Another person's browser. */
export async function stranger(browser, link) {
  const page = await browser.newPage();
  await page.goto(link);
  return page;
}

export const drop = (page, name, contents) =>
  page.evaluate(
    ([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [name, [...Buffer.from(contents)]],
  );

export const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.activeElement.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true }),
    );
  }, text);

/** Drops a small table of two inputs and a class, or else a number, and accepts what is proposed. */
export async function importTable(page, name, target = (i) => (i % 2 ? "oak" : "elm")) {
  const rows = Array.from({ length: 40 }, (_, i) => [Math.sin(i), Math.cos(i * i), target(i)]);
  await drop(page, name, ["height,width,kind", ...rows].join("\n"));
  await page.locator(".table-foot .primary").click();
}

export const field = (place, name) => place.getByRole("textbox", { name, exact: true });

export async function type(place, name, text) {
  await field(place, name).fill(text);
  await field(place, name).press("Enter");
}

export const guideOn = (page) => page.getByRole("complementary", { name: "Lesson guide" });

/** The workspace's own button, and not a notice's. */
export const undoButton = (page) => button(page.locator(".undo-buttons"), "Undo");

export async function openTab(page, name) {
  await button(page, name).click();
  await expect(button(page, name)).toHaveAttribute("aria-current", "true");
}

export async function scrubTo(page, epoch) {
  await page.getByRole("slider", { name: "Timeline" }).fill(String(epoch));
  await expect(page.getByTestId("epoch")).toHaveText(String(epoch));
}

/** How many examples there are, to train and to test. */
export async function examplesOn(page) {
  const [text = ""] = await page.getByText(/to train/).allInnerTexts();
  return (text.match(/\d+/g) ?? []).reduce((sum, count) => sum + Number(count), 0);
}

export const expectExamples = (page, count) => expect.poll(() => examplesOn(page)).toBe(count);
