/** The Data card on images: a preview, the two ways to better data, and under More, other files. */

import "./image-data.css";
import { useState } from "preact/hooks";
import { shuffled } from "../../engine/pixel-order";
import { isDistorted } from "../../experiment/settings";
import { classesText } from "../../i18n/classes";
import { loadChunk } from "../../runtime/chunks";
import { Toggle } from "../../ui/toggle";
import { backToMnist, hasDrawings } from "../../workbench/own-images";
import { useQuery, useWorkbench } from "../context";
import { Pixels } from "../digits/pixels";
import { chooseFiles } from "../files/incoming";
import { Part } from "../part";

const USUAL_DISTORTION = 0.5;
const USUAL_GENERATED = 30_000;
const PREVIEW_COLUMNS = 6;

function Preview() {
  const { permute } = useWorkbench().settings.value;
  const text = classesText();
  const [seed, setSeed] = useState(0);
  const { images = [] } = useQuery("trainingPreview", { count: 2 * PREVIEW_COLUMNS, seed }) ?? {};
  const order = useQuery("pixelOrder", permute ? null : undefined);
  const upper = images.slice(0, PREVIEW_COLUMNS);
  const shown = order ? [...upper, ...upper.map((image) => shuffled(image, order))] : images;
  return (
    <>
      <button
        type="button"
        class="image-preview"
        title={text.previewHelp}
        aria-label={text.previewHelp}
        onClick={() => setSeed(seed + 1)}
      >
        {shown.map((image, place) => (
          <Pixels key={place} values={image} />
        ))}
      </button>
      {permute && <p class="help">{text.shuffledPreview}</p>}
    </>
  );
}

export function ImageData() {
  const { change, dispatch, settings } = useWorkbench();
  const text = classesText();
  const { data, generated, subset } = settings.value;
  const distort = (wanted: boolean) => {
    const strength = wanted ? USUAL_DISTORTION : 0;
    return change({ affine: strength, elastic: strength, thickness: strength, mirror: false });
  };
  const generate = (wanted: boolean) =>
    change({ generated: wanted ? Math.min(subset || Infinity, USUAL_GENERATED) : 0 });
  return (
    <>
      <Preview />
      <div>
        <Part name="affine">
          <Toggle label={text.distort} checked={isDistorted(settings.value)} onChange={distort} />
        </Part>
        {data === "mnist" && (
          <Part name="generated">
            <Toggle label={text.generate} checked={generated > 0} onChange={generate} />
          </Part>
        )}
      </div>
      {data !== "mnist" && (
        <Part name="data" class="chips">
          <button type="button" onClick={() => dispatch(backToMnist)}>
            {text.backToMnist}
          </button>
        </Part>
      )}
    </>
  );
}

export function MoreImageData() {
  const workbench = useWorkbench();
  const { counts, doc, settings } = workbench;
  const text = classesText();
  const isMnist = settings.value.data === "mnist";
  const transpose = () =>
    loadChunk(() => import("./files"))
      .then(({ transposeOpenImages }) => transposeOpenImages(workbench))
      .catch(workbench.complain);
  return (
    <Part name="data" class="more-images">
      <div class="chips">
        <button type="button" onClick={() => chooseFiles(workbench)}>
          {text.openImages}
        </button>
        {!isMnist && !hasDrawings(doc.value) && (
          <button type="button" title={text.transposeHelp} onClick={transpose}>
            {text.transpose}
          </button>
        )}
      </div>
      <p class="help">{text.openHelp}</p>
      {isMnist && counts.value?.train === 0 && <p class="help">{text.standIns}</p>}
    </Part>
  );
}
