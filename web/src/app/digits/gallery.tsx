/** Images of the data set with the network's answers. Each opens on the pad. */

import "./gallery.css";
import { useEffect } from "preact/hooks";
import type { ReadImage } from "../../engine/queries/digits";
import type { Cell } from "../../engine/queries/results";
import { digitsText } from "../../i18n/digits";
import { percent } from "../../i18n/numbers";
import { IconButton } from "../../ui/icon";
import { useQuery, useWorkbench } from "../context";
import { namesOf } from "../names";
import { selectionOf } from "../selection";
import { drawingOf } from "./drawing";
import { networksOf } from "./networks";
import { Pixels } from "./pixels";
import { reveal } from "./reveal";

function Gallery({ images, hasCaptions }: { images: ReadImage[]; hasCaptions?: boolean }) {
  const workbench = useWorkbench();
  const open = async (image: Uint8Array, actual: number) => {
    if (!(await drawingOf(workbench).showPicture({ image, actual }))) return;
    networksOf(workbench).attendToYours();
    reveal(workbench, "pad");
  };
  const { className } = namesOf(workbench);
  return (
    <div class="image-gallery">
      {images.map(({ image, actual, predicted, confidence }, place) => {
        const [given, read] = [className(actual), className(predicted)];
        const label = digitsText().readAs(given, read, percent(confidence, 0));
        return (
          <button
            key={place}
            type="button"
            class="quiet"
            title={label}
            aria-label={label}
            disabled={!drawingOf(workbench).takesImages.value}
            onClick={() => open(image, actual)}
          >
            <Pixels values={image} />
            {hasCaptions && `${given} → ${read}`}
          </button>
        );
      })}
    </div>
  );
}

export function MistakesPanel() {
  const workbench = useWorkbench();
  const { counts } = workbench;
  const text = digitsText();
  const found = useQuery("readImages", { limit: 48 });
  if (!counts.value?.test) return <p class="hint">{text.noTestImages}</p>;
  if (!found) return null;
  return (
    <>
      <p class="help">
        {text.mistakesHelp(found.count, found.among)}
        {drawingOf(workbench).takesImages.value && text.pressImage}
      </p>
      <Gallery images={found.images} hasCaptions />
    </>
  );
}

/** The images in the chosen cell of the confusion matrix. */
export function CellImages({ cell }: { cell: Cell }) {
  const workbench = useWorkbench();
  const { className } = namesOf(workbench);
  const { selectedCell } = selectionOf(workbench);
  useEffect(() => reveal(workbench, "pad"), [cell]);
  const text = digitsText();
  const found = useQuery("readImages", { cell, limit: 40 });
  const close = () => {
    selectedCell.value = undefined;
  };
  return (
    <div class="cell-images row">
      <span class="aside">{text.cell(className(cell.actual), className(cell.predicted))}</span>
      <Gallery images={found?.images ?? []} />
      <IconButton icon="close" label={text.closeCell} onClick={close} />
    </div>
  );
}
