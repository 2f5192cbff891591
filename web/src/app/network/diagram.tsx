/** The network as a picture: a canvas for the tiles, and over it SVG for all that is drawn or focused. */

import "./diagram.css";
import { range } from "d3-array";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Address, WeightMap } from "../../engine/core/core.mjs";
import { hasImages } from "../../experiment/settings";
import { wantsSymbol } from "../../experiment/symbols";
import { networkText } from "../../i18n/network";
import { brief } from "../../i18n/numbers";
import type { Point } from "../../plots/thinning";
import { lazy } from "../../ui/lazy";
import { palette } from "../../ui/palette";
import { pointerIn } from "../../ui/pointer";
import { useSize } from "../../ui/size";
import { useWorkbench } from "../context";
import { namesOf } from "../names";
import { type Highlight, selectionOf } from "../selection";
import { layOut, MOST_TILES } from "./layout";
import { isBias, parameterAt, placeIn } from "./parameters";
import { Pictures, Spotlight } from "./pictures";
import { shadingFor } from "./shading";
import { Sizes } from "./sizes";
import { Labels, shortened, type Unit, Units } from "./units";
import { Wires } from "./wires";

const Flow = lazy(async () => (await import("./flow")).Flow);
const Annotations = lazy(async () => (await import("./annotations")).Annotations);

/** Roughly the pixels that a column's names take. Chinese characters are twice as wide. */
function marginFor(names: string[]): number {
  return 8 + 6.5 * Math.max(...names.map((name) => name.replace(/[^\0-\u2fff]/g, "xx").length));
}

interface Props {
  maps: WeightMap[];
  switches: Float32Array[];
  edited?: Address;
}

export function Diagram({ maps, switches, edited }: Props) {
  const workbench = useWorkbench();
  const { settings, view } = workbench;
  const { parameterName, shortName, widthsNow } = namesOf(workbench);
  const { highlight, picked } = selectionOf(workbench);
  const text = networkText();
  const stage = useRef<HTMLDivElement>(null);
  const size = useSize(stage);
  const [pointer, setPointer] = useState<Point>();
  const [pointedUnit, setPointedUnit] = useState<Unit>();
  const widths = widthsNow();
  const isLabelled = view.value.symbols.length > 0;
  // Few units with symbols are a figure to be read, and grow with the room that they have.
  const room = Math.min(
    size.width / (130 * widths.length),
    size.height / (90 * Math.max(...widths, 3)),
  );
  const zoom = Math.max(palette.value.zoom, isLabelled ? Math.min(room, 1.6) : 0);
  const { data, rows } = settings.value;
  const namesTiles = isLabelled && data === "rows" && rows.length === 1;
  const last = widths.length - 1;
  const isImage = hasImages(settings.value);
  const images = !isImage ? [] : settings.value.task === "autoencoder" ? [0, last] : [0];
  const [hasInputNames, hasOutputNames] = [0, last].map(
    (end) => !namesTiles && !images.includes(end),
  );
  const namesIn = (column: number) =>
    range(Math.min(widths[column], MOST_TILES)).map((unit) =>
      shortened(shortName(column, unit), size.width),
    );
  const left = zoom * (hasInputNames ? marginFor(namesIn(0)) : 10);
  const right = zoom * (hasOutputNames ? marginFor(namesIn(last)) : 10);
  const layout = useMemo(
    () => layOut(widths, size, [left, right], zoom, images),
    [widths.join(), size, left, right, zoom],
  );
  const sizes = useMemo(() => <Sizes layout={layout} />, [layout]);

  const shading = shadingFor(maps);
  const pictures = useMemo(
    () => <Pictures layout={layout} maps={maps} shading={shading} />,
    [layout, layout.heatMaps.some(Boolean) && maps],
  );
  const lit = highlight.value;
  const unit =
    pointedUnit && layout.columns[pointedUnit.column]?.tiles[pointedUnit.unit] && pointedUnit;
  const pointed = pointer && parameterAt(layout, maps, widths, pointer);
  const editedUnit =
    edited && isBias(widths, edited) ? { column: edited.layer + 1, unit: edited.unit } : undefined;
  const active = unit ?? lit?.unit ?? editedUnit;
  const units = useMemo(
    () => <Units layout={layout} switches={switches} active={active} onPoint={setPointedUnit} />,
    [layout, switches.join(";"), active?.column, active?.unit],
  );
  // Under the pointer, a unit keeps the lines that reach it and those that leave it.
  const litIn = (layer: number): Highlight["wires"] => {
    if (!unit && wantsSymbol(view.value.symbols, "w", layer + 1)) return { layer, unit: 0 };
    if (!unit || lit?.wires) return lit?.wires;
    return layer === unit.column
      ? { layer, input: unit.unit }
      : { layer: unit.column - 1, unit: unit.unit };
  };
  const placeOf = (event: MouseEvent): Point => pointerIn(stage.current as HTMLElement, event);
  // A label says what it is already, and the readout would cover it.
  const point = (event: PointerEvent) => {
    const isOnLabel = event.target instanceof Element && event.target.closest(".annotations");
    if (event.pointerType !== "touch") setPointer(isOnLabel ? undefined : placeOf(event));
  };
  const pick = (event: MouseEvent) => {
    if (event.target instanceof Element && event.target.closest(".unit:not(.folded)")) return;
    picked.value = parameterAt(layout, maps, widths, placeOf(event));
  };
  const readout = (address: Address) => {
    const map = maps[address.layer];
    const place = placeIn(map, widths, address);
    const slope = map.gradients.length > 0 ? text.withGradient(brief(map.gradients[place])) : "";
    return `${brief(map.values[place])}${slope}`;
  };

  return (
    <div class="stage diagram" ref={stage}>
      {size.width > 0 && (
        <>
          {pictures}
          {/* biome-ignore lint/a11y/useSemanticElements: SVG has no fieldset */}
          {/* biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard reaches every weight through its unit */}
          <svg
            class={pointed ? "fill pointing" : "fill"}
            viewBox={`0 0 ${size.width} ${size.height}`}
            font-family="Inter, system-ui, sans-serif"
            font-size={11.5 * zoom}
            role="group"
            aria-label={text.describe(widths)}
            onPointerMove={point}
            onPointerLeave={() => setPointer(undefined)}
            onClick={pick}
          >
            {maps.slice(0, last).map((map, layer) => (
              <Wires
                key={layer}
                {...{ layout, layer, map, shading }}
                switches={switches[layer - 1]}
                lit={litIn(layer)}
                marked={pointed ?? edited}
              />
            ))}
            <Labels {...{ layout, hasInputNames, hasOutputNames }} room={size.width} />
            {units}
            {isLabelled ? (
              <Annotations
                key={view.value.step}
                {...{ layout, maps }}
                width={size.width}
                size={12.5 * zoom}
              />
            ) : (
              lit && <Flow layout={layout} lit={lit} maps={maps} />
            )}
          </svg>
          {!(isLabelled && workbench.isLocked("hidden")) && sizes}
          {pointed && maps[pointed.layer] && (
            <p
              class="weight-readout"
              style={{
                left: `${pointer[0]}px`,
                top: `${pointer[1]}px`,
                "--across": pointer[0] / size.width,
              }}
            >
              {parameterName(pointed)} <b>{readout(pointed)}</b>
            </p>
          )}
          {unit && <Spotlight {...unit} />}
        </>
      )}
    </div>
  );
}
