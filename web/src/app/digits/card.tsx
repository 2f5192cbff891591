/** The result on images: the pad, and what each network reads on it. */

import "./card.css";
import { useSignalEffect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { READERS } from "../../experiment/view";
import { digitsText } from "../../i18n/digits";
import { explain } from "../../i18n/problems";
import { transportText } from "../../i18n/transport";
import { IconButton } from "../../ui/icon";
import { lazy } from "../../ui/lazy";
import { Select } from "../../ui/select";
import { Toggle } from "../../ui/toggle";
import type { Workbench } from "../../workbench";
import { TeachButton } from "../classes/teach-button";
import { useWorkbench } from "../context";
import { chooseFiles } from "../files/incoming";
import { Card, Part } from "../part";
import { selectionOf } from "../selection";
import { untrainedOf } from "../untrained";
import { Answers } from "./answers";
import { drawingOf } from "./drawing";
import { CellImages } from "./gallery";
import { LitNetwork } from "./lit-network";
import { networksOf } from "./networks";
import { readersOf, useYourNetwork } from "./readers";
import { useRevealed } from "./reveal";
import { Correction } from "./teach";
import { WritingPad } from "./writing-pad";

// The two cards are always on screen together, so they load as one.
export { ImageNetworkCard } from "./network-card";

const Redrawn = lazy(async () => (await import("../autoencoder/redrawn")).Redrawn);

/** Of a generated digit's units, so that even a wide one fits. */
const PAD_HEIGHT = 160;

async function writeOne(workbench: Workbench): Promise<void> {
  const { draw } = drawingOf(workbench);
  const { callPad } = readersOf(workbench);
  const seed = Math.floor(Math.random() * 2 ** 32);
  const written = await callPad((reader) => reader.write(seed % 10, seed));
  await draw(written.map((stroke) => stroke.map((value) => 0.5 + value / PAD_HEIGHT)));
}

/** Draws nothing. It sends the picked mark through the diagram of your network's weights. */
function DrawnExample() {
  const workbench = useWorkbench();
  const { isPenDown } = drawingOf(workbench);
  const { image, result } = readersOf(workbench);
  const { drawnExample } = selectionOf(workbench);
  useYourNetwork();
  useSignalEffect(() => {
    if (isPenDown.value) return; // redrawing the diagram would slow the answers
    const inputs = Float32Array.from(image.value, (shade) => shade / 255);
    const yours = result.value?.answers.yours;
    drawnExample.value = yours && [inputs, ...yours.activations, yours.probabilities];
  });
  const leaveDiagram = () => {
    drawnExample.value = undefined;
  };
  useLayoutEffect(() => leaveDiagram, []);
  return null;
}

function PadTools() {
  const workbench = useWorkbench();
  const { setView, view } = workbench;
  const { draw, isEmpty, picture } = drawingOf(workbench);
  const text = digitsText();
  return (
    <div class="pad-tools">
      <Part name="pad" class="row">
        <button type="button" disabled={isEmpty.value} onClick={() => draw([])}>
          {text.clear}
        </button>
        {workbench.settings.value.data === "mnist" && (
          <IconButton
            icon="dice"
            label={text.writeOne}
            onClick={() => writeOne(workbench).catch(workbench.complain)}
          />
        )}
        <IconButton
          icon="camera"
          label={text.openPicture}
          onClick={() => chooseFiles(workbench, "image/*")}
        />
      </Part>
      <fieldset class="part" title={text.centredHelp} disabled={picture.value !== undefined}>
        <Toggle
          label={text.centred}
          checked={view.value.centred}
          onChange={(centred) => setView({ centred })}
        />
      </fieldset>
    </div>
  );
}

function Footer() {
  const workbench = useWorkbench();
  const { readsDigits } = networksOf(workbench);
  const { failure, refusal, retry } = readersOf(workbench);
  const { selectedCell } = selectionOf(workbench);
  const cell = selectedCell.value;
  if (cell) return <CellImages cell={cell} />;
  if (refusal.value)
    return (
      <p class="reader-failure" role="alert">
        {explain(refusal.value)}
      </p>
    );
  if (!failure.value) return readsDigits.value ? <Correction /> : null;
  return (
    <p class="reader-failure row" role="alert">
      {explain(failure.value)}
      <button type="button" onClick={retry}>
        {transportText().retry}
      </button>
    </p>
  );
}

/** Until your network can answer, there is nothing to choose between. */
function WhoAnswers() {
  const workbench = useWorkbench();
  const { setView, view } = workbench;
  const { reader } = view.value;
  const text = digitsText();
  const isMoot = reader === "both" && untrainedOf(workbench).isUntrained.value;
  if (isMoot || !networksOf(workbench).readsDigits.value) return null;
  return (
    <Part name="reader">
      <Select
        label={text.reader}
        value={reader}
        options={READERS}
        nameOf={(each) => text.readers[each]}
        onChange={(reader) => setView({ reader })}
      />
    </Part>
  );
}

/** The bars are part of the answer, so they come here where the Network card cannot have them. */
function Beside() {
  const workbench = useWorkbench();
  const { isFigure, isHidden } = workbench;
  const { classifies, diagram, inspected } = networksOf(workbench);
  if (!classifies.value) return <Redrawn />;
  const hasNoPlace = isHidden("card-network") || (isFigure.value && diagram.value === "weights");
  return hasNoPlace ? <LitNetwork name={inspected.value} /> : null;
}

export function DigitsCard() {
  const { classifies } = networksOf(useWorkbench());
  const stage = useRevealed<HTMLDivElement>("pad");
  return (
    <Card
      name="card-result"
      title={digitsText().pad}
      tools={
        <div class="row pad-choices">
          <WhoAnswers />
          <TeachButton />
        </div>
      }
    >
      <DrawnExample />
      <div class="digits">
        <div class="writing-place">
          <div class="writing" ref={stage}>
            {classifies.value && <Answers />}
            <div class="pad-stage">
              <WritingPad />
            </div>
            <PadTools />
            <Footer />
          </div>
        </div>
        <Beside />
      </div>
    </Card>
  );
}
