/** One row for each pinned run or swept value, with only the settings in which they differ. */

import { extent, median } from "d3-array";
import type { TrialResult } from "../../engine/trial";
import { differingKeys } from "../../experiment/comparison";
import { compareText } from "../../i18n/compare";
import { metricsText } from "../../i18n/metrics";
import { brief, percent, whole } from "../../i18n/numbers";
import { explain } from "../../i18n/problems";
import { optionName, settingText } from "../../i18n/settings";
import { IconButton } from "../../ui/icon";
import { LineKey } from "../../ui/line-chart";
import { useWorkbench } from "../context";
import { strokeFor } from "./chart";
import { type Member, resultsOf } from "./results";
import { show, shownValue } from "./values";

const classifies = ({ experiment }: Member) => experiment.settings.task === "classification";

const scoreOf = (member: Member, quality?: number): string =>
  classifies(member) ? percent(quality) : brief(quality);

/** One button for each seed, the darker the better its score among all those in the table. */
function Seeds({ members, range }: { members: Member[]; range: [worst: number, best: number] }) {
  const workbench = useWorkbench();
  const { resultOf } = resultsOf(workbench);
  const text = compareText();
  return (
    <div class="seeds">
      {members.map((member) => {
        const result = resultOf(member);
        const merit =
          result && !result.hasDiverged
            ? (result.quality - range[0]) / (range[1] - range[0] || 1)
            : 0;
        const outcome = result?.hasDiverged ? text.diverged : scoreOf(member, result?.quality);
        const label = text.openSeed(member.experiment.settings.seed, outcome);
        return (
          <button
            key={member.link}
            type="button"
            title={label}
            aria-label={label}
            onClick={() => show(workbench, member)}
          >
            {result?.hasDiverged
              ? "×"
              : result && <i style={{ opacity: 0.15 + 0.85 * merit ** 3 }} />}
          </button>
        );
      })}
    </div>
  );
}

function Figures({ members }: { members: Member[] }) {
  const { resultsIn, stateOf } = resultsOf(useWorkbench());
  const [first] = members;
  const failure = members.map(stateOf).find((state) => state && "error" in state);
  if (failure && "error" in failure) {
    return (
      <td colSpan={4} class="failure">
        {explain(failure.error)}
      </td>
    );
  }
  const results = resultsIn(members);
  const middle = (read: (result: TrialResult) => number) => median(results, read);
  const [low, high] = extent(results, ({ quality }) => quality);
  const isLost = results.length > 0 && results.every(({ hasDiverged }) => hasDiverged);
  const seconds = middle((result) => result.seconds);
  return (
    <>
      <td>{whole(results[0]?.parameters)}</td>
      <td>
        {seconds === undefined
          ? "–"
          : seconds < 1
            ? `${brief(1000 * seconds, 2)} ms`
            : `${brief(seconds, 2)} s`}
      </td>
      <td>{isLost ? "–" : brief(middle(({ loss }) => loss))}</td>
      <td>
        <b>
          {isLost
            ? compareText().diverged
            : scoreOf(
                first,
                middle(({ quality }) => quality),
              )}
        </b>
        {results.length > 1 && !isLost && (
          <small>
            {" "}
            {scoreOf(first, low)} – {scoreOf(first, high)}
          </small>
        )}
      </td>
    </>
  );
}

interface Props {
  groups: Member[][];
  /** Whether the chart has a line for each row. */
  hasLines: boolean;
  /** Only pinned runs can be removed. */
  onRemove?(index: number): void;
}

export function ComparisonTable({ groups, hasLines, onRemove }: Props) {
  const workbench = useWorkbench();
  const { resultOf, resultsIn } = resultsOf(workbench);
  const text = compareText();
  const firsts = groups.map(([first]) => first);
  const keys = differingKeys(firsts);
  const hasEdits =
    onRemove !== undefined || firsts.some(({ experiment }) => experiment.changes.length > 0);
  const isPins = onRemove !== undefined;
  const sound = resultsIn(groups.flat()).filter(({ hasDiverged }) => !hasDiverged);
  const [low = 0, high = 1] = extent(sound, ({ quality }) => quality);
  const kinds = new Set(
    firsts.map((first) => metricsText()[classifies(first) ? "accuracy" : "rmse"]),
  );
  const heads = [
    ...keys.map((key) => settingText()[key].label),
    ...(isPins ? [metricsText().epoch] : []),
    ...(hasEdits ? [text.edits] : []),
    text.parameters,
    text.time,
    metricsText().loss,
    [...kinds].join(" / "),
    isPins ? text.actions : text.eachSeed,
  ];
  return (
    <table class="figures comparison">
      <caption>
        {!keys.includes("data") && (
          <b>{optionName("data", firsts[0].experiment.settings.data)}. </b>
        )}
        {isPins ? text.pinsCaption : text.sweepCaption(groups[0].length)}
      </caption>
      <thead>
        <tr>
          {hasLines && <th scope="col">{text.line}</th>}
          {heads.map((head) => (
            <th key={head} scope="col">
              {head.replace(/ \(.*/, "")}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {groups.map((members, index) => (
          <tr key={members[0].link}>
            {hasLines && (
              <th scope="row">
                <LineKey {...strokeFor(index)} /> {index + 1}
              </th>
            )}
            {keys.map((key) => (
              <td key={key}>{shownValue(key, members[0])}</td>
            ))}
            {isPins && <td>{whole(resultOf(members[0])?.epoch ?? members[0].moment.epoch)}</td>}
            {hasEdits && <td>{whole(members[0].experiment.changes.length)}</td>}
            <Figures members={members} />
            <td>
              {isPins ? (
                <div class="seeds">
                  <button
                    type="button"
                    class="open"
                    aria-label={text.openRun(index + 1)}
                    onClick={() => show(workbench, members[0])}
                  >
                    {text.open}
                  </button>
                  <IconButton
                    icon="close"
                    label={text.unpin(index + 1)}
                    onClick={() => onRemove(index)}
                  />
                </div>
              ) : (
                <Seeds
                  members={members}
                  range={classifies(members[0]) ? [low, high] : [high, low]}
                />
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
