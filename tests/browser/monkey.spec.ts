import { button, expect, fingerprintOn, report, test, visit } from "./page";

/** About a minute's worth. A seed of one's own asks for a longer hunt. */
const [SEED, ACTIONS] = process.env.MONKEY_SEED
  ? [Number(process.env.MONKEY_SEED), 5000]
  : [1, 2400];

/** Runs in the page, which is far quicker than driving each action from outside. */
async function monkey({ seed, actions }) {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const pick = (items) => items[Math.floor(random() * items.length)];
  const fire = (element, ...types) => {
    for (const type of types) element.dispatchEvent(new Event(type, { bubbles: true }));
  };
  const TEXTS = ["", "0", "1", "3", "12", "0.5", "-2", "1e99", "4,4", "full", "<b>", "1,2;3,4"];
  const KEYS = ["ArrowLeft", "ArrowUp", "ArrowRight", "Enter", "Delete", "2", "z", "y"];

  function drag(element) {
    const { left, top, width, height } = element.getBoundingClientRect();
    for (const type of ["pointerdown", "pointermove", "pointerup"]) {
      const place = { clientX: left + random() * width, clientY: top + random() * height };
      const pointer = { bubbles: true, isPrimary: true, pointerId: 1, pointerType: "mouse" };
      element.dispatchEvent(new PointerEvent(type, { ...pointer, ...place }));
    }
  }

  function use(element) {
    if (element.matches("select")) {
      element.value = pick([...element.options].filter((option) => !option.disabled))?.value;
    } else if (element.matches("[type=range]")) {
      element.value = Number(element.min) + random() * (element.max - element.min);
    } else if (element.matches("textarea, [type=text], [type=number]")) {
      element.value = pick(TEXTS);
    } else if (element.matches("[role=application], [role=slider]")) {
      const key = { key: pick(KEYS), ctrlKey: random() < 0.3, bubbles: true };
      return random() < 0.7
        ? drag(element)
        : element.dispatchEvent(new KeyboardEvent("keydown", key));
    } else {
      return element.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    }
    fire(element, "input", "change");
  }

  // These need a person: a file to choose, or somewhere to save one.
  HTMLInputElement.prototype.click = HTMLAnchorElement.prototype.click = () => {};
  const CONTROLS =
    "button, select, summary, textarea, input:not([type=file], [readonly]), [tabindex]";
  const faults = new Set();
  for (let action = 0; action < actions; action++) {
    const root = document.querySelector("dialog[open]") ?? document;
    const controls = [...root.querySelectorAll(CONTROLS)].filter(
      (element) => !element.matches(":disabled") && element.checkVisibility(),
    );
    // A diagram has a hundred units, so first choose a region and then a control in it.
    const regions = Map.groupBy(controls, (element) => element.closest("section, header, dialog"));
    const train = root.querySelector(".train:enabled:has(.icon-play)");
    use(train && random() < 0.3 ? train : pick(pick([...regions.values()])));
    // In bursts, between which the worker answers and the page draws.
    await new Promise((resolve) => (action % 8 ? queueMicrotask : setTimeout)(resolve));
    const text = document.body.textContent.match(
      /.{0,30}(NaN|Infinity|undefined|went wrong|出错了).{0,80}/,
    );
    if (text) faults.add(text[0]);
  }
  return [...faults];
}

test("after a long run of random actions the page is sound, and its link is exact", {
  tag: "@slow",
}, async ({ page }) => {
  test.setTimeout(420_000);
  await visit(page);
  expect(await page.evaluate(monkey, { seed: SEED, actions: ACTIONS })).toEqual([]);

  await page.keyboard.press("Escape");
  if (await button(page, "English").isVisible()) await button(page, "English").click();
  // The actions outran the worker, so many commands may still be waiting their turn.
  const staysPaused = async () => {
    await page.evaluate(() => document.querySelector(".train:has(.icon-pause)")?.click());
    // A lesson's figure shows no fingerprint.
    const leave = ".columns:has(.figure) .guide-head > button";
    await page.evaluate((leave) => document.querySelector(leave)?.click(), leave);
    const before = page.url();
    await page.waitForTimeout(3000);
    return page.url() === before && page.getByTestId("fingerprint").isVisible();
  };
  // One of them can take longer than that wait, so a mismatch counts only if it lasts.
  await expect(async () => {
    expect(await staysPaused()).toBe(true);
    // An address holds no imported data or weights, so the check goes back to a run without them.
    if (/&(source|from)=/.test(page.url())) await page.keyboard.press("Control+z");
    const link = page.url().includes("&epoch=") ? page.url() : `${page.url()}&epoch=0`;
    // Not the epoch: a run with nothing to train has a fingerprint, but shows no epoch.
    expect((await report(link)).fingerprint, link).toBe(await fingerprintOn(page));
  }).toPass({ timeout: 150_000 });

  await visit(page, "#seed=3&epoch=4");
  await expect(page.getByTestId("fingerprint")).toHaveText(
    (await report("#seed=3&epoch=4")).fingerprint,
  );
});
