/** Make a figure: click its parts, see it on a workbench of its own, and copy its code. */

import "./figure-maker.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { SITE } from "../../engine/client";
import { isAfter, START } from "../../experiment/experiment";
import { elementSnippet, frameSnippet, isLocal } from "../../experiment/sharing";
import type { Work } from "../../experiment/work";
import { shareText } from "../../i18n/share";
import { useCopy } from "../../ui/clipboard";
import { Toggle } from "../../ui/toggle";
import { createWorkbench } from "../../workbench";
import { NO_LESSON } from "../../workbench/arrivals";
import { useWorkbench } from "../context";
import { Screen } from "../shell/screen";
import { Caution } from "./caution";
import { FigureParts } from "./figure-parts";
import { fullLink } from "./full-link";

function Preview({ work }: { work: Work }) {
  const { host } = useWorkbench();
  const preview = useMemo(() => createWorkbench(host), []);
  useEffect(() => preview.close, []);
  useEffect(() => void preview.open(work), [work]);
  return (
    <div class="figure-preview">
      <Screen workbench={preview} />
    </div>
  );
}

export function FigureMaker() {
  const { assets, currentWork, fingerprint } = useWorkbench();
  const text = shareText();
  const copy = useCopy();
  const [show, setShow] = useState<readonly string[]>(["card-result", "lr"]);
  const [withData, setWithData] = useState(false);
  const work = useMemo((): Work => {
    const { experiment, view, assets, moment = START } = currentWork();
    // An untrained run stands for its end.
    return {
      experiment,
      assets,
      view: { ...view, ...NO_LESSON, show },
      ...(isAfter(moment, START) && { moment }),
    };
  }, [show, fingerprint.value]);
  const [frameLink, link] = useMemo(
    () =>
      [show, []].map((parts) =>
        fullLink({ ...work, view: { ...work.view, show: parts } }, withData),
      ),
    [work, withData],
  );
  const lacksData = assets.value.size > 0 && !withData;
  return (
    <div class="figure-maker">
      <FigureParts show={show} onChange={setShow} />
      <Preview work={work} />
      <div class="figure-code">
        {assets.value.size > 0 && (
          <Toggle label={text.withData} checked={withData} onChange={setWithData} />
        )}
        {assets.value.size > 0 && (
          <Caution>{withData ? text.cautions.hasData : text.figure.needsData}</Caution>
        )}
        {!link && <Caution>{text.cautions.fileOnly}</Caution>}
        {isLocal(new URL(SITE)) && <Caution>{text.cautions.local}</Caution>}
        <div class="chips">
          <button
            type="button"
            class="primary"
            disabled={!frameLink || lacksData}
            onClick={() =>
              frameLink && copy(frameSnippet(frameLink, work.view.title || "Glassnet"))
            }
          >
            {text.figure.copyFrame}
          </button>
          <button
            type="button"
            disabled={!link || lacksData}
            onClick={() => link && copy(elementSnippet(link, show))}
          >
            {text.figure.copyElement}
          </button>
          <p class="help">{text.figure.which}</p>
        </div>
      </div>
    </div>
  );
}
