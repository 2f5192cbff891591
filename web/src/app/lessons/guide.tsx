/** The column beside the workbench: a learner's guide, or a teacher's editor. */

import { useEffect, useRef } from "preact/hooks";
import { lessonText } from "../../i18n/lessons";
import { COURSE, isBuiltIn, LESSON_NAMES } from "../../lessons/course";
import { say } from "../../lessons/format";
import { lessonLink } from "../../lessons/sharing";
import { useCopy } from "../../ui/clipboard";
import { IconButton } from "../../ui/icon";
import { lazy } from "../../ui/lazy";
import { isOwn } from "../../workbench/lesson-memory";
import type { Playing } from "../../workbench/lessons";
import { useWorkbench } from "../context";
import { addressOf } from "../share/full-link";
import { Column } from "./column";
import { HandInButton } from "./hand-in-button";
import { memoryOf, navigationOf } from "./navigation";
import { hasWhy, isDone, StepBody } from "./step";

const Editor = lazy(async () => (await import("./editor")).Editor);

function Steps({ now }: { now: Playing }) {
  const workbench = useWorkbench();
  const { progressOf } = memoryOf(workbench);
  const { goTo } = navigationOf(workbench);
  const text = lessonText();
  return (
    <nav class="steps" aria-label={text.steps}>
      {now.lesson.steps.map((step, i) => {
        const done = isDone(step, progressOf(now.lesson.id, step.id));
        return (
          <button
            key={i}
            type="button"
            class={done ? "done" : ""}
            title={say(step.title)}
            aria-label={text.stepName(i + 1, say(step.title), done)}
            aria-current={i + 1 === now.number ? "step" : undefined}
            onClick={() => i + 1 !== now.number && goTo({ step: step.id })}
          >
            {done ? "✓" : i + 1}
          </button>
        );
      })}
    </nav>
  );
}

function Onward({ now }: { now: Playing }) {
  const workbench = useWorkbench();
  const { progressOf } = memoryOf(workbench);
  const { goTo } = navigationOf(workbench);
  const text = lessonText();
  const { name, lesson, number, rules } = now;
  const style = isDone(rules.step, progressOf(lesson.id, rules.step.id)) ? "primary" : "";
  const following = isBuiltIn(name) ? LESSON_NAMES[LESSON_NAMES.indexOf(name) + 1] : undefined;
  if (number < lesson.steps.length) {
    return (
      <button type="button" class={style} onClick={() => goTo({ step: lesson.steps[number].id })}>
        {text.nextStep}
      </button>
    );
  }
  if (!following) return <HandInButton isPrimary />;
  const title = say(COURSE[following].title);
  return (
    <button type="button" class={style} title={title} onClick={() => goTo({ lesson: following })}>
      {text.nextLesson}
    </button>
  );
}

function Lesson({ now }: { now: Playing }) {
  const copy = useCopy();
  const workbench = useWorkbench();
  const { noteProgress, noteShared } = memoryOf(workbench);
  const { goTo } = navigationOf(workbench);
  const text = lessonText();
  const { name, lesson, number, rules } = now;
  const { id } = rules.step;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // A frame that has just loaded must not take the focus from the page around it.
    if (document.hasFocus()) heading.current?.focus({ preventScroll: true });
    if (!rules.step.goal && !hasWhy(rules.step)) noteProgress(lesson.id, id, { hasReadWhy: true });
  }, [lesson.id, id]);
  const { lessonText: shared } = workbench.view.value;
  useEffect(() => {
    if (shared) noteShared(shared);
  }, [shared]);
  const place = isBuiltIn(name) ? `${LESSON_NAMES.indexOf(name) + 1}. ` : "";
  const copyLink = () => {
    try {
      copy(addressOf(lessonLink(isBuiltIn(name) ? name : lesson, id)));
    } catch (error) {
      workbench.complain(error);
    }
  };
  const footer = (
    <>
      <IconButton icon="restart" label={text.startAgain} onClick={() => goTo({})} />
      {/* A draft goes out through Share lesson, which checks it and remembers its terms. */}
      {!isOwn(name) && <IconButton icon="link" label={text.copyStepLink} onClick={copyLink} />}
      <Onward now={now} />
    </>
  );
  return (
    <Column
      title={place + say(lesson.title)}
      steps={<Steps now={now} />}
      page={`${lesson.id} ${id}`}
      footer={footer}
    >
      <h3 class="step-title" ref={heading} tabIndex={-1}>
        {say(rules.step.title) || text.stepName(number, "", false)}
      </h3>
      <StepBody now={now} />
    </Column>
  );
}

export function Guide() {
  const { view, playing } = useWorkbench();
  if (view.value.guide === "editing") return <Editor />;
  return playing.value ? <Lesson now={playing.value} /> : null;
}
