/** Writes a lesson beside the workbench. Every keystroke is kept in this browser. */

import { useMemo, useState } from "preact/hooks";
import { readLink, writeLink } from "../../experiment/link";
import { DEFAULT_VIEW } from "../../experiment/view";
import type { Work } from "../../experiment/work";
import { authoringText } from "../../i18n/authoring";
import { language } from "../../i18n/language";
import { lessonText } from "../../i18n/lessons";
import { LESSON_LIMITS, type Lesson, type Step, say } from "../../lessons/format";
import { Teaching } from "../share/teaching";
import "../share/share.css";
import { announce, complain } from "../state/notice";
import { assets, experiment, setView, view } from "../state/store";
import { Dialog, showDialog } from "../widgets/dialog";
import { IconButton } from "../widgets/icon";
import { Toggle } from "../widgets/toggle";
import { captureLink, captureStep } from "./capture";
import { Column } from "./column";
import { TextField } from "./fields";
import { keepOwn, ownLesson } from "./memory";
import { PublishDialog } from "./publish";
import { edit, goTo } from "./state";
import { StepForm } from "./step-form";
import "./editor.css";

/** Shows what goes wrong, such as data too large for a step, and leaves the draft as it was. */
const safely = (command: () => unknown) => () => {
  try {
    command();
  } catch (error) {
    complain(error);
  }
};

/** What an author would miss if it went uncaptured. */
const gistOf = ({ experiment, assets, view: { hide, lock } }: Work): string =>
  writeLink({ experiment, assets, view: { ...DEFAULT_VIEW, hide, lock } });

function Screen() {
  return (
    <Dialog title={authoringText().screen}>
      <Teaching />
    </Dialog>
  );
}

function Capture({ step, onChange }: { step: Step; onChange(link: string): void }) {
  const text = authoringText();
  const captured = useMemo(() => readLink(step.experiment), [step.experiment]);
  const [keepsMoment, setKeepsMoment] = useState(!!captured.moment?.epoch);
  const onScreen = { experiment: experiment.value, assets: assets.value, view: view.value };
  const differs = gistOf(captured) !== gistOf(onScreen);
  return (
    <section class="capture">
      <p role="status">{differs ? text.differs : text.startsAt(captured.moment?.epoch ?? 0)}</p>
      <div class="chips">
        <button
          type="button"
          class={differs ? "primary" : ""}
          onClick={safely(() => onChange(captureLink(keepsMoment)))}
        >
          {text.capture}
        </button>
        <button type="button" onClick={() => showDialog(<Screen />)}>
          {text.screen}
        </button>
      </div>
      <Toggle label={text.keepsMoment} checked={keepsMoment} onChange={setKeepsMoment} />
    </section>
  );
}

/** Drops the other language, which an edit may have left out of date. */
const inOneLanguage = (lesson: Lesson): Lesson =>
  JSON.parse(JSON.stringify(lesson), (_, value) =>
    value?.en && value?.zh ? { [language.value]: value[language.value] } : value,
  );

export function Editor() {
  const text = authoringText();
  const name = view.value.lesson;
  const lesson = ownLesson(name);
  if (!lesson) return null;
  const { steps } = lesson;
  const at = Math.min(view.value.step, steps.length) - 1;
  const save = (patch: Partial<Lesson>) => keepOwn(name, { ...lesson, ...patch });
  const saveStep = (patch: Partial<Step>) =>
    save({ steps: steps.with(at, { ...steps[at], ...patch }) });
  const saveUndoably = (next: Partial<Lesson>, news: () => string) => {
    save(next);
    announce(news, { label: () => lessonText().undo, run: () => keepOwn(name, lesson) });
  };
  const add = () => {
    save({ steps: [...steps, captureStep()] });
    setView({ step: steps.length + 1 });
  };
  const move = (by: number) => {
    save({ steps: steps.with(at, steps[at + by]).with(at + by, steps[at]) });
    setView({ step: at + by + 1 });
  };
  const remove = () => {
    saveUndoably({ steps: steps.toSpliced(at, 1) }, () => authoringText().stepDeleted);
    void edit(name, Math.max(at, 1));
  };
  const single = inOneLanguage(lesson);

  const stepButtons = (
    <nav class="steps" aria-label={lessonText().steps}>
      {steps.map((step, i) => (
        <button
          key={i}
          type="button"
          aria-label={lessonText().stepName(i + 1, say(step.title), false)}
          aria-current={i === at ? "step" : undefined}
          onClick={() => edit(name, i + 1)}
        >
          {i + 1}
        </button>
      ))}
      {steps.length < LESSON_LIMITS.steps && (
        <IconButton icon="plus" label={text.addStep} onClick={safely(add)} />
      )}
    </nav>
  );
  const footer = (
    <>
      <IconButton icon="up" label={text.earlier} disabled={at === 0} onClick={() => move(-1)} />
      <IconButton
        icon="down"
        label={text.later}
        disabled={at === steps.length - 1}
        onClick={() => move(1)}
      />
      <IconButton
        icon="eraser"
        label={text.deleteStep}
        disabled={steps.length < 2}
        onClick={remove}
      />
      <button type="button" class="onward" onClick={() => goTo({ lesson: name, step: at + 1 })}>
        {text.preview}
      </button>
      <button
        type="button"
        class="primary"
        onClick={() => showDialog(<PublishDialog name={name} />)}
      >
        {text.share}
      </button>
    </>
  );
  return (
    <Column title={text.title} steps={stepButtons} page={`${name} ${at}`} footer={footer}>
      <TextField
        label={text.fields.lessonTitle}
        text={lesson.title}
        onInput={(title) => save({ title })}
      />
      <Capture step={steps[at]} onChange={(link) => saveStep({ experiment: link })} />
      <StepForm step={steps[at]} onChange={saveStep} />
      <p class="help">{text.languages}</p>
      {JSON.stringify(single) !== JSON.stringify(lesson) && (
        <button
          type="button"
          onClick={() => saveUndoably(single, () => authoringText().otherLanguageDropped)}
        >
          {text.dropOtherLanguage}
        </button>
      )}
    </Column>
  );
}
