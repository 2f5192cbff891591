import "./legend.css";
import { range } from "d3-array";
import { brief } from "../../i18n/numbers";
import { resultText } from "../../i18n/result";
import { classColor, css, diverging } from "../../plots/palette";
import { GUESS_OPACITY, RETURNED, TRUTH_DASH } from "../../plots/result";
import { countShown, MOST_POINTS, type Scatter } from "../../plots/scatter";
import { LineKey } from "../../ui/line-chart";
import { Marker } from "../../ui/marker";
import { palette } from "../../ui/palette";
import { useWorkbench } from "../context";
import { namesOf } from "../names";
import { untrainedOf } from "../untrained";

export const MOST_CLASSES = 12;

export function Scale({ low, high, target }: { low: number; high: number; target?: number }) {
  const { targetName } = namesOf(useWorkbench());
  const colors = [-0.7, 0, 0.7].map((value) => css(diverging(palette.value, value)));
  return (
    <span>
      {targetName(target)} {brief(low, 2)}
      <span class="scale-key" style={{ background: `linear-gradient(90deg, ${colors.join()})` }} />
      {brief(high, 2)}
    </span>
  );
}

export function Legend({ scatter }: { scatter: Scatter }) {
  const workbench = useWorkbench();
  const { classCount, settings, view } = workbench;
  const { className, plottedTarget } = namesOf(workbench);
  const text = resultText();
  const { points, coloring, showsHeldOut } = scatter;
  const isGuess = untrainedOf(workbench).isUntrained.value && countShown(scatter) > 0;
  const classes = classCount.value ?? 0;
  const encodes = settings.value.task === "autoencoder";
  // A lesson speaks of "class 1", and a table has names of its own.
  const isLessonsFigure = !!view.value.lesson && view.value.show.length > 0;
  const hasNames = coloring === "class" && (settings.value.data === "table" || isLessonsFigure);
  return (
    <div class="legend">
      {hasNames &&
        range(Math.min(classes, MOST_CLASSES)).map((label) => (
          <span key={label}>
            <Marker label={label} /> {className(label)}
          </span>
        ))}
      {hasNames && classes > MOST_CLASSES && <span>+{classes - MOST_CLASSES}</span>}
      <span>
        <Marker /> {text.trainPoints}
      </span>
      {showsHeldOut && (
        <span>
          <Marker isHollow /> {text.heldOutPoints(points.rows.validation.length > 0)}
        </span>
      )}
      {coloring === "target" && <Scale {...points.target} target={plottedTarget()} />}
      {encodes && (
        <span data-symbol="x̂">
          <Marker label={RETURNED} /> {text.returned}
        </span>
      )}
      {coloring === "plain" && !encodes && (
        <span>
          <LineKey color={css(classColor(palette.value, 1), isGuess ? GUESS_OPACITY : 1)} />{" "}
          {isGuess ? text.guess : text.prediction}
        </span>
      )}
      {coloring === "class" && isGuess && (
        <span>
          <LineKey color="var(--edge)" /> {text.guess}
        </span>
      )}
      {points.truth.length > 0 && (
        <span>
          <LineKey color={palette.value.ink} dash={TRUTH_DASH} /> {text.truth}
        </span>
      )}
      {countShown(scatter) > MOST_POINTS && <span>{text.sampled(MOST_POINTS)}</span>}
    </div>
  );
}
