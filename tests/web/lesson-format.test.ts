import fc from "fast-check";
import { expect, test } from "vitest";
import { Formula } from "../../web/src/app/lessons/formula";
import { renderMarkdown } from "../../web/src/app/lessons/markdown";
import { readLink } from "../../web/src/experiment/link";
import { codeOf, explain } from "../../web/src/i18n/problems";
import { COURSE } from "../../web/src/lessons/course";
import { type Lesson, writeLesson } from "../../web/src/lessons/format";
import { Rules } from "../../web/src/lessons/rules";
import { lessonLink, readLesson } from "../../web/src/lessons/sharing";
import { fuzz, patience } from "./fuzzing";
import { refusal } from "./refusal";

const json = (body) => JSON.stringify({ format: "glassnet-lesson", version: 1, ...body });
const withStep = (step) => json({ title: "T", steps: [{ title: "S", experiment: "", ...step }] });

test("a lesson survives its link, and a file as an editor saves it", () => {
  const { lessonText, step } = readLink(lessonLink(COURSE.xor, "3")).view;
  expect([readLesson(lessonText), step]).toEqual([COURSE.xor, "3"]);
  const saved = `\ufeff${writeLesson(COURSE.xor, 2).replaceAll("\n", "\r\n")}`;
  expect(readLesson(saved)).toEqual(COURSE.xor);
});

test.each([
  ["a,b\n1,2", "not a Glassnet lesson"],
  [withStep({}).slice(0, -5), "cut short"],
  [withStep({}).replace("}]", "},]"), "not JSON"],
  [json({ version: "1" }), '"version"'],
  [json({ version: 3 }), "newer"],
  [json({ title: "T", steps: [] }), '"steps"'],
  [withStep({ hint: ["x"] }), '"steps.0.hint"'],
  [withStep({ controls: ["from"] }), '"steps.0.controls.0"'],
  [
    withStep({ text: "x".repeat(5001) }),
    '"steps.0.text.en" has 5,001 characters, and the limit is 5,000',
  ],
  [
    json({ title: "T", steps: Array(41).fill({ title: "S", experiment: "" }) }),
    "41 steps, and the limit is 40",
  ],
  [json({ title: "T", steps: [{ title: "S" }] }), 'lacks "steps.0.experiment"'],
  [withStep({ experiment: "lr=fast" }), "Step 1: lr cannot be"],
  [withStep({ experiment: "data=table&source=0123456789abcdef" }), "Step 1:"],
  [withStep({ question: { ask: "?", choices: ["a", "b"], answer: 2 } }), "Step 1: A question"],
  [withStep({ code: { lines: "x", choices: ["a", "b"], answer: 0 } }), "Step 1: Code"],
  [withStep({ goal: { conditions: [{ figure: "units" }], epochs: 1 } }), "Step 1: A goal"],
  [
    withStep({ goal: { conditions: [{ figure: "testAccuracy", atLeast: 95 }], epochs: 1 } }),
    "Step 1: A goal",
  ],
  [" ".repeat(4_000_001), "4 MB"],
])("bad lesson %# is refused with its cause", (text, cause) => {
  expect(refusal(readLesson, text).text).toContain(cause);
});

const pathsIn = (part, path = []) => [
  path,
  ...Object.entries(typeof part === "object" ? part : {}).flatMap(([key, inner]) =>
    pathsIn(inner, [...path, key]),
  ),
];

test("a damaged lesson is either playable or refused in plain words", patience, () => {
  const values = fc.oneof(fc.jsonValue(), fc.integer({ min: -1, max: 5 }), fc.constant(undefined));
  const cut = (text, at, length, typed) =>
    text.slice(0, at % (text.length + 1)) + typed + text.slice((at % (text.length + 1)) + length);
  const damage = fc.record({
    name: fc.constantFrom(...Object.keys(COURSE)),
    kind: fc.constantFrom("value", "link", "characters"),
    at: fc.nat(),
    length: fc.nat(8),
    typed: fc.string({ maxLength: 6, unit: fc.constantFrom(...'0159.,;&=-e"{}[]\\z%') }),
    value: values,
  });
  const property = fc.property(damage, ({ name, kind, at, length, typed, value }) => {
    const body = JSON.parse(writeLesson(COURSE[name]));
    if (kind === "value") {
      const paths = pathsIn(body).slice(1);
      const path = paths[at % paths.length];
      path.slice(0, -1).reduce((part, key) => part[key], body)[path.at(-1)] = value;
    } else if (kind === "link") {
      const step = body.steps[at % body.steps.length];
      step.experiment = cut(step.experiment, at >> 2, length, typed);
    }
    const whole = JSON.stringify(body);
    let lesson: Lesson;
    try {
      lesson = readLesson(kind === "characters" ? cut(whole, at, length, typed) : whole);
    } catch (error) {
      expect(codeOf(error)).not.toBe("unexpected");
      expect(explain(error)).not.toMatch(/TypeError|is not a function|Cannot read/);
      return;
    }
    expect(readLesson(writeLesson(lesson))).toEqual(lesson);
    for (const rules of lesson.steps.map((step) => new Rules(step))) {
      if (rules.step.goal) expect(rules.breachBy(rules.start)).toBeUndefined();
    }
  });
  fc.assert(property, fuzz);
});

/** Every element that the text becomes, with its formulas worked out. */
function elementsOf(node) {
  if (Array.isArray(node)) return node.flatMap(elementsOf);
  if (!node?.type) return [];
  if (typeof node.type === "function") return elementsOf(Formula(node.props));
  const { children, ...attributes } = node.props;
  return [{ tag: node.type, attributes }, ...elementsOf(children)];
}

const render = (source) => elementsOf(renderMarkdown(source, (_, label) => label));
const tagsOf = (source) =>
  render(source)
    .map(({ tag }) => tag)
    .join(" ");

test("the subset of Markdown has emphasis, lists, code and formulas", () => {
  expect(tagsOf("*a* `b`\n\n- c\n- $k_1$")).toBe("p i code ul li li math msub mi mn");
  expect(tagsOf("**权重 (weight)**是")).toBe("p b");
  expect(tagsOf("from $5 to $10")).toBe("p");
  expect(tagsOf("$\\nosuchcommand$")).toBe("p code");
});

test("a text shows the lesson's own pictures, and no others", () => {
  const pictures = { dot: "data:image/png;base64,AAAA" };
  const source = "![a](dot) ![b](//x/y.png) ![c](constructor)";
  expect(elementsOf(renderMarkdown(source, () => "", pictures)).slice(1)).toEqual([
    { tag: "img", attributes: { src: pictures.dot, alt: "a" } },
  ]);
  const remote = { ...JSON.parse(withStep({})), pictures: { dot: "https://x/y.png" } };
  expect(refusal(readLesson, JSON.stringify(remote)).text).toContain("pictures.dot");
});

test("every formula of the course can be read", () => {
  const formulas = JSON.stringify(COURSE).match(/\$\$[^$]+\$\$|\$[^$]+\$/g);
  for (const formula of formulas) expect(tagsOf(JSON.parse(`"${formula}"`))).toMatch(/^p math/);
});

test("no text becomes anything that can run or load", patience, () => {
  const pieces = [
    ...["<script>", "</script>", "<img src=//x onerror=f()>", "<svg/onload=f()>", "<!--", "&lt;"],
    ...[
      "![a](//x/y.png)",
      "[a](javascript:f())",
      "[a](data:text/html,x)",
      "[a](https://x)",
      "<ftp://x>",
    ],
    ...[
      "[a]: javascript:f()",
      "[a]",
      "](",
      "[",
      ")",
      "\n",
      "\n\n",
      "- ",
      "> ",
      "# ",
      "**",
      "`",
      "|",
    ],
    ...["$", "$$", "\\href{javascript:f()}{a}", "\\includegraphics{//x}", "\\style{top:0}{a}"],
    ...[
      "\\class{a}{b}",
      "\\ref{a}",
      "\\label{a}",
      "\\def\\a{\\a\\a}\\a",
      "\\color{red}",
      "{",
      "}",
      "x^2",
    ],
  ];
  const sources = fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string()), { maxLength: 12 });
  const property = fc.property(sources, fc.boolean(), (parts, isFormula) => {
    const source = isFormula ? `$$${parts.join("")}$$` : parts.join("");
    for (const { tag, attributes } of render(source)) {
      expect(tag).toMatch(/^(p|h4|b|i|code|pre|ul|ol|li|br|a|span|m(?!glyph|action|eta)[a-z]+)$/);
      const { href, ...others } = attributes;
      if (href !== undefined)
        expect([tag, href]).toEqual(["a", expect.stringMatching(/^https?:/i)]);
      expect(Object.keys(others).join(" ")).not.toMatch(/\b(on|src|style|id|class|danger)/);
    }
  });
  fc.assert(property, fuzz);
});
