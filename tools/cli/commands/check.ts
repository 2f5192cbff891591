import { existsSync, openAsBlob } from "node:fs";
import { readdir, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Command } from "commander";
import { readLink } from "../../../web/src/experiment/link";
import { Problem } from "../../../web/src/i18n/problems/lesson";
import { COURSE, isBuiltIn } from "../../../web/src/lessons/course";
import { findLinks, isLessonLink } from "../../../web/src/lessons/finding";
import type { Lesson } from "../../../web/src/lessons/format";
import { type Gradebook, gradebookOf } from "../../../web/src/lessons/gradebook";
import { gradebookCsv } from "../../../web/src/lessons/gradebook-csv";
import { mark, receive } from "../../../web/src/lessons/marking";
import { describeReason } from "../../../web/src/lessons/reasons";
import { IN_LINK, readLesson } from "../../../web/src/lessons/sharing";
import { verdictsCsv } from "../../../web/src/lessons/verdict-table";
import { showProgress } from "../progress";
import { readText } from "../text";
import { inThreads } from "../threads";

function lessonNamed(name: string): Lesson {
  if (!isBuiltIn(name)) throw new Problem("unknown-lesson", { name });
  return COURSE[name];
}

function lessonInLink(link: string): Lesson {
  const { lesson, lessonText } = readLink(link).view;
  if (!lesson) throw new Problem("not-a-lesson");
  return lesson === IN_LINK ? readLesson(lessonText) : lessonNamed(lesson);
}

async function lessonFrom(given: string): Promise<Lesson> {
  if (isBuiltIn(given)) return COURSE[given];
  if (!existsSync(given)) {
    if (/[#=]|%3D/i.test(given)) return lessonInLink(given);
    if (/^\w+$/.test(given)) return lessonNamed(given);
  }
  // A link that is too long for a command line can be put in a file.
  const text = (await readText(given)).trim();
  return /^(#|https?:)/.test(text) ? lessonInLink(text) : readLesson(text);
}

/** The file, or all that are in the folder, at any depth. None is read yet. */
async function filesAt(path: string): Promise<File[]> {
  const found = await stat(path);
  if (found.isFile()) return [new File([await openAsBlob(path)], path)];
  // A pipe has no size, and cannot be read twice.
  if (!found.isDirectory()) return [new File([await readText(path)], path)];
  const files: File[] = [];
  for (const entry of await readdir(path, { withFileTypes: true })) {
    if (entry.isFile() || entry.isDirectory())
      files.push(...(await filesAt(join(path, entry.name))));
  }
  return files;
}

/** What the table has no place for. */
function remarksOn({ students, strays }: Gradebook): string[] {
  const waiting = students.reduce((count, student) => count + student.waiting, 0);
  const remarks = strays.map(
    ({ from, reason }) =>
      `${from.file}:${from.line}: ${from.name || "no name"}: ${describeReason(reason)}`,
  );
  return waiting > 0
    ? [...remarks, `answers that are unmarked, and in no total: ${waiting}`]
    : remarks;
}

const LACKS_KEY =
  "this is the students' copy, which has no answers and no limit for full points; give the teacher's copy";

interface Options {
  gradebook?: boolean;
  out?: string;
}

async function check(given: string, path: string, { gradebook, out }: Options): Promise<void> {
  const lesson = await lessonFrom(given);
  const { textsIn } = await import("../../../web/src/lessons/hand-in-files");
  const links = findLinks(await textsIn(await filesAt(path))).filter(
    ({ link }) => !isLessonLink(link),
  );
  if (links.length === 0) throw new Problem("no-hand-ins");
  const onProgress = (done: number, total: number) => showProgress(`run ${done} of ${total}`);
  const verdicts = await mark(lesson, links.map(receive), inThreads, { onProgress });
  showProgress("");
  const book = gradebook && gradebookOf(lesson, verdicts);
  const csv = book ? gradebookCsv(book) : verdictsCsv(verdicts, lesson);
  // The byte order mark tells Excel that names are in UTF-8.
  if (out) await writeFile(out, `\ufeff${csv}\n`);
  else console.log(csv);
  if (lesson.copy === "student") console.error(`glassnet: ${LACKS_KEY}`);
  for (const remark of book ? remarksOn(book) : []) console.error(`glassnet: ${remark}`);
}

export function addCheck(program: Command): void {
  program
    .command("check")
    .description("replay hand-ins against a lesson, and print a verdict for each as CSV")
    .argument("<lesson>", "the teacher's copy of a lesson, its link, or a built-in lesson's name")
    .argument("<hand-ins>", "a text with the hand-in links in it, or a folder or zip of such files")
    .option("--gradebook", "one row for each student, with their points for each step")
    .option("--out <file>", "write the CSV to this file, in a form that Excel reads")
    .action(check);
}
