// The tables in docs/links.md come from the code. To renew them: npx vitest run links-manual -u
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DATA_NAMES } from "../../web/src/experiment/data-sets";
import { OTHER_KEYS } from "../../web/src/experiment/keys";
import { CARD_PARTS, CONTROL_PARTS, PANEL_NAMES } from "../../web/src/experiment/parts";
import { HIDDEN_CONTROLS } from "../../web/src/experiment/playground/translate";
import { adjust, applies, resolve, rowOf, textOf } from "../../web/src/experiment/resolve";
import { SETTING_KEYS } from "../../web/src/experiment/settings";
import { VIEW, VIEW_KEYS } from "../../web/src/experiment/view";
import { describeExpectation } from "../../web/src/i18n/expectations";
import { partText } from "../../web/src/i18n/parts";
import { settingText } from "../../web/src/i18n/settings";

const PATH = "../../docs/links.md";
const written = readFileSync(new URL(PATH, import.meta.url), "utf8");
// The formatter pads the tables.
const manual = written.replace(/ +\|/g, " |").replace(/\| -{3,}/g, "| ---");

const code = (text) => (text === "" ? "empty" : `\`${text}\``);
const table = (heads, rows) =>
  [heads, heads.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
const valuesOf = (field) => describeExpectation(field.expected).replace(/^(one of|a) /, "");

const usual = resolve({});
const VARIANTS = [
  ...["optimizer=sgd", "optimizer=momentum", "activation=relu", "output=tanh", "patience=5"],
  ...["schedule=step", "schedule=cosine"],
].map((text) => {
  const [key, value] = text.split("=");
  return [text, adjust(usual, { [key]: rowOf(key).field.read(value) })];
});

/** The usual default, and then each other one with the cases in which it holds. */
function defaultsOf(key) {
  const data = key === "data" ? [] : DATA_NAMES.map((name) => [name, resolve({ data: name })]);
  const cases = new Map();
  for (const [name, settings] of [...data, ...VARIANTS]) {
    const text = textOf(key, rowOf(key).default(settings));
    const matters = applies(key, settings) || rowOf(key).group === "training";
    if (text === textOf(key, usual[key]) || !matters) continue;
    cases.set(
      text,
      new Set(cases.get(text)).add(
        name.replace(/^pg-.*/, key === "output" ? "pg- classes" : "pg-…"),
      ),
    );
  }
  const others = [...cases].map(([text, names]) => `${code(text)} for ${[...names].join(", ")}`);
  return [code(textOf(key, usual[key])), ...others].join("; ");
}

const settingsIn = (group) =>
  table(
    ["Key", "Values", "Default", "Meaning"],
    SETTING_KEYS.filter((key) => rowOf(key).group === group).map((key) => [
      code(key) + (rowOf(key).isLive ? " †" : ""),
      valuesOf(rowOf(key).field),
      defaultsOf(key),
      `${settingText()[key].label}. ${settingText()[key].help}`,
    ]),
  );

/** These keys have no words in the code, so their last cell is written in the manual, and kept. */
const meaningOf = (key, old) =>
  old
    .replace(/\| \|$/gm, "|  |")
    .split("\n")
    .find((line) => line.startsWith(`| \`${key}\``))
    ?.split(" | ")
    .at(-1)
    .slice(0, -2) ?? "";

const TABLES = {
  data: () => settingsIn("data"),
  network: () => settingsIn("network"),
  training: () => settingsIn("training"),
  run: (old) =>
    table(
      ["Key", "Values", "Meaning"],
      Object.entries(OTHER_KEYS).map(([key, field]) => [
        code(key),
        valuesOf(field),
        meaningOf(key, old),
      ]),
    ),
  view: (old) =>
    table(
      ["Key", "Values", "Default", "Meaning"],
      VIEW_KEYS.map((key) => {
        const { field, default: value, isPacked } = VIEW[key];
        const name = code(key) + (isPacked ? " ‡" : "");
        return [name, valuesOf(field), code(field.write(value)), meaningOf(key, old)];
      }),
    ),
  parts: () =>
    table(
      ["Name", "Part"],
      [
        ["a setting's key", "Its control"],
        ...[...CONTROL_PARTS, ...CARD_PARTS].map((name) => [code(name), partText()[name]]),
        [PANEL_NAMES.map((name) => code(`panel-${name}`)).join(", "), "One panel"],
      ],
    ),
  playground: () =>
    table(
      ["Playground's flag", "Hides"],
      Object.entries(HIDDEN_CONTROLS).map(([name, parts]) => [
        code(`${name}_hide`),
        parts.map(code).join(", "),
      ]),
    ),
};

test("the manual of links has today's tables", async () => {
  const marked = /<!-- table: (\w+) -->\n((?:\|.*\n)*)/g;
  expect([...manual.matchAll(marked)].map(([, name]) => name).sort()).toEqual(
    Object.keys(TABLES).sort(),
  );
  const current = manual.replace(
    marked,
    (_, name, old) => `<!-- table: ${name} -->\n${TABLES[name](old)}\n`,
  );
  await expect(current === manual ? written : current).toMatchFileSnapshot(PATH);
  expect(current.match(/^.*\| +\|$/gm), "rows with no meaning").toBeNull();
});
