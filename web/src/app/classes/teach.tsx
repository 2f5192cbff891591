/** Teach it anything: the user names classes and draws some of each, and a fresh network learns them. */

import "./teach.css";
import { maxIndex } from "d3-array";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { PadStroke } from "../../experiment/drawing";
import { withDrawing } from "../../experiment/drawings";
import { MOST_CLASSES } from "../../experiment/idx";
import { classesText } from "../../i18n/classes";
import { percent } from "../../i18n/numbers";
import { Dialog } from "../../ui/dialog";
import { dialogsOf, useQuery, useWorkbench } from "../context";
import { Pad } from "../digits/pad";
import { takeUndoKey } from "../shell/shortcuts";
import { UndoButtons } from "../shell/undo-buttons";
import { ClassRow, type Tile } from "./class-row";
import { blank, teachingOf, withNewClass } from "./teaching";

function Sketch() {
  const workbench = useWorkbench();
  const { edit, shown, stage } = teachingOf(workbench);
  const { names } = shown.value;
  const text = classesText();
  const [strokes, setStrokes] = useState<readonly PadStroke[]>([]);
  const isEmpty = strokes.length === 0;
  const probabilities = useQuery(
    "readDrawing",
    stage.value === "learnt" && !isEmpty ? strokes : undefined,
  );
  const guess = probabilities && maxIndex(probabilities);

  const sketch = useRef<HTMLDivElement>(null);
  /** The button that was pressed is about to be disabled, so the keyboard goes back to the pad. */
  const clear = () => {
    if (sketch.current?.querySelector(":focus-visible"))
      sketch.current.querySelector<HTMLElement>(".pad")?.focus();
    setStrokes([]);
  };
  const add = async (label: number) => {
    clear();
    const image = await workbench.ask("drawnImage", strokes);
    const isAdded = image && (await edit((old) => withDrawing(old, image, label)));
    if (!isAdded) setStrokes((since) => (since.length > 0 ? since : strokes));
  };
  return (
    <div class="sketch" ref={sketch}>
      <Pad strokes={strokes} onDraw={setStrokes} invitation={text.invitation} />
      <div class="row sketch-answer">
        <p role="status">
          {probabilities && guess !== undefined && (
            <>
              <span class="aside">{text.guess}</span> <b>{names[guess]}</b>{" "}
              {percent(probabilities[guess], 0)}
            </>
          )}
        </p>
        <button type="button" disabled={isEmpty} onClick={clear}>
          {text.clear}
        </button>
      </div>
      <fieldset class="part" disabled={isEmpty}>
        <legend class="aside">{text.thisIs}</legend>
        <div class="chips">
          {names.map((name, label) => (
            <button
              key={label}
              type="button"
              class="primary"
              aria-label={text.addTo(name)}
              onClick={() => add(label)}
            >
              {name}
            </button>
          ))}
        </div>
      </fieldset>
    </div>
  );
}

function Progress({ trained, answers }: { trained: number; answers: boolean[] }) {
  const workbench = useWorkbench();
  const { edit, stage } = teachingOf(workbench);
  const text = classesText();
  const learnt =
    answers.length > 0 ? (
      <>
        <b>{text.tested(answers.filter(Boolean).length, answers.length)}</b>{" "}
        {text.learntFrom(trained)}
      </>
    ) : (
      text.learnt(trained)
    );
  const says = {
    unused: text.resume,
    "too-few": text.needsTwo,
    learning: text.learning(trained),
    untrained: text.notTrained,
    learnt,
  };
  return (
    <p class="teach-progress" role="status">
      <span>{says[stage.value]}</span>
      {["unused", "untrained"].includes(stage.value) && (
        <button type="button" onClick={() => edit((same) => same)}>
          {text.learnThem}
        </button>
      )}
    </p>
  );
}

export function TeachDialog() {
  const workbench = useWorkbench();
  const { edit, shown, stage } = teachingOf(workbench);
  const { names, drawings } = shown.value;
  const text = classesText();
  const found = useQuery("testAnswers", stage.value === "learnt" ? null : undefined);
  const tested = found?.source === workbench.settings.value.source ? found : undefined;

  // The button that had the focus may have gone with its drawing, so the keys are heard everywhere.
  useEffect(() => {
    const take = (event: KeyboardEvent) => takeUndoKey(workbench, event);
    addEventListener("keydown", take);
    return () => removeEventListener("keydown", take);
  }, []);

  const classes = useMemo(() => {
    const answerAt = new Map(
      Array.from(tested?.rows ?? [], (row, i) => [row, tested?.predicted[i]]),
    );
    const made = names.map(() => ({ train: [] as Tile[], test: [] as Tile[] }));
    for (const [row, { image, label, isTest }] of drawings.entries()) {
      made[label]?.[isTest ? "test" : "train"].push({ row, image, answer: answerAt.get(row) });
    }
    return made;
  }, [shown.value, tested]);
  const answers = Array.from(
    tested?.rows ?? [],
    (row, i) => tested?.predicted[i] === drawings[row]?.label,
  );

  return (
    <Dialog title={text.teachTitle} class="wide teach-dialog">
      <div class="teach-anything">
        <Sketch />
        <div class="taught">
          <Progress trained={workbench.counts.value?.train ?? 0} answers={answers} />
          <div class="class-row class-heads aside" aria-hidden="true">
            <span>{text.classHead}</span>
            <span>{text.forTraining}</span>
            <span>{text.forTest}</span>
          </div>
          <ul>
            {classes.map((tiles, label) => (
              <ClassRow key={label} label={label} {...tiles} />
            ))}
          </ul>
          <div class="row teach-tools">
            <button
              type="button"
              disabled={names.length >= MOST_CLASSES}
              onClick={() => edit(withNewClass)}
            >
              {text.addClass}
            </button>
            <button
              type="button"
              class="quiet"
              disabled={drawings.length === 0}
              onClick={() => edit(blank)}
            >
              {text.startAgain}
            </button>
            <UndoButtons />
            <button type="button" onClick={dialogsOf(workbench).closeDialog}>
              {text.done}
            </button>
          </div>
        </div>
      </div>
    </Dialog>
  );
}
