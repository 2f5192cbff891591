/** How a dropped model did with each activation and scale that its file might mean. A click takes one. */

import "./tries.css";
import { groups } from "d3-array";
import { useState } from "preact/hooks";
import { modelText } from "../../i18n/model";
import { brief, whole } from "../../i18n/numbers";
import { optionName } from "../../i18n/settings";
import type { Choice, Fit, Try } from "../../io/model/reading/fit";
import {
  guessInWords,
  notesInWords,
  scaleName,
  scoreName,
  scoreOf,
} from "../../io/model/reading/words";
import { Dialog } from "../../ui/dialog";
import { useWorkbench } from "../context";

interface Props {
  name: string;
  first: Fit;
  choose(choice: Choice): Promise<Fit | undefined>;
}

export function TriesDialog({ name, first, choose }: Props) {
  const { complain } = useWorkbench();
  const text = modelText();
  const [fit, setFit] = useState(first);
  const [isBusy, setBusy] = useState(false);
  const { tries, chosen, isSilentOn } = fit;
  const rows = groups(tries, ({ scale }) => scale);
  const activationOf = ({ activation }: Try) =>
    isSilentOn.activation ? optionName("activation", activation) : text.filesOwn;

  async function take({ activation, scale }: Try): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    setFit(
      (await choose(isSilentOn.activation ? { activation, scale } : { scale }).catch(complain)) ??
        fit,
    );
    setBusy(false);
  }
  return (
    <Dialog title={name} class="model-tries">
      {tries.length > 1 && (
        <>
          <p>{text.explanation(isSilentOn.activation, whole(fit.count))}</p>
          <table aria-busy={isBusy}>
            <caption class="help">{text.caption(scoreName(fit))}</caption>
            <thead>
              <tr>
                <td />
                {rows[0][1].map((each) => (
                  <th key={each.activation} scope="col">
                    {activationOf(each)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map(([scale, row]) => (
                <tr key={scale}>
                  <th scope="row">{scaleName(fit, { scale })}</th>
                  {row.map((each) => (
                    <td key={each.activation}>
                      <button
                        type="button"
                        aria-label={`${activationOf(each)}, ${scaleName(fit, each)}: ${scoreOf(fit, each)}`}
                        aria-pressed={
                          each.scale === chosen.scale && each.activation === chosen.activation
                        }
                        onClick={() => take(each)}
                      >
                        {scoreOf(fit, each)}
                        <small>{brief(each.loss, 2)}</small>
                      </button>
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </>
      )}
      <p role="status">{guessInWords(fit, true) || text.complete}</p>
      {notesInWords(fit).map((note) => (
        <p key={note} class="help">
          {note}
        </p>
      ))}
    </Dialog>
  );
}
