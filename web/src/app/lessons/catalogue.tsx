/** The course, the teacher's own lessons, and the way to the teacher's tools. */

import { useState } from "preact/hooks";
import { lessonText } from "../../i18n/lessons";
import { shellText } from "../../i18n/shell";
import { duplicate } from "../../lessons/copies";
import { LESSON_NAMES, type LessonName } from "../../lessons/course";
import { freshId, type Lesson, say } from "../../lessons/format";
import { IN_LINK } from "../../lessons/sharing";
import { Dialog } from "../../ui/dialog";
import { lazy } from "../../ui/lazy";
import { Select } from "../../ui/select";
import type { Workbench } from "../../workbench";
import type { Place } from "../../workbench/arrivals";
import { isOwn } from "../../workbench/lesson-memory";
import { lessonAt } from "../../workbench/lessons";
import { dialogsOf, useWorkbench } from "../context";
import { chooseFiles } from "../files/incoming";
import { captureStep } from "./capture";
import { memoryOf, navigationOf } from "./navigation";
import { isDone } from "./step";
import "./catalogue.css";

const Gradebook = lazy(async () => (await import("../gradebook/gradebook")).GradebookDialog);

/** Closes the dialog first, so that the guide can take the focus. */
const then = (workbench: Workbench, command: () => unknown) => () => {
  dialogsOf(workbench).closeDialog();
  command();
};

const titleOf = (lesson: Lesson): string => say(lesson.title) || lessonText().untitled;

function Entry({
  place,
  number,
}: {
  place: Pick<Place, "lesson" | "lessonText">;
  number?: number;
}) {
  const workbench = useWorkbench();
  const { progressOf } = memoryOf(workbench);
  const { goTo } = navigationOf(workbench);
  const lesson = lessonAt(workbench.store, place);
  const done = lesson.steps.map((step) => isDone(step, progressOf(lesson.id, step.id)));
  const step = lesson.steps[Math.max(done.indexOf(false), 0)].id;
  return (
    <button
      type="button"
      class={number ? "" : "shared"}
      onClick={then(workbench, () => goTo({ ...place, step }))}
    >
      <b>{number ? `${number}. ${titleOf(lesson)}` : titleOf(lesson)}</b>
      <span>{number ? say(lesson.summary) : lessonText().sharedWithYou}</span>
      <span class="tally">{lessonText().tally(done.filter(Boolean).length, done.length)}</span>
    </button>
  );
}

/** The latest lesson that came as a link, and the latest that came as a file. */
function Shared() {
  const { latestShared, receivedNames } = memoryOf(useWorkbench());
  const inLink = latestShared() ? [{ lesson: IN_LINK, lessonText: latestShared() }] : [];
  const inFiles = receivedNames().map((lesson) => ({ lesson, lessonText: "" }));
  return [...inLink, ...inFiles].map((place) => <Entry key={place.lesson} place={place} />);
}

async function remove(workbench: Workbench, name: string, lesson: Lesson): Promise<void> {
  const { offerUndo, view } = workbench;
  const { keepOwn } = memoryOf(workbench);
  if (view.value.lesson === name) await workbench.leaveLesson();
  keepOwn(name, undefined);
  offerUndo(
    () => lessonText().deleted(titleOf(lesson)),
    () => keepOwn(name, lesson),
  );
}

function TeachersTools() {
  const workbench = useWorkbench();
  const { view } = workbench;
  const { showDialog } = dialogsOf(workbench);
  const { addOwn, ownLesson, ownNames } = memoryOf(workbench);
  const { edit } = navigationOf(workbench);
  const text = lessonText();
  const onScreen = view.value.lesson;
  const names = [...new Set([...ownNames(), ...LESSON_NAMES, onScreen])].filter(Boolean);
  const [wanted, setWanted] = useState(onScreen);
  const chosen = names.includes(wanted) ? wanted : names[0];
  const lessonNamed = (lesson: string) =>
    lessonAt(workbench.store, { ...view.value, lesson, guide: "editing" });
  const lesson = lessonNamed(chosen);
  const nameOf = (name: string) => {
    const number = LESSON_NAMES.indexOf(name as LessonName) + 1;
    const title = titleOf(lessonNamed(name));
    return number ? `${number}. ${title}` : isOwn(name) ? text.yours(title) : title;
  };
  const button = (label: string, onClick: () => unknown) => (
    <button type="button" onClick={onClick}>
      {label}
    </button>
  );
  const write = (draft: () => Lesson) => then(workbench, () => edit(addOwn(draft())));
  return (
    <section class="teachers">
      <h3>{text.forTeachers}</h3>
      <div class="chips">
        {button(
          text.write,
          write(() => ({
            id: freshId(),
            title: {},
            steps: [captureStep(workbench.currentWork())],
          })),
        )}
        {button(
          text.openFile,
          then(workbench, () => chooseFiles(workbench, ".json")),
        )}
        {button(text.gradebook, () => showDialog(<Gradebook />))}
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
            then(workbench, () => edit(chosen)),
          )}
        {button(
          text.copyAndEdit,
          write(() => duplicate(lesson)),
        )}
        {ownLesson(chosen) && button(text.delete, () => remove(workbench, chosen, lesson))}
      </div>
    </section>
  );
}

/** A lesson that is open goes back to its beginning, or it would show the last pupil's run. */
async function startAfresh(workbench: Workbench): Promise<void> {
  const { goTo, keepRunNow } = navigationOf(workbench);
  if (workbench.playing.value && (await goTo({ step: "" }))) await goTo({});
  keepRunNow();
  memoryOf(workbench).forgetStudent();
  workbench.announce(() => lessonText().forgotten);
}

export function Catalogue() {
  const workbench = useWorkbench();
  const text = lessonText();
  return (
    <Dialog title={shellText().lessons} class="wide">
      <section>
        <p>{text.welcome(LESSON_NAMES.length)}</p>
        <div class="course">
          <Shared />
          {LESSON_NAMES.map((name, i) => (
            <Entry key={name} place={{ lesson: name, lessonText: "" }} number={i + 1} />
          ))}
        </div>
        <details class="aside afresh">
          <summary>{text.sharedComputer}</summary>
          <button type="button" onClick={() => startAfresh(workbench)}>
            {text.forget}
          </button>
        </details>
      </section>
      <TeachersTools />
    </Dialog>
  );
}
