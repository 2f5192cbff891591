/** The teacher collects a class's hand-ins, reads them, marks them and saves the marks. */

import { group, sum } from "d3-array";
import { useEffect, useState } from "preact/hooks";
import { gradebookText } from "../../i18n/gradebook";
import { lessonText } from "../../i18n/lessons";
import { say, writeLesson } from "../../lessons/format";
import type { Gradebook } from "../../lessons/gradebook";
import { gradebookCsv } from "../../lessons/gradebook-csv";
import { describeReason } from "../../lessons/reasons";
import { verdictsCsv } from "../../lessons/verdict-table";
import { Dialog } from "../../ui/dialog";
import { Select } from "../../ui/select";
import type { Workbench } from "../../workbench";
import type { Pile } from "../../workbench/inbox";
import { dialogsOf, useWorkbench } from "../context";
import { download } from "../files/download";
import { ClassTable } from "./class-table";
import { Collect } from "./collect";
import { gradebookStateOf, type Page } from "./state";
import { StepPage } from "./step-page";
import { StudentPage } from "./student-page";
import "./gradebook.css";

const titleOf = ({ lesson }: Pick<Pile, "lesson">): string =>
  say(lesson.title) || lessonText().untitled;

/** The byte order mark tells Excel that names are in UTF-8. */
const saveCsv = (name: string, csv: string) =>
  download(`${name}.csv`, `\ufeff${csv}\n`, "text/csv");

/** Hand-ins whose lesson is missing, and then links that count for nobody. */
function Leftovers({ book }: { book: Gradebook | undefined }) {
  const { inbox, remove } = gradebookStateOf(useWorkbench());
  const text = gradebookText();
  const unplaced = inbox.unplaced.value;
  const orphans = group(
    unplaced.filter(({ handIn }) => handIn),
    ({ handIn }) => handIn?.title ?? "",
  );
  const broken = unplaced.flatMap((from) => (from.reason ? { from, reason: from.reason } : []));
  const strays = [...broken, ...(book?.strays ?? [])];
  return (
    <>
      {[...orphans].map(([title, all]) => (
        <p key={title} class="caution">
          {text.lacksLesson(
            all.map(({ name }) => name),
            title,
          )}{" "}
          <button type="button" class="wordy" onClick={() => remove(all)}>
            {text.removeThese}
          </button>
        </p>
      ))}
      {strays.length > 0 && (
        <details class="caution strays">
          <summary>{text.notCounted(strays.length)}</summary>
          <ul>
            {strays.map(({ from, reason }, i) => (
              <li key={i}>
                <b>
                  <bdi>{from.name || text.noName}</bdi>
                </b>{" "}
                <span class="aside">{from.file ?? text.line(from.line)}</span>{" "}
                {describeReason(reason)}
              </li>
            ))}
          </ul>
          {broken.length > 0 && (
            <button type="button" onClick={() => remove(broken.map(({ from }) => from))}>
              {text.removeBroken}
            </button>
          )}
        </details>
      )}
    </>
  );
}

function Pages({ book }: { book: Gradebook }) {
  const { page } = gradebookStateOf(useWorkbench());
  const text = gradebookText();
  const { lesson, students } = book;
  const step = lesson.steps.findIndex(({ id }) => id === page.value.step);
  const student = students.find(({ key }) => key === page.value.student);
  const tab = (label: string, to: Page, isCurrent: boolean, waiting = 0) => (
    <button
      key={label}
      type="button"
      class="tab"
      aria-current={isCurrent}
      onClick={() => {
        page.value = to;
      }}
    >
      {label}
      {waiting > 0 && <small class="waiting">{text.toMark(waiting)}</small>}
    </button>
  );
  const waitingAt = (i: number) =>
    students.filter(({ cells }) => cells[i].answer && cells[i].answer.points === undefined).length;
  return (
    <>
      <nav class="gradebook-tabs" aria-label={text.pages}>
        {tab(text.wholeClass, {}, step < 0 && !student)}
        {lesson.steps.map(({ id }, i) =>
          tab(lessonText().stepName(i + 1, "", false), { step: id }, i === step, waitingAt(i)),
        )}
      </nav>
      <section
        key={JSON.stringify(page.value)}
        class="scrolls"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        aria-label={titleOf(book)}
      >
        {student ? (
          <StudentPage book={book} student={student} />
        ) : step >= 0 ? (
          <StepPage book={book} step={step} />
        ) : (
          <ClassTable book={book} />
        )}
      </section>
    </>
  );
}

function Progress({ onRetry }: { onRetry(): void }) {
  const text = gradebookText();
  const progress = gradebookStateOf(useWorkbench()).progress.value;
  return (
    <div class="scrolls hint">
      {progress ? (
        <label class="replaying">
          {text.replaying(progress.done, progress.total)}
          <progress max={progress.total || 1} value={progress.done} />
        </label>
      ) : (
        <button type="button" onClick={onRetry}>
          {text.retry}
        </button>
      )}
    </div>
  );
}

function Footer({ pile, book }: { pile: Pile; book: Gradebook | undefined }) {
  const { remove, verdicts } = gradebookStateOf(useWorkbench());
  const text = gradebookText();
  const title = titleOf(pile);
  return (
    <div class="gradebook-foot">
      <p role="status">
        {book &&
          text.summary(
            book.students.length,
            sum(book.students, ({ waiting }) => waiting),
          )}
      </p>
      <button type="button" class="quiet" onClick={() => remove(pile.received)}>
        {text.removeAll}
      </button>
      <button
        type="button"
        disabled={!book}
        onClick={() =>
          saveCsv(`${title} - ${text.verdictsFile}`, verdictsCsv(verdicts.value ?? [], pile.lesson))
        }
      >
        {text.saveVerdicts}
      </button>
      <button
        type="button"
        class="primary"
        disabled={!book}
        onClick={() => book && saveCsv(title, gradebookCsv(book, true))}
      >
        {text.saveCsv}
      </button>
    </div>
  );
}

export function GradebookDialog() {
  const state = gradebookStateOf(useWorkbench());
  const text = gradebookText();
  const [piles, pile, book] = [state.inbox.piles.value, state.pile.value, state.book.value];
  const [tries, setTries] = useState(0);
  useEffect(() => void state.inbox.load(), []);
  useEffect(() => {
    const closing = new AbortController();
    if (pile) void state.markAll(pile, closing.signal);
    return () => closing.abort();
  }, [pile, tries]);
  const nameOf = (key: string) => {
    const each = piles.find((other) => other.key === key) as Pile;
    return text.pile(
      each.origin === "own" ? lessonText().yours(titleOf(each)) : titleOf(each),
      each.received.length,
    );
  };
  const lacksKey = pile?.lesson.copy === "student";
  return (
    <Dialog title={lessonText().gradebook} class={pile ? "gradebook full" : "gradebook"}>
      <div class="gradebook-head">
        {pile && (
          <Select
            label={lessonText().lesson}
            value={pile.key}
            options={piles.map(({ key }) => key)}
            nameOf={nameOf}
            onChange={state.choose}
          />
        )}
        <Collect isEmpty={!pile} />
      </div>
      {lacksKey && <p class="caution">{text.lacksKey}</p>}
      {pile?.origin === "found" && !lacksKey && (
        <p class="caution">
          {text.found(pile.file)}{" "}
          <button
            type="button"
            class="wordy"
            onClick={() => state.addText(writeLesson(pile.lesson))}
          >
            {text.isMine}
          </button>
        </p>
      )}
      <Leftovers book={book} />
      {pile && (book ? <Pages book={book} /> : <Progress onRetry={() => setTries(tries + 1)} />)}
      {pile && <Footer pile={pile} book={book} />}
    </Dialog>
  );
}

/** For hand-ins that are opened, pasted or dropped while the gradebook is closed. */
export function takeHandIns(workbench: Workbench, given: string | File[]): Promise<void> {
  workbench.locks.value.require("lessons");
  const { addFiles, addText } = gradebookStateOf(workbench);
  dialogsOf(workbench).showDialog(<GradebookDialog />);
  return typeof given === "string" ? addText(given) : addFiles(given);
}
