/** What each compared run learnt. A sweep has a column for each value, and a row for each seed. */

import { transpose } from "d3-array";
import { differingKeys, inRows, type Swept } from "../../experiment/comparison";
import { compareText } from "../../i18n/compare";
import { type Tile, Wall } from "../../ui/wall";
import { useWorkbench } from "../context";
import { finalOf, type Measure, nameOf, qualityOf, shown } from "./measures";
import { type Member, resultsOf } from "./results";
import { settingName, settingsInWords, show, shownValue } from "./values";

interface Props {
  groups: Member[][];
  /** None for pinned runs. */
  swept: Swept[];
  measure: Measure;
}

export function Boundaries({ groups, swept, measure }: Props) {
  const workbench = useWorkbench();
  const { resultOf } = resultsOf(workbench);
  const text = compareText();
  const keys = differingKeys(groups.flat());
  const tileOf = (member: Member, name = ""): Tile => {
    const result = resultOf(member);
    const { settings } = member.experiment;
    const own = measure.figure === "loss" ? measure : { ...measure, figure: qualityOf(settings) };
    const figure = result?.hasDiverged ? text.diverged : shown(own, result && finalOf(result, own));
    return {
      key: member.link,
      miniature: result?.miniature,
      caption: name + figure,
      label: text.openOf(settingsInWords(keys, member), `${nameOf(own)} ${figure}`),
      onOpen: () => show(workbench, member),
    };
  };
  if (swept.length === 0) {
    const tiles = groups.map(([member], index) => tileOf(member, `${index + 1}: `));
    return <Wall figure={text.title} tiles={tiles} />;
  }

  const [across, down] = swept;
  const rows = inRows(groups, swept).flatMap((row) => transpose<Member>(row));
  const hasSeeds = !down || groups[0].length > 1;
  const rowName = ([first]: Member[]) =>
    [
      down ? settingsInWords([down.key], first) : [],
      hasSeeds ? text.seed(first.experiment.settings.seed) : [],
    ]
      .flat()
      .join("\n");
  const heads = {
    corner: settingName(across.key),
    columns: rows[0].map((member) => shownValue(across.key, member)),
    rows: rows.map(rowName),
  };
  return (
    <div class="scrolls">
      <Wall figure={text.title} heads={heads} tiles={rows.flat().map((each) => tileOf(each))} />
    </div>
  );
}
