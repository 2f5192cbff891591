/** The course, the teacher's own lessons, and the way to the teacher's tools. */

import { useState } from "preact/hooks";
import { lessonText } from "../../i18n/lessons";
import { shellText } from "../../i18n/shell";
import { COURSE, LESSON_NAMES, type LessonName } from "../../lessons/course";
import { type Lesson, say } from "../../lessons/format";
import { IN_LINK } from "../../lessons/sharing";
import { chooseFiles } from "../state/intake";
import { announce } from "../state/notice";
import { view } from "../state/store";
import { closeDialog, Dialog, showDialog } from "../widgets/dialog";
import { lazy } from "../widgets/lazy";
import { Select } from "../widgets/select";
import { captureStep } from "./capture";
import { addOwn, forgetProgress, keepOwn, ownLesson, ownNames, progressOf } from "./memory";
import { edit, goTo, leave, lessonAt, playing } from "./state";
import { isDone } from "./step";
import "../presets/gallery.css";
import "./catalogue.css";

const HandIns = lazy(async () => (await import("./hand-ins")).HandIns);

/** Closes the dialog first, so that the guide can take the focus. */
const then = (command: () => unknown) => () => {
  closeDialog();
  command();
};

function Entry({ name, number }: { name: LessonName; number: number }) {
  const { title, summary, steps } = COURSE[name];
  const done = steps.map((step, i) => isDone(step, progressOf(name, i + 1)));
  const step = Math.max(done.indexOf(false) + 1, 1);
  return (
    <button type="button" onClick={then(() => goTo({ lesson: name, step }))}>
      <b>
        {number}. {say(title)}
      </b>
      <span>{say(summary)}</span>
      <span class="tally">{lessonText().tally(done.filter(Boolean).length, steps.length)}</span>
    </button>
  );
}

const titleOf = (lesson: Lesson): string => say(lesson.title) || lessonText().untitled;

async function remove(name: string, lesson: Lesson): Promise<void> {
  if (view.value.lesson === name) await leave();
  keepOwn(name, undefined);
  const undo = { label: () => lessonText().undo, run: () => keepOwn(name, lesson) };
  announce(() => lessonText().deleted(titleOf(lesson)), undo);
}

function TeachersTools() {
  const text = lessonText();
  const onScreen = view.value.lesson;
  const names = [...(onScreen === IN_LINK ? [IN_LINK] : []), ...ownNames(), ...LESSON_NAMES];
  const [wanted, setWanted] = useState(onScreen);
  const chosen = names.includes(wanted) ? wanted : names[0];
  const lessonNamed = (lesson: string) =>
    lessonAt({ ...view.value, lesson, guide: "editing" }).lesson;
  const lesson = lessonNamed(chosen);
  const nameOf = (name: string) => {
    const number = LESSON_NAMES.indexOf(name as LessonName) + 1;
    const title = titleOf(lessonNamed(name));
    return number ? `${number}. ${title}` : name === IN_LINK ? title : text.yours(title);
  };
  const button = (label: string, onClick: () => unknown) => (
    <button type="button" onClick={onClick}>
      {label}
    </button>
  );
  const write = (draft: () => Lesson) => then(() => edit(addOwn(draft())));
  return (
    <section class="teachers">
      <h3>{text.forTeachers}</h3>
      <div class="chips">
        {button(
          text.write,
          write(() => ({ title: {}, steps: [captureStep()] })),
        )}
        {button(
          text.openFile,
          then(() => chooseFiles(".json")),
        )}
      </div>
      <div class="chips">
        <Select
          label={text.lesson}
          value={chosen}
          options={names}
          nameOf={nameOf}
          onChange={setWanted}
        />
        {ownLesson(chosen) &&
          button(
            text.edit,
            then(() => edit(chosen)),
          )}
        {button(
          text.copyAndEdit,
          write(() => lesson),
        )}
        {button(text.checkHandIns, () => showDialog(<HandIns lesson={lesson} />))}
        {ownLesson(chosen) && button(text.delete, () => remove(chosen, lesson))}
      </div>
    </section>
  );
}

function startAfresh(): void {
  for (const key of [...LESSON_NAMES, playing.value?.key]) if (key) forgetProgress(key);
}

export function Catalogue() {
  const text = lessonText();
  return (
    <Dialog title={shellText().lessons} class="wide">
      <section>
        <p>{text.welcome}</p>
        <div class="gallery course">
          {LESSON_NAMES.map((name, i) => (
            <Entry key={name} name={name} number={i + 1} />
          ))}
        </div>
        <details class="aside afresh">
          <summary>{text.sharedComputer}</summary>
          <button type="button" onClick={startAfresh}>
            {text.forget}
          </button>
        </details>
      </section>
      <TeachersTools />
    </Dialog>
  );
}
