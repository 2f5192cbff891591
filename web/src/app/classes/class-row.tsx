/** One of the user's classes: its name, the drawings to learn from, and those kept for the test. */

import { useState } from "preact/hooks";
import { LONGEST_NAME, tidyName, withoutClass } from "../../experiment/drawings";
import { classesText } from "../../i18n/classes";
import { Problem } from "../../i18n/problems/drawings";
import { IconButton } from "../../ui/icon";
import { useWorkbench } from "../context";
import { Pixels } from "../digits/pixels";
import { FEWEST_CLASSES, teachingOf } from "./teaching";

export interface Tile {
  /** Among all the drawings. */
  row: number;
  image: Uint8Array;
  /** For a test drawing, the class that the network takes it for. */
  answer?: number;
}

/** With the button for more, two rows of each. */
const SHOWN_AT_FIRST = { train: 11, test: 7 };
const SHOWN_MORE = 60;

function Tiles({ label, side, tiles }: { label: number; side: "train" | "test"; tiles: Tile[] }) {
  const workbench = useWorkbench();
  const { edit, shown } = teachingOf(workbench);
  const { names } = shown.value;
  const text = classesText();
  const [limit, setLimit] = useState(SHOWN_AT_FIRST[side]);
  const remove = async ({ row }: Tile) => {
    const seen = shown.value.drawings.length;
    // A second click may come before the first has moved the rows.
    const isDone = await edit((old) =>
      old.drawings.length === seen ? { ...old, drawings: old.drawings.toSpliced(row, 1) } : old,
    );
    if (isDone) workbench.offerUndo(() => classesText().removedDrawing, workbench.undo);
  };
  const hidden = tiles.length - limit;
  // The last are shown, and a mistake should be among them.
  const isWrong = ({ answer = label }: Tile) => Number(answer !== label);
  const ordered = hidden > 0 ? tiles.toSorted((a, b) => isWrong(a) - isWrong(b)) : tiles;
  return (
    <div class={`drawing-tiles ${side}`}>
      {hidden > 0 && (
        <button
          type="button"
          class="quiet"
          aria-label={text.showMore(names[label])}
          onClick={() => setLimit(limit + SHOWN_MORE)}
        >
          {text.more(hidden)}
        </button>
      )}
      {ordered.slice(-limit).map((tile, place) => {
        const { answer, image } = tile;
        const verdict =
          answer === undefined
            ? ""
            : answer === label
              ? text.readRightly
              : text.readAs(names[answer]);
        const title = text.removeDrawing(names[label], verdict);
        return (
          <button
            key={place}
            type="button"
            class="drawing-tile"
            title={title}
            aria-label={title}
            onClick={() => remove(tile)}
          >
            <Pixels values={image} />
            {verdict && <span data-right={answer === label}>{answer === label ? "✓" : "✗"}</span>}
          </button>
        );
      })}
    </div>
  );
}

function Name({ label }: { label: number }) {
  const workbench = useWorkbench();
  const { edit, shown } = teachingOf(workbench);
  const name = shown.value.names[label];
  // The dialog is drawn again as the network learns, which must not disturb what is being typed.
  const [typed, setTyped] = useState<string>();
  const rename = async () => {
    const next = tidyName(typed ?? "");
    if (next !== "" && next !== name) {
      await edit((old) => {
        if (old.names.includes(next)) throw new Problem("name-taken", { name: next });
        return { ...old, names: old.names.with(label, next) };
      });
    }
    setTyped(undefined);
  };
  return (
    <input
      type="text"
      value={typed ?? name}
      maxLength={LONGEST_NAME}
      aria-label={classesText().nameOfClass(label + 1)}
      onFocus={(event) => event.currentTarget.select()}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onChange={rename}
    />
  );
}

export function ClassRow({ label, train, test }: { label: number; train: Tile[]; test: Tile[] }) {
  const workbench = useWorkbench();
  const { edit, shown } = teachingOf(workbench);
  const { names } = shown.value;
  const text = classesText();
  const remove = async () => {
    const name = names[label];
    const isDone = await edit((old) =>
      old.names[label] === name ? withoutClass(old, label) : old,
    );
    if (isDone) workbench.offerUndo(() => classesText().removedClass(name), workbench.undo);
  };
  return (
    <li class="class-row">
      <div class="row">
        <Name label={label} />
        <IconButton
          icon="close"
          label={text.removeClass(names[label])}
          disabled={names.length <= FEWEST_CLASSES}
          onClick={remove}
        />
      </div>
      {train.length > 0 ? (
        <Tiles label={label} side="train" tiles={train} />
      ) : (
        <p class="aside">{text.noDrawings}</p>
      )}
      <Tiles label={label} side="test" tiles={test} />
    </li>
  );
}
