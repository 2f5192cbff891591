/** One unit, large: what it looks for, the examples that excite it, and where its output goes. */

import "./inside.css";
import { max, maxIndex, range } from "d3-array";
import { useState } from "preact/hooks";
import type { Connection, Excitement } from "../../engine/core/core.mjs";
import type { Unit } from "../../engine/digits/inside";
import type { ReaderName } from "../../engine/digits/pad-reader";
import { shuffled } from "../../engine/pixel-order";
import * as field from "../../experiment/fields";
import { digitsText } from "../../i18n/digits";
import { insideText } from "../../i18n/inside";
import { networkText } from "../../i18n/network";
import { brief, fixed } from "../../i18n/numbers";
import { explain } from "../../i18n/problems";
import { shellText } from "../../i18n/shell";
import { transportText } from "../../i18n/transport";
import { css, signColor } from "../../plots/palette";
import { IconButton } from "../../ui/icon";
import { NumberInput } from "../../ui/number-input";
import { palette } from "../../ui/palette";
import { Select } from "../../ui/select";
import type { Workbench } from "../../workbench";
import { useQuery, useWorkbench } from "../context";
import { namesOf } from "../names";
import { drawingOf } from "./drawing";
import { networksOf } from "./networks";
import { usePadQuery } from "./pad-query";
import { Key, WhichNetwork } from "./panel-parts";
import { Pixels } from "./pixels";
import { readersOf, useYourNetwork } from "./readers";
import { reveal, useRevealed } from "./reveal";

/** A network's layers and units by name. */
function partsOf(workbench: Workbench, name: ReaderName) {
  const sizes = readersOf(workbench).widthsOf(name).slice(1);
  const last = sizes.length - 1;
  const classes = networksOf(workbench)
    .classNames(name)
    .slice(Number(sizes[last] === 1));
  const text = networkText();
  return {
    sizes,
    last,
    layerName: (depth: number) => (depth === last ? text.output : text.layer(depth + 1)),
    unitName: ({ depth, unit }: Unit) => (depth === last ? classes[unit] : text.unit(unit + 1)),
  };
}

/** Weights have a sign, and so colours. A deeper unit's picture is an image, white on black. */
const asShown = (picture: Float32Array, depth: number) =>
  depth === 0 ? picture : Uint8Array.from(picture, (ink) => Math.round(255 * ink));

function Chooser({ name, at: { depth, unit } }: { name: ReaderName; at: Unit }) {
  const workbench = useWorkbench();
  const { showUnit } = networksOf(workbench);
  const { sizes, last, layerName, unitName } = partsOf(workbench, name);
  const answer = readersOf(workbench).answerOf(name);
  const text = insideText();
  const count = sizes[depth];
  const mostActive = (layer: number) =>
    answer ? maxIndex(answer.activations[layer] ?? answer.probabilities.slice(-sizes[last])) : 0;
  const stepBy = (step: number) => showUnit(depth, (unit + step + count) % count);
  return (
    <div class="inside-chooser">
      <WhichNetwork />
      <Select
        label={text.layer}
        value={depth}
        options={range(sizes.length)}
        nameOf={layerName}
        onChange={(layer) => showUnit(layer, mostActive(layer))}
      />
      <span class="row">
        {text.unit}
        <IconButton icon="minus" label={text.previous} onClick={() => stepBy(-1)} />
        {depth === last ? (
          <Select
            label={text.unit}
            value={unit}
            options={range(count)}
            nameOf={(each) => unitName({ depth, unit: each })}
            onChange={(each) => showUnit(depth, each)}
          />
        ) : (
          <NumberInput
            label={text.unit}
            text={String(unit + 1)}
            field={field.integer(1, count)}
            onNumber={(number) => showUnit(depth, number - 1)}
          />
        )}
        <IconButton icon="plus" label={text.next} onClick={() => stepBy(1)} />
        <span class="aside">{text.ofUnits(count)}</span>
      </span>
      {answer && (
        <button type="button" onClick={() => showUnit(depth, mostActive(depth))}>
          {text.mostActive}
        </button>
      )}
    </div>
  );
}

function Nine({ title, examples }: { title: string; examples: Excitement[] }) {
  const workbench = useWorkbench();
  const { className } = namesOf(workbench);
  const open = async ({ image, label }: Excitement) => {
    // The image of a data set would otherwise turn the panel to your network.
    const { diagram } = workbench.view.value;
    if (diagram === "auto") workbench.setView({ diagram: networksOf(workbench).inspected.value });
    await drawingOf(workbench).showPicture({ image, actual: label });
    reveal(workbench, "pad");
  };
  return (
    <figure class="inside-nine">
      <figcaption>{title}</figcaption>
      <div>
        {examples.map((example, place) => {
          const label = insideText().example(className(example.label), brief(example.sum));
          return (
            <button
              key={place}
              type="button"
              class="tile"
              title={label}
              disabled={!drawingOf(workbench).takesImages.value}
              onClick={() => open(example)}
            >
              <Pixels values={example.image} description={label} />
            </button>
          );
        })}
      </div>
    </figure>
  );
}

function Examples({ name, at }: { name: ReaderName; at: Unit }) {
  const workbench = useWorkbench();
  const { readsDigits } = networksOf(workbench);
  const { versionOf } = readersOf(workbench);
  const text = insideText();
  const [attempt, setAttempt] = useState(0);
  const own = useQuery("sampleImages", readsDigits.value ? undefined : null);
  const { answer, error } = usePadQuery(
    readsDigits.value || own ? (reader) => reader.extremeExamples(name, at, own) : undefined,
    [name, versionOf(name), at.depth, at.unit, own, attempt],
  );
  if (!answer) {
    return (
      <p class="inside-examples hint" role={error ? "alert" : undefined}>
        {error ? explain(error) : text.loadingExamples}
        {error !== undefined && (
          <button type="button" onClick={() => setAttempt(attempt + 1)}>
            {transportText().retry}
          </button>
        )}
      </p>
    );
  }
  return (
    <div class="inside-examples">
      <Nine title={text.most} examples={answer.most} />
      <Nine title={text.least} examples={answer.least} />
      <p class="help">
        {text.among(answer.among)}
        {drawingOf(workbench).takesImages.value && digitsText().pressImage}
      </p>
    </div>
  );
}

function Connections(props: { name: ReaderName; depth: number; connections: Connection[] }) {
  const { name, depth, connections } = props;
  const workbench = useWorkbench();
  const { showUnit } = networksOf(workbench);
  const { last, layerName, unitName } = partsOf(workbench, name);
  const text = insideText();
  const other = depth === last ? depth - 1 : depth + 1;
  const largest = max(connections, ({ weight }) => Math.abs(weight)) || 1;
  const outwards = other === last ? text.votesHelp : text.goesToHelp(layerName(other));
  const inwards = other < 0 ? text.straightOut : text.comesFromHelp(layerName(other));
  return (
    <figure class="inside-connections">
      <figcaption>{depth === last && depth > 0 ? text.comesFrom : text.goesTo}</figcaption>
      <div>
        {connections.map(({ unit, weight, picture }, place) => {
          const title = unitName({ depth: other, unit });
          const color = css(signColor(palette.value, weight));
          return (
            <button
              key={place}
              type="button"
              class="tile"
              aria-label={text.connection(`${layerName(other)}, ${title}`, brief(weight, 2))}
              onClick={() => showUnit(other, unit)}
            >
              <Pixels values={asShown(picture, other)} />
              <b>{title}</b>
              <i style={{ background: color, width: `${(100 * Math.abs(weight)) / largest}%` }} />
              {weight > 0 && "+"}
              {fixed(weight, 2)}
            </button>
          );
        })}
      </div>
      <p class="help">{depth === last ? inwards : outwards}</p>
    </figure>
  );
}

export function InsidePanel() {
  const workbench = useWorkbench();
  const name = networksOf(workbench).inspected.value;
  const { versionOf } = readersOf(workbench);
  const { sizes, last } = partsOf(workbench, name);
  const text = insideText();
  useYourNetwork();
  // A link may name a unit that this network lacks.
  const [layer, number] = workbench.view.value.unit;
  const depth = Math.min(layer - 1, last);
  const at = { depth, unit: Math.min(number, sizes[depth]) - 1 };
  const { answer } = usePadQuery(depth < 0 ? undefined : (reader) => reader.portray(name, at), [
    name,
    versionOf(name),
    at.depth,
    at.unit,
  ]);
  const place = useRevealed<HTMLDivElement>("inside", answer !== undefined);
  const order = useQuery("pixelOrder", name === "yours" ? null : undefined);
  const showsWeights = (answer?.depth ?? depth) === 0;
  const caption = showsWeights ? text.weights : text.favourite;
  return (
    <div class="inside" ref={place}>
      {depth >= 0 && <Chooser name={name} at={at} />}
      {depth >= 0 && answer && (
        <div class="inside-pictures" data-figure={shellText().digitPanels.inside}>
          <figure class="inside-portrait">
            <figcaption>{caption}</figcaption>
            {order?.length ? (
              <div class="inside-pair">
                <Pixels
                  values={shuffled(asShown(answer.picture, answer.depth), order)}
                  description={text.asHeld}
                />
                <Pixels values={asShown(answer.picture, answer.depth)} description={text.putBack} />
                <span class="help">{text.asHeld}</span>
                <span class="help">{text.putBack}</span>
              </div>
            ) : (
              <Pixels values={asShown(answer.picture, answer.depth)} description={caption} />
            )}
            {showsWeights ? (
              <p class="legend">
                <Key sign={1}>{text.raises}</Key>
                <Key sign={-1}>{text.lowers}</Key>
              </p>
            ) : (
              <p class="help">{text.favouriteHelp}</p>
            )}
          </figure>
          <Examples name={name} at={at} />
          <Connections name={name} depth={answer.depth} connections={answer.connections} />
        </div>
      )}
    </div>
  );
}
