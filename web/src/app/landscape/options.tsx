/** The landscape's choices. Each is a key of the view, and so of the link. */

import { range } from "d3-array";
import type { Request, Survey } from "../../engine/landscape/survey";
import { list } from "../../experiment/fields";
import { planeIn } from "../../experiment/landscape";
import { SETTINGS } from "../../experiment/settings";
import { readTyped, splitTyped } from "../../experiment/typing";
import { LANDSCAPES, MOST_RACERS, PLANES, RACES, VIEW } from "../../experiment/view";
import { landscapeText } from "../../i18n/landscape";
import { IconButton } from "../../ui/icon";
import { NumberInput } from "../../ui/number-input";
import { Select } from "../../ui/select";
import { Toggle } from "../../ui/toggle";
import { useWorkbench } from "../context";
import { parameterNamed } from "./axes";

/** Of a large network, a menu lists the parameters around its own. The diagram reaches the rest. */
const LISTED = 128;

function AxisChooser({ request, axis, count }: { request: Request; axis: number; count: number }) {
  const workbench = useWorkbench();
  const { across, up } = request.plane;
  const [own, other] = axis === 0 ? [across, up] : [up, across];
  const choose = (index: number) => {
    const pair = [index, index === other ? own : other];
    workbench.setView({ parameters: axis === 0 ? pair : pair.reverse(), frame: [] });
  };
  return (
    <span class="row">
      <span aria-hidden="true">{axis === 0 ? "→" : "↑"}</span>
      <Select
        label={landscapeText().axes[axis]}
        value={own}
        options={range(Math.max(own - LISTED, 0), Math.min(own + LISTED, count))}
        nameOf={(index) => parameterNamed(workbench, index).words}
        onChange={choose}
      />
    </span>
  );
}

function RaceOptions({ request }: { request: Request }) {
  const { complain, setView } = useWorkbench();
  const text = landscapeText();
  const rates = request.racers.map(({ lr }) => lr).join("; ");
  const setRates = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const { field } = SETTINGS.lr;
    try {
      const typed = splitTyped(field, currentTarget.value);
      const each = typed.map((rate) => readTyped(text.rates, field, rate)).join();
      setView({ raceRates: readTyped(text.rates, list(field, 0, MOST_RACERS), each) });
    } catch (error) {
      complain(error);
      currentTarget.value = rates;
    }
  };
  return (
    <>
      <label class="row">
        <i data-symbol="η">η</i>
        <input
          key={rates}
          type="text"
          aria-label={text.rates}
          title={text.rates}
          defaultValue={rates}
          onChange={setRates}
        />
      </label>
      <span class="row">
        <span aria-hidden="true">{text.steps}</span>
        <NumberInput
          label={text.steps}
          text={String(request.raceSteps)}
          field={VIEW.raceSteps.field}
          onNumber={(raceSteps) => setView({ raceSteps })}
        />
      </span>
    </>
  );
}

function Zoom({ survey }: { survey?: Survey }) {
  const { setView, view } = useWorkbench();
  const text = landscapeText();
  /** Around where the run is, if that is in the picture. */
  const zoom = (factor: number) => {
    if (!survey) return;
    const { across, up } = survey.path[survey.path.length - 1];
    const frame = [across, up].flatMap((here, axis) => {
      const [low, high] = survey.frame.slice(2 * axis);
      const middle = factor < 1 && here > low && here < high ? here : (low + high) / 2;
      const half = (factor * (high - low)) / 2;
      const digits = Math.min(Math.max(2 - Math.floor(Math.log10(half)), 0), 20);
      return [middle - half, middle + half].map((edge) => Number(edge.toFixed(digits)));
    });
    const { read, write } = VIEW.frame.field;
    if (read(write(frame)) && frame[1] - frame[0] > 1e-4) setView({ frame });
  };
  return (
    <span class="row landscape-zoom">
      <IconButton icon="minus" label={text.zoomOut} onClick={() => zoom(2)} />
      <IconButton icon="plus" label={text.zoomIn} onClick={() => zoom(0.5)} />
      <button
        type="button"
        class="quiet"
        disabled={view.value.frame.length === 0}
        onClick={() => setView({ frame: [] })}
      >
        {text.fit}
      </button>
    </span>
  );
}

interface Props {
  request: Request;
  survey?: Survey;
  count: number;
}

export function Options({ request, survey, count }: Props) {
  const { settings, setView, view } = useWorkbench();
  const text = landscapeText();
  const { landscape, race, directions, withPenalty, asBatch, log } = view.value;
  const { kind, isLine } = planeIn(view.value, count, true);
  const reshape = (shape: typeof landscape) => {
    const isSamePlane = planeIn({ ...view.value, landscape: shape }, count, true).kind === kind;
    setView({ landscape: shape, ...(!isSamePlane && { frame: [] }) });
  };
  return (
    <div class="landscape-options">
      <fieldset class="part chips landscape-shapes" aria-label={text.shape}>
        {LANDSCAPES.map((shape) => (
          <button
            key={shape}
            type="button"
            aria-pressed={shape === landscape}
            onClick={() => reshape(shape)}
          >
            {text.shapes[shape]}
          </button>
        ))}
      </fieldset>
      <span class="row">
        <Select
          label={text.plane}
          value={kind}
          options={PLANES}
          nameOf={(each) => text.planes[each]}
          onChange={(plane) => setView({ plane, frame: [] })}
        />
        {kind === "random" && (
          <IconButton
            icon="dice"
            label={text.otherDirections}
            onClick={() => setView({ directions: (directions + 1) % 1e6 })}
          />
        )}
      </span>
      {kind === "parameters" &&
        range(isLine ? 1 : count > 2 ? 2 : 0).map((axis) => (
          <AxisChooser key={axis} {...{ request, axis, count }} />
        ))}
      <Select
        label={text.race}
        value={race}
        options={RACES}
        nameOf={(each) => text.races[each]}
        onChange={(each) => setView({ race: each, raceRates: [] })}
      />
      {race !== "none" && <RaceOptions request={request} />}
      {settings.value.penalty !== "none" && (
        <Toggle
          label={text.withPenalty}
          checked={withPenalty}
          onChange={(on) => setView({ withPenalty: on })}
        />
      )}
      {settings.value.norm.includes("batch") && (
        <Toggle
          label={text.asBatch}
          checked={asBatch}
          onChange={(on) => setView({ asBatch: on })}
        />
      )}
      {landscape === "surface" && (
        <Toggle label={text.log} checked={log} onChange={(on) => setView({ log: on })} />
      )}
      <Zoom survey={survey} />
    </div>
  );
}
