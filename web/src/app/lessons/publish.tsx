/** A teacher's lesson as a link or a file for students, and as a file for the teacher alone. */

import { useEffect } from "preact/hooks";
import { CHAT_LIMIT, isLocal } from "../../experiment/sharing";
import { authoringText } from "../../i18n/authoring";
import { lessonText } from "../../i18n/lessons";
import { explain } from "../../i18n/problems";
import { handedOut, studentsCopy, teachersCopy } from "../../lessons/copies";
import { LESSON_EXTENSION, type Lesson, say, writeLesson } from "../../lessons/format";
import { holdsFiles, lessonLink } from "../../lessons/sharing";
import { useCopy } from "../../ui/clipboard";
import { Dialog } from "../../ui/dialog";
import { lazy } from "../../ui/lazy";
import { dialogsOf, useWorkbench } from "../context";
import { download } from "../files/download";
import { addressOf } from "../share/full-link";
import { memoryOf, navigationOf } from "./navigation";
import { readinessOf } from "./readiness";
import "./run-summary.css";

const Gradebook = lazy(async () => (await import("../gradebook/gradebook")).GradebookDialog);

function save(lesson: Lesson, prefix = ""): void {
  const file = prefix + (say(lesson.title) || "glassnet") + LESSON_EXTENSION;
  download(file, writeLesson(lesson, 2), "application/json");
}

function Link({ lesson }: { lesson: Lesson }) {
  const copy = useCopy();
  const text = authoringText();
  try {
    const link = addressOf(lessonLink(lesson));
    return (
      <>
        <div class="row">
          <input type="text" readOnly aria-label={text.lessonLink} value={link} />
          <button type="button" class="primary" onClick={() => copy(link)}>
            {text.copyLink}
          </button>
        </div>
        {link.length > CHAT_LIMIT && <p class="help">{text.longLink(link.length)}</p>}
        {isLocal(new URL(link)) && <p class="help">{text.local}</p>}
      </>
    );
  } catch (error) {
    return <p>{explain(error)}</p>;
  }
}

function Copies({ name, lesson }: { name: string; lesson: Lesson }) {
  const workbench = useWorkbench();
  const text = authoringText();
  // From here on students may have it.
  useEffect(() => memoryOf(workbench).keepOwn(name, handedOut(lesson)), []);
  const isPractice = lesson.steps.some(
    ({ question, code }) => code || (question?.answer !== undefined && !question.marked),
  );
  return (
    <>
      <section class="publish">
        <h3>{text.forStudents}</h3>
        <p>
          {studentsCopy(lesson).copy && text.holdsNoAnswers} {isPractice && text.holdsPractice}{" "}
          {holdsFiles(lesson) && text.holdsFiles} {text.snapshot}
        </p>
        <Link lesson={lesson} />
        <button type="button" onClick={() => save(studentsCopy(lesson))}>
          {text.saveStudents}
        </button>
      </section>
      <section class="publish secret">
        <h3>{text.forYou}</h3>
        <p>{text.holdsAnswers}</p>
        <div class="chips">
          <button type="button" onClick={() => save(teachersCopy(lesson), text.teachersPrefix)}>
            {text.saveTeachers}
          </button>
          <button type="button" onClick={() => dialogsOf(workbench).showDialog(<Gradebook />)}>
            {lessonText().gradebook}
          </button>
        </div>
      </section>
    </>
  );
}

export function PublishDialog({ name }: { name: string }) {
  const workbench = useWorkbench();
  const text = authoringText();
  const lesson = memoryOf(workbench).ownLesson(name);
  if (!lesson) return null;
  const notes = lesson.steps
    .map((step, i) => ({ step, number: i + 1, ...readinessOf(workbench, lesson, step) }))
    .filter(({ words }) => words);
  const faulty = notes.filter(({ state }) => state === "faulty");
  const visit = (step: string) => {
    dialogsOf(workbench).closeDialog();
    void navigationOf(workbench).edit(name, step);
  };
  return (
    <Dialog title={text.share}>
      {faulty.length > 0 && (
        <p class="caution" role="alert">
          {text.cannotShare}
        </p>
      )}
      {notes.length > 0 && (
        <ul class="step-notes">
          {(faulty.length > 0 ? faulty : notes).map(({ step, number, state, words }) => (
            <li key={step.id} class={state === "unmet" ? "is-refused" : ""}>
              <button type="button" class="wordy" onClick={() => visit(step.id)}>
                {lessonText().stepName(number, "", false)}
              </button>{" "}
              {words}
            </li>
          ))}
        </ul>
      )}
      {faulty.length === 0 && <Copies name={name} lesson={lesson} />}
    </Dialog>
  );
}
