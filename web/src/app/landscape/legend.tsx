/** The key to the picture with its figures, and the sentences that say what is and is not shown. */

import { extent, range, sum } from "d3-array";
import type { Survey } from "../../engine/landscape/survey";
import type { ResultOf } from "../../engine/queries";
import { planeIn } from "../../experiment/landscape";
import { hasImages } from "../../experiment/settings";
import { landscapeText } from "../../i18n/landscape";
import { brief } from "../../i18n/numbers";
import { optionName } from "../../i18n/settings";
import { shareIn } from "../../plots/landscape/contours";
import { tangentColor } from "../../plots/landscape/curve";
import { nextStepColor, RACER_LABELS } from "../../plots/landscape/marks";
import { reliefColor } from "../../plots/landscape/relief";
import { css } from "../../plots/palette";
import { IconButton } from "../../ui/icon";
import { LineKey } from "../../ui/line-chart";
import { Marker } from "../../ui/marker";
import { palette } from "../../ui/palette";
import { useStatus, useWorkbench } from "../context";
import { axisNames } from "./axes";
import { heightsOf } from "./heights";

const SWATCHES = 9;

function Dot({ isHollow }: { isHollow?: boolean }) {
  const { ink } = palette.value;
  return (
    <svg class="line-key" viewBox="-9 -6 18 12" aria-hidden="true">
      <circle r={isHollow ? 3.5 : 4.5} fill={isHollow ? "none" : ink} stroke={ink} />
    </svg>
  );
}

function Ramp({ losses }: { losses: Float64Array }) {
  const [low, high] = extent(losses.filter(Number.isFinite));
  return (
    <span>
      <i data-symbol="L">L</i> {brief(low, 2)}
      <svg class="landscape-ramp" viewBox={`0 0 ${SWATCHES} 1`} aria-hidden="true">
        {range(SWATCHES).map((x) => (
          <rect
            key={x}
            {...{ x, width: 1.05, height: 1 }}
            fill={css(reliefColor(palette.value, x / (SWATCHES - 1)))}
          />
        ))}
      </svg>
      {brief(high, 2)}
    </span>
  );
}

function Racers({ survey: { request, racers }, onRace }: { survey: Survey; onRace(): void }) {
  const workbench = useWorkbench();
  const { heightOf } = heightsOf(workbench);
  const text = landscapeText();
  const namesOptimizers = workbench.view.value.race === "optimizers";
  return (
    <>
      <span class="landscape-race">
        {text.after(request.raceSteps)}
        <IconButton icon="restart" label={text.raceAgain} onClick={onRace} />
      </span>
      {request.racers.map(({ optimizer = "sgd", lr }, i) => (
        <span key={i} class="landscape-racer">
          <Marker label={RACER_LABELS[i]} />
          {namesOptimizers && <span>{optionName("optimizer", optimizer)}</span>}
          <span data-symbol="η">
            <i>η</i> = {brief(lr)}
          </span>
          {racers[i] && (
            <b>{racers[i].loss < 1e30 ? brief(heightOf(racers[i]), 4) : text.overflows}</b>
          )}
        </span>
      ))}
    </>
  );
}

export function Legend({ survey, onRace }: { survey: Survey; onRace(): void }) {
  const workbench = useWorkbench();
  const { addsPenalty, gridOf, heightOf, slopesOf } = heightsOf(workbench);
  const text = landscapeText();
  const rate = useStatus((now) => now.rate);
  const { request, path, here, next } = survey;
  const { isLine, kind } = request.plane;
  const names = axisNames(workbench, survey);
  const [{ symbol }] = names;
  const slopes = slopesOf(survey);
  const isRace = request.racers.length > 0;
  const isOver = workbench.halt.value === "stopped-early";
  return (
    <div class="legend">
      {!isLine && <Ramp losses={gridOf(survey)} />}
      <span>
        <Dot /> {text.loss}
        <span data-symbol="L">
          <i>L</i> {addsPenalty && text.plusPenalty} ={" "}
          <b data-testid="landscape-loss">{brief(heightOf(here), 4)}</b>
        </span>
      </span>
      <span>
        <Dot isHollow /> {text.start} <LineKey color={palette.value.ink} /> {text.path}
        {path.slice(1).some(({ isEdited }) => isEdited) && (
          <>
            <LineKey color={palette.value.ink} dash={[2, 3]} />{" "}
            {isOver ? text.backToBest : text.edit}
          </>
        )}
      </span>
      {!isRace && (isLine || kind === "parameters") && (
        <span>
          {isLine && <LineKey color={tangentColor(palette.value)} />}
          {isLine && text.slope}
          {slopes.slice(0, isLine ? 1 : 2).map((slope, axis) => {
            const { symbol: own, written } = names[axis];
            return (
              <span
                key={axis}
                data-symbol={own && `∂L/∂${own}`}
                class={isLine ? undefined : "landscape-slope"}
              >
                <i>{own && `∂L/∂${written}`}</i> = <b>{brief(slope)}</b>
              </span>
            );
          })}
        </span>
      )}
      {!isRace && !isOver && (
        <span>
          <LineKey color={nextStepColor(palette.value)} /> {text.nextStep}
          <span data-symbol="η">
            <i>η</i> = {brief(rate)}
          </span>
        </span>
      )}
      {!isRace && !isOver && isLine && symbol && next && (
        <span class="landscape-move" data-symbol={symbol}>
          <i>{symbol}</i> = {brief(path[path.length - 1].across, 4)} → <i>{symbol}′</i> ={" "}
          <b>{brief(next.across, 4)}</b>
        </span>
      )}
      {isRace && <Racers {...{ survey, onRace }} />}
    </div>
  );
}

interface NotesProps {
  survey: ResultOf<"landscape">;
  count: number;
  hasStepped: boolean;
}

export function Notes({ survey, count, hasStepped }: NotesProps) {
  const { counts, isHidden, isLocked, settings, view } = useWorkbench();
  const text = landscapeText();
  const { request, shares, rows, frame, path, retraced } = survey;
  const { kind, isLine } = request.plane;
  const held = count - (isLine ? 1 : 2);
  const allRows = counts.value?.train ?? rows;
  const place = shareIn(frame, path[path.length - 1]).slice(0, isLine ? 1 : 2);
  const slice = {
    parameters: held === 0 ? text.whole : text.held(held),
    principal: shares[0] > 0 ? text.slice(count, sum(shares)) : text.noPath,
    random: text.randomSlice(count),
  };
  const facts = [
    retraced === undefined ? slice[kind] : text.retracing(retraced),
    !hasStepped && planeIn(view.value, count, true).kind === "principal" && text.noPath,
    rows < allRows && text.sample(rows, allRows),
    settings.value.dropout.some(Boolean) && text.noDropout,
    settings.value.norm.includes("batch") &&
      (request.plane.asBatch ? text.ownStatistics : text.runningStatistics),
    request.racers.length > 0 && held > 0 && text.heldRacers,
    place.some((share) => share < 0 || share > 1) && text.outside,
  ];
  const tips = [
    !isLocked("edits") && text.click,
    view.value.landscape === "surface" && text.drag,
    held > 0 &&
      request.racers.length === 0 &&
      !isHidden("card-network") &&
      (hasImages(settings.value) ? text.pickOfImages : text.pick),
  ];
  const joined = (sentences: (string | false)[]) =>
    sentences.filter(Boolean).join(" ").replaceAll("。 ", "。");
  return (
    <div class="help landscape-notes">
      <p class="landscape-facts">{joined(facts)}</p>
      {!isLocked("panel-landscape") && <p>{joined(tips)}</p>}
    </div>
  );
}
