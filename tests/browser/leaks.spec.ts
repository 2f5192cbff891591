// What one person did or may do does not reach the next.
import { writeLink } from "../../web/src/experiment/link";
import { lessonLink } from "../../web/src/lessons/sharing";
import { button, expect, test, visit } from "./page";
import { drop, field, guideOn, tableWork } from "./sharing";

const goal = { conditions: [{ figure: "epoch", atLeast: 1 }], epochs: 2 };

test("after Forget my progress, the next pupil finds a shared lesson blank", async ({ page }) => {
  const link = lessonLink({
    title: "Lab",
    steps: [{ title: "Go", experiment: "#data=xor", goal }],
  });
  await visit(page, link);
  await button(page, "Train").click();
  await expect(guideOn(page)).toContainText("Goal met.");
  await button(page, "Hand in").click();
  await field(page, "Your name").fill("First pupil");
  await button(page, "Close").click();
  await button(page, "Leave the lesson").click();
  await button(page, "Lessons").click();
  await page.getByText("Sharing this computer?").click();
  await button(page, "Forget my progress").click();
  await expect(page.getByText("gone from this browser")).toBeVisible();

  await page.goto("about:blank");
  await visit(page, link);
  await expect(button(guideOn(page), "Step 1: Go")).toHaveText("1");
  await expect(page.getByTestId("epoch")).toHaveText("0");
  await button(page, "Hand in").click();
  await expect(page.getByRole("dialog")).toContainText("No run yet.");
  await expect(field(page, "Your name")).toHaveValue("");
});

test("a lesson file with data opens as a pupil's, also after a reload", async ({ page }) => {
  const steps = [{ title: "Trees", experiment: writeLink(tableWork(), true) }];
  await visit(page);
  await drop(
    page,
    "lab.lesson.json",
    JSON.stringify({ format: "glassnet-lesson", version: 1, title: "Lab", steps }),
  );
  await expect(page).toHaveURL(/lesson=/);
  await page.reload();
  await expect(guideOn(page).getByRole("heading", { name: "Trees" })).toBeVisible();
  await button(page, "Lessons").click();
  await expect(button(page, "Copy and edit")).toBeVisible();
  await expect(button(page, "Edit")).toHaveCount(0);
});
