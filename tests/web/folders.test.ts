import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";

const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => pattern.test(name) && !name.startsWith("engine/core/"))
    .map((name) => ({ name, text: readFileSync(join(folder, name), "utf8") }));

const folderOf = (path) => path.split("/")[0];

/** Each use of a folder that is not the file's own or above it. */
function usesFromBelow(order, files, usesIn) {
  const rank = (path) => order.indexOf(folderOf(path));
  expect(files.filter(({ name }) => rank(name) < 0)).toEqual([]);
  const uses = files.flatMap((file) => usesIn(file).map((used) => [file.name, used]));
  expect(uses.length).toBeGreaterThan(files.length);
  return uses.filter(([name, used]) => rank(used) > rank(name));
}

const cpp = filesIn("cpp", /\.(h|cpp)$/);
const web = filesIn("web/src", /\.tsx?$/);

test("each C++ folder includes only from those above it", () => {
  const order = ["base", "nn", "data", "train", "inspect", "bindings"];
  const includes = ({ text }) => [...text.matchAll(/#include "(.+)"/g)].map((match) => match[1]);
  expect(usesFromBelow(order, cpp, includes)).toEqual([]);
});

test("only the bindings know Emscripten", () => {
  const knowing = cpp.filter(({ text }) => /#include <emscripten/.test(text));
  expect(new Set(knowing.map(({ name }) => folderOf(name)))).toEqual(new Set(["bindings"]));
});

test("each folder of the page imports only from those above it", () => {
  const order = ["i18n", "experiment", "engine", "io", "lessons", "plots", "app"];
  const imports = ({ name, text }) =>
    [...text.matchAll(/(?:from |import\(|import |new URL\()"(\.[^"]+)"/g)].map((match) =>
      relative(".", join(dirname(name), match[1])),
    );
  expect(usesFromBelow(order, web, imports)).toEqual([]);
});

test("nothing above the plots touches the DOM", () => {
  const above = web.filter(({ name }) => !["plots", "app"].includes(folderOf(name)));
  const touching = above.filter(({ text }) => /\b(document|window)\.[a-z]|from "preact/.test(text));
  expect(touching.map(({ name }) => name)).toEqual([]);
});
