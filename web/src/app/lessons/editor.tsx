/** Writes a lesson beside the workbench. Every keystroke is kept in this browser. */

import { useMemo, useState } from "preact/hooks";
import { hashOfText } from "../../experiment/hash";
import { readLink } from "../../experiment/link";
import type { Work } from "../../experiment/work";
import { authoringText } from "../../i18n/authoring";
import { language } from "../../i18n/language";
import { lessonText } from "../../i18n/lessons";
import { edited, withoutUnusedPictures } from "../../lessons/copies";
import { indexOfStep, LESSON_LIMITS, type Lesson, type Step, say } from "../../lessons/format";
import { Dialog } from "../../ui/dialog";
import { IconButton } from "../../ui/icon";
import { Toggle } from "../../ui/toggle";
import type { Workbench } from "../../workbench";
import { stepFrom } from "../../workbench/lessons";
import { dialogsOf, useWorkbench } from "../context";
import { FigureParts } from "../share/figure-parts";
import { Teaching } from "../share/teaching";
import { captureLink, captureStep } from "./capture";
import { Column } from "./column";
import { TextField } from "./fields";
import { memoryOf, navigationOf } from "./navigation";
import { AddPicture, dataUrlOf } from "./pictures";
import { startPreview } from "./preview";
import { PublishDialog } from "./publish";
import { readinessOf } from "./readiness";
import { StepForm } from "./step-form";
import "./editor.css";

/** Shows what goes wrong, such as data too large for a step, and leaves the draft as it was. */
const safely = (workbench: Workbench, command: () => unknown) => () => {
  try {
    command();
  } catch (error) {
    workbench.complain(error);
  }
};

/** What an author would miss if it went uncaptured. */
const gistOf = (work: Work): string =>
  captureLink({ ...work, assets: new Map(), view: { ...work.view, pad: "" } }, false);

function Screen() {
  const { view, setView } = useWorkbench();
  const text = authoringText();
  const { show } = view.value;
  return (
    <Dialog title={text.screen}>
      <Toggle
        label={text.asFigure}
        checked={show.length > 0}
        onChange={(isOn) => setView({ show: isOn ? ["card-result", "train"] : [] })}
      />
      {show.length > 0 && <FigureParts show={show} onChange={(next) => setView({ show: next })} />}
      <Teaching />
    </Dialog>
  );
}

function Capture({ step, onChange }: { step: Step; onChange(link: string): void }) {
  const workbench = useWorkbench();
  const { assets, experiment, view } = workbench;
  const { showDialog } = dialogsOf(workbench);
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
          onClick={safely(workbench, () =>
            onChange(captureLink(workbench.currentWork(), keepsMoment)),
          )}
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

/** `draft`, with the languages that it lacks taken from the same place in `old`. */
function withTextsOf<Part>(old: Part, draft: Part): Part {
  if (!old || !draft || typeof draft !== "object") return draft;
  if (Array.isArray(draft))
    return draft.map((item, i) => withTextsOf((old as Part[])[i], item)) as Part;
  if ("en" in draft || "zh" in draft) return { ...old, ...draft };
  const entries = Object.entries(draft).map(([key, part]) => [
    key,
    withTextsOf(old[key as keyof Part], part),
  ]);
  return Object.fromEntries(entries);
}

export function Editor() {
  const workbench = useWorkbench();
  const { setView, view } = workbench;
  const { showDialog } = dialogsOf(workbench);
  const { keepOwn, ownLesson } = memoryOf(workbench);
  const { edit } = navigationOf(workbench);
  const text = authoringText();
  const name = view.value.lesson;
  const lesson = ownLesson(name);
  if (!lesson) return null;
  const { steps } = lesson;
  const at = indexOfStep(lesson, String(view.value.step));
  /** It takes the draft as it is by then, since a picture comes in two edits. */
  const save = (patch: Partial<Lesson>) =>
    keepOwn(name, { ...(ownLesson(name) ?? lesson), ...patch });
  const saveStep = (patch: Partial<Step>) =>
    safely(workbench, () => save({ steps: steps.with(at, edited(steps[at], patch)) }))();
  const addPicture = (file: File, use: (markdown: string) => void) =>
    dataUrlOf(file)
      .then((picture) => {
        const id = `p${hashOfText(picture).slice(0, 6)}`;
        const { pictures } = withoutUnusedPictures(ownLesson(name) ?? lesson);
        save({ pictures: { ...pictures, [id]: picture } });
        use(`![${authoringText().picture}](${id})`);
      })
      .catch(workbench.complain);
  /** Undo works on the draft as it is by then, so that what was typed meanwhile stays. */
  const offerUndo = (news: () => string, undo: (draft: Lesson) => Lesson) => {
    const run = safely(workbench, () => keepOwn(name, undo(ownLesson(name) ?? lesson)));
    workbench.offerUndo(news, run);
  };
  const add = () => {
    if (steps.length >= LESSON_LIMITS.steps)
      return workbench.warn(() => authoringText().mostSteps(LESSON_LIMITS.steps));
    const step = captureStep(workbench.currentWork());
    save({ steps: [...steps, step] });
    setView({ step: step.id });
  };
  const move = (by: number) =>
    save({ steps: steps.with(at, steps[at + by]).with(at + by, steps[at]) });
  const remove = async () => {
    await edit(name, steps[at > 0 ? at - 1 : 1].id);
    save({ steps: steps.toSpliced(at, 1) });
    offerUndo(
      () => authoringText().stepDeleted,
      (draft) => ({ ...draft, steps: draft.steps.toSpliced(at, 0, steps[at]) }),
    );
  };
  const dropOtherLanguage = () => {
    keepOwn(name, single);
    offerUndo(
      () => authoringText().otherLanguageDropped,
      (draft) => withTextsOf(lesson, draft),
    );
  };
  const preview = () =>
    startPreview(
      workbench,
      stepFrom(workbench.currentWork(), { lesson: name, step: steps[at].id }),
    );
  const single = inOneLanguage(lesson);
  const readiness = steps.map((step) => readinessOf(workbench, lesson, step));
  const { state, words } = readiness[at];
  const verdict = (
    <div class={`readiness ${state}`}>
      <p role="status">{words}</p>
      {state === "unmet" && (
        <button type="button" onClick={preview}>
          {text.tryGoal}
        </button>
      )}
    </div>
  );

  const stepButtons = (
    <nav class="steps" aria-label={lessonText().steps}>
      {steps.map((step, i) => (
        <button
          key={i}
          type="button"
          aria-label={lessonText().stepName(i + 1, say(step.title), false)}
          title={readiness[i].words}
          data-readiness={readiness[i].state}
          aria-current={i === at ? "step" : undefined}
          onClick={() => edit(name, step.id)}
        >
          {i + 1}
        </button>
      ))}
      <IconButton icon="plus" label={text.addStep} onClick={safely(workbench, add)} />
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
      <button type="button" onClick={preview}>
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
    <Column title={text.title} steps={stepButtons} page={`${name} ${steps[at].id}`} footer={footer}>
      <TextField
        label={text.fields.lessonTitle}
        text={lesson.title}
        onInput={(title) => save({ title })}
      />
      <Capture step={steps[at]} onChange={(link) => saveStep({ experiment: link })} />
      <AddPicture.Provider value={addPicture}>
        <StepForm step={steps[at]} onChange={saveStep} verdict={verdict} />
      </AddPicture.Provider>
      <p class="help">{text.languages}</p>
      {JSON.stringify(single) !== JSON.stringify(lesson) && (
        <button type="button" onClick={dropOtherLanguage}>
          {text.dropOtherLanguage}
        </button>
      )}
    </Column>
  );
}
