/** The panel for a code of two units: a map of the examples, and for images what any place on it draws. */

import "./map.css";
import { useRef, useState } from "preact/hooks";
import { DATA_SETS } from "../../experiment/data-sets";
import { hasImages } from "../../experiment/settings";
import { autoencoderText } from "../../i18n/autoencoder";
import { brief } from "../../i18n/numbers";
import { type Axis, type Box, boxIn, shareOf } from "../../plots/axes";
import { type CodeScene, drawCodeMap, mosaicCodes } from "../../plots/code-map";
import { Canvas } from "../../ui/canvas";
import { palette } from "../../ui/palette";
import { useSize } from "../../ui/size";
import { Toggle } from "../../ui/toggle";
import { useQuery, useWorkbench } from "../context";
import { Pixels } from "../digits/pixels";
import { namesOf } from "../names";
import { usePadReturned } from "./pad-returned";

/** In pixels, about. */
const MOSAIC_CELL = 30;
/** A share of the map's side. */
const KEY_STEP = 1 / 30;
const KEY_MOVES: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

const valueAt = ({ low, high }: Axis, share: number): number =>
  Number((low + Math.min(Math.max(share, 0), 1) * (high - low)).toPrecision(4));

interface HandleProps {
  box: Box;
  axes: [Axis, Axis];
  code: readonly number[];
  /** `isFinal` once the pointer lifts. */
  onMove(code: number[], isFinal: boolean): void;
}

/** Lies over the map, and moves the ring. */
function Handle({ box, axes, code, onMove }: HandleProps) {
  const moveTo = (shares: number[], isFinal: boolean) =>
    onMove(
      axes.map((axis, i) => valueAt(axis, shares[i])),
      isFinal,
    );
  const follow = (event: PointerEvent) => {
    const surface = event.currentTarget as Element;
    if (event.type === "pointerdown") surface.setPointerCapture(event.pointerId);
    if (!surface.hasPointerCapture(event.pointerId)) return;
    const { left, bottom, width, height } = surface.getBoundingClientRect();
    const shares = [(event.clientX - left) / width, (bottom - event.clientY) / height];
    moveTo(shares, event.type === "pointerup");
  };
  const press = (event: KeyboardEvent) => {
    const move = KEY_MOVES[event.key];
    if (!move) return;
    event.preventDefault();
    moveTo(
      axes.map((axis, i) => shareOf(axis, code[i]) + move[i] * KEY_STEP),
      true,
    );
  };
  return (
    <div
      class="map-handle"
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys move the ring
      tabIndex={0}
      aria-label={autoencoderText().mapHelp}
      style={Object.fromEntries(Object.entries(box).map(([side, at]) => [side, `${at}px`]))}
      onPointerDown={follow}
      onPointerMove={follow}
      onPointerUp={follow}
      onKeyDown={press}
    />
  );
}

function Decoded({ code }: { code: readonly number[] }) {
  const { setView, view } = useWorkbench();
  const text = autoencoderText();
  const image = useQuery("decodedImages", [...code]);
  return (
    <div class="decoded">
      <span class="decoded-image">
        {image?.length ? <Pixels values={image} description={text.decoded} /> : null}
      </span>
      <div>
        <p data-symbol="c" data-testid="code">
          c = ({code.map((value) => brief(value, 3)).join(", ")})
        </p>
        <p class="aside">{text.dragToDraw}</p>
        <Toggle
          label={text.mosaic}
          checked={view.value.mosaic}
          onChange={(mosaic) => setView({ mosaic })}
        />
      </div>
    </div>
  );
}

export function MapPanel() {
  const workbench = useWorkbench();
  const { isLocked, settings, setView, view } = workbench;
  const text = autoencoderText();
  const stage = useRef<HTMLDivElement>(null);
  const box = boxIn(useSize(stage), palette.value.zoom);
  const [dragged, setDragged] = useState<number[]>();
  const { data } = settings.value;
  const draws = hasImages(settings.value);
  const table = namesOf(workbench).tableNames.value;
  const hasClasses = table
    ? table.classes.length > 0
    : data !== "rows" && DATA_SETS[data].task === "classification";

  const map = useQuery("codeMap", null);
  const across = { low: -1, high: 1, ...map?.across, label: "c₁" };
  const up = { low: -1, high: 1, ...map?.up, label: "c₂" };
  const [columns, rows] = [box.width, box.height].map((side) =>
    Math.min(Math.ceil(side / MOSAIC_CELL / palette.value.zoom), 30),
  );
  const wantsMosaic = draws && view.value.mosaic;
  const shades = useQuery(
    "decodedImages",
    wantsMosaic ? mosaicCodes(across, up, columns, rows) : undefined,
  );
  const linked = view.value.code.length === 2 ? view.value.code : undefined;
  const code = dragged ?? linked ?? [valueAt(across, 0.5), valueAt(up, 0.5)];
  const drawn = usePadReturned()?.code;
  const scene: CodeScene = {
    ...{ across, up, xs: map?.xs ?? [], ys: map?.ys ?? [] },
    labels: hasClasses ? map?.labels : undefined,
    areDigits: data === "mnist",
    mosaic: shades && { shades, columns },
    chosen: draws ? code : undefined,
    drawn: drawn && { code: drawn, name: text.yours },
  };
  const move = async (next: number[], isFinal: boolean) => {
    setDragged(next);
    if (!isFinal) return;
    await setView({ code: next });
    setDragged((now) => (now === next ? undefined : now));
  };
  return (
    <div class="code-map">
      <figure>
        <div class="stage" ref={stage}>
          <Canvas
            figure={text.map}
            description={text.describeMap(scene.xs.length)}
            draw={(sheet) => drawCodeMap(sheet, scene)}
          />
          {draws && !isLocked("panel-map") && (
            <Handle box={box} axes={[across, up]} code={code} onMove={move} />
          )}
        </div>
        {hasClasses && (
          <figcaption class="aside">{wantsMosaic ? text.mosaicHelp : text.labelsUnseen}</figcaption>
        )}
      </figure>
      {draws && <Decoded code={code} />}
    </div>
  );
}
