/** Shows a student all that their hand-in holds, and gives it as a link or a file. */

import { useEffect, useMemo, useState } from "preact/hooks";
import { readLink } from "../../experiment/link";
import { CHAT_LIMIT } from "../../experiment/sharing";
import { homeworkText } from "../../i18n/homework";
import { lessonText } from "../../i18n/lessons";
import { explain } from "../../i18n/problems";
import { type Lesson, type Step, say } from "../../lessons/format";
import {
  type Entry,
  HAND_IN_EXTENSION,
  NAME_LIMIT,
  tidyName,
  writeHandIn,
} from "../../lessons/hand-in";
import { mark, type Verdict } from "../../lessons/marking";
import { isMistyped, showAnswer } from "../../lessons/questions";
import { useCopy } from "../../ui/clipboard";
import { Dialog } from "../../ui/dialog";
import { useId } from "../../ui/id";
import { entriesOf, linkOfRun } from "../../workbench/student-work";
import { dialogsOf, useWorkbench } from "../context";
import { download } from "../files/download";
import { addressOf } from "../share/full-link";
import { poolUntil } from "./checking";
import { memoryOf, navigationOf } from "./navigation";
import { RunSummary } from "./run-summary";
import "./fields.css";
import "./hand-in-dialog.css";

/** A run that was left while it trained has no fingerprint to differ from, until it is `sealed`. */
const asSealed = (verdict: Verdict): Verdict =>
  verdict.reason.code === "altered" && verdict.run && !readLink(verdict.run).fingerprint
    ? { ...verdict, reason: { code: "met" } }
    : verdict;

/** Replays the runs as the teacher will. Undefined until that is done. */
function useVerdicts(lesson: Lesson, entries: Entry[]): Verdict[] | undefined {
  const { complain } = useWorkbench();
  const [verdicts, setVerdicts] = useState<Verdict[]>();
  useEffect(() => {
    const closing = new AbortController();
    const own = { link: "", line: 1, name: "", handIn: { name: "", lesson: lesson.id, entries } };
    mark(lesson, [own], poolUntil(closing.signal), { wantsPictures: true }).then(
      (all) => setVerdicts(all.map(asSealed)),
      (error) => {
        complain(error);
        setVerdicts([]);
      },
    );
    return () => closing.abort();
  }, []);
  return verdicts;
}

/** A run without a fingerprint gets that of its replay. */
function sealed(entry: Entry, verdicts: Verdict[]): Entry {
  const fingerprint = verdicts.find(({ run }) => run && run === entry.run)?.replay?.fingerprint;
  return entry.run && fingerprint
    ? { ...entry, run: linkOfRun({ fingerprint, ...readLink(entry.run) }) }
    : entry;
}

function StepHeld(props: { lesson: Lesson; step: Step; entry?: Entry; verdict?: Verdict }) {
  const { lesson, step, entry, verdict } = props;
  const workbench = useWorkbench();
  const text = homeworkText();
  const { question, goal } = step;
  const answer =
    question && entry && (entry.choice !== undefined || entry.typed) && showAnswer(question, entry);
  const visit = () => {
    dialogsOf(workbench).closeDialog();
    void navigationOf(workbench).goTo({ step: step.id });
  };
  const number = lesson.steps.indexOf(step) + 1;
  return (
    <li>
      <button type="button" class="wordy" onClick={visit}>
        {lessonText().stepName(number, say(step.title), false)}
      </button>
      <div>
        {answer && <p class="written">{answer}</p>}
        {answer && isMistyped(question, entry) && <p class="is-refused">{text.notANumber}</p>}
        {question && !answer && (
          <p class={question.marked ? "is-refused" : "aside"}>{text.noAnswer}</p>
        )}
        {verdict && <RunSummary verdict={verdict} lesson={lesson} />}
        {entry?.run && !verdict && <p class="aside">{text.aRun}</p>}
        {goal && !entry?.run && <p class="is-refused">{text.noRun}</p>}
        {!question && !goal && !entry?.run && <p class="aside">{text.nothingAsked}</p>}
      </div>
    </li>
  );
}

function Sending({ lesson, entries }: { lesson: Lesson; entries: Entry[] | undefined }) {
  const copy = useCopy();
  const { sender, setStudentName, studentName } = memoryOf(useWorkbench());
  const text = homeworkText();
  const id = useId();
  const stamp = useMemo(() => ({ sender: sender(), time: Math.floor(Date.now() / 1000) }), []);
  const [name, title] = [tidyName(studentName()), say(lesson.title)];
  let [link, trouble] = ["", ""];
  try {
    if (name && entries)
      link = addressOf(writeHandIn({ lesson: lesson.id, title, name, ...stamp, entries }));
  } catch (error) {
    trouble = explain(error);
  }
  const save = () =>
    download(
      [name, title].filter(Boolean).join(" - ") + HAND_IN_EXTENSION,
      `${link}\n`,
      "text/plain",
    );
  return (
    <section class="sending">
      <div class="field">
        <label for={id}>{text.yourName}</label>
        <input
          id={id}
          type="text"
          autocomplete="name"
          maxLength={NAME_LIMIT}
          value={studentName()}
          onInput={(event) => setStudentName(event.currentTarget.value)}
        />
      </div>
      <div class="chips">
        <button type="button" class="primary" disabled={!link} onClick={() => copy(link)}>
          {text.copyLink}
        </button>
        <button type="button" disabled={!link} onClick={save}>
          {text.saveFile}
        </button>
      </div>
      {link && <input type="text" readOnly aria-label={text.link} value={link} />}
      <p class={trouble ? "caution" : "help"} role="status">
        {trouble ||
          (!entries ? text.replaying : link.length > CHAT_LIMIT ? text.longLink : text.howToSend)}
      </p>
    </section>
  );
}

export function HandInDialog({ lesson }: { lesson: Lesson }) {
  const { progressOf } = memoryOf(useWorkbench());
  const entries = useMemo(() => entriesOf(lesson, (step) => progressOf(lesson.id, step)), []);
  const verdicts = useVerdicts(lesson, entries);
  const ready = useMemo(
    () => verdicts && entries.map((entry) => sealed(entry, verdicts)),
    [verdicts],
  );
  return (
    <Dialog title={lessonText().handIn} class="hand-in">
      <p>{homeworkText().holds}</p>
      <ol class="held">
        {lesson.steps.map((step, i) => (
          <StepHeld
            key={step.id}
            lesson={lesson}
            step={step}
            entry={entries.find((entry) => entry.step === step.id)}
            verdict={verdicts?.find((verdict) => verdict.step === i && verdict.run)}
          />
        ))}
      </ol>
      <Sending lesson={lesson} entries={ready} />
    </Dialog>
  );
}
