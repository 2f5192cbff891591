/** The workbench's pad: its strokes or picture, and a box round each mark that was read. */

import "./writing-pad.css";
import { useEffect, useMemo } from "preact/hooks";
import type { Bounds } from "../../engine/core/core.mjs";
import { MARGIN, MOST_PAD_POINTS, type PadStroke } from "../../experiment/drawing";
import { digitsText } from "../../i18n/digits";
import type { Picture } from "../../workbench/document";
import { useWorkbench } from "../context";
import { selectionOf } from "../selection";
import { drawingOf, photos } from "./drawing";
import { networksOf, printed } from "./networks";
import { Pad } from "./pad";
import { Pixels } from "./pixels";
import { readersOf } from "./readers";

/** Between a mark's ink and its box, as a share of the pad's height. */
const CLEARANCE = 0.03;

const placed = ({ left, top, right, bottom }: Bounds) => ({
  left: `${50 * (left + MARGIN)}%`,
  top: `${100 * top}%`,
  width: `${50 * (right - left)}%`,
  height: `${100 * (bottom - top)}%`,
});

const widened = ({ left, top, right, bottom }: Bounds, by: number): Bounds => ({
  left: left - by,
  top: top - by,
  right: right + by,
  bottom: bottom + by,
});

function Photo({ file }: { file: Blob }) {
  const url = useMemo(() => URL.createObjectURL(file), [file]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return <img src={url} alt={digitsText().yourPicture} draggable={false} />;
}

/** Without its file, as after a reload, each mark shows in its place as the networks get it. */
function LaidPicture({ picture }: { picture: Picture }) {
  const file = photos.get(picture);
  if (file) return <Photo file={file} />;
  if (!picture.marks) return <Pixels values={picture.image} />;
  return (
    <div class="redrawn">
      {picture.marks.map(({ box, image }, i) => {
        const [x, y] = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
        const side = (28 / 20) * Math.max(box.right - box.left, box.bottom - box.top);
        return (
          <div key={i} style={placed(widened({ left: x, right: x, top: y, bottom: y }, side / 2))}>
            <Pixels values={image} />
          </div>
        );
      })}
    </div>
  );
}

function Boxes({ boxes }: { boxes: Bounds[] }) {
  const workbench = useWorkbench();
  const { inspected } = networksOf(workbench);
  const { result, transcriptOf } = readersOf(workbench);
  const isSettled = !drawingOf(workbench).isPenDown.value;
  const symbols = transcriptOf(inspected.value)?.symbols ?? [];
  const picked = boxes.length > 1 ? result.value?.picked : undefined;
  return boxes.map((box, i) => (
    <div
      key={i}
      class={`mark ${i === picked ? "picked" : ""} ${isSettled && symbols[i] === "?" ? "refused" : ""}`}
      style={placed(box)}
      aria-hidden="true"
    >
      {symbols[i] && <b>{printed(symbols[i])}</b>}
    </div>
  ));
}

export function WritingPad() {
  const workbench = useWorkbench();
  const { isLocked, view, warn } = workbench;
  const { draw, picture, strokes } = drawingOf(workbench);
  const { readsDigits } = networksOf(workbench);
  const { pick, result } = readersOf(workbench);
  const text = digitsText();
  const visited = selectionOf(workbench).visited.value;
  const laid = picture.value;
  const clearance = laid ? CLEARANCE / 3 : CLEARANCE;
  const boxes = (result.value?.marks ?? []).flatMap(({ box }) =>
    box ? [widened(box, clearance)] : [],
  );
  const tapAt = (x: number, y: number) => {
    const holds = ({ left, top, right, bottom }: Bounds) =>
      left <= x && x <= right && top <= y && y <= bottom;
    const mark = boxes.length > 1 ? boxes.findLastIndex(holds) : -1;
    // A tap that misses its mark must not put a dot in place of the whole picture.
    return mark >= 0 ? () => pick(mark) : laid && (() => undefined);
  };
  const onDraw = (next: readonly PadStroke[], isFinished: boolean) => {
    selectionOf(workbench).selectedCell.value = undefined;
    void draw(next, isFinished);
  };
  const isOff = isLocked("pad");
  const invitation = isOff ? (
    text.padLocked
  ) : (
    <>
      <strong>{text.draw}</strong>
      {readsDigits.value ? text.invitation : text.otherInvitation}
    </>
  );
  return (
    <Pad
      {...{ onDraw, tapAt, isOff }}
      invitation={!laid && invitation}
      strokes={strokes.value}
      onFull={() => warn(() => digitsText().padFull(MOST_PAD_POINTS))}
      isWide
    >
      {laid && <LaidPicture picture={laid} />}
      {!laid && !view.value.centred && <div class="pad-square" />}
      <Boxes boxes={boxes} />
      {visited && <p class="spotlight-name">{visited.name}</p>}
    </Pad>
  );
}
