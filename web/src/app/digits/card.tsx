/** The result on images: the pad, and what each reader makes of it. */

import { useSignalEffect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { IMAGE_PIXELS } from "../../experiment/own-examples";
import { READERS } from "../../experiment/view";
import { digitsText } from "../../i18n/digits";
import { explain } from "../../i18n/problems";
import { resultText } from "../../i18n/result";
import { transportText } from "../../i18n/transport";
import { drawnExample } from "../network/highlight";
import { useQuery } from "../state/connection";
import { chooseFiles } from "../state/intake";
import { selectedCell, setView, view } from "../state/store";
import { IconButton } from "../widgets/icon";
import { Card, Part } from "../widgets/part";
import { Select } from "../widgets/select";
import { Toggle } from "../widgets/toggle";
import { Answers } from "./answers";
import { cleared, isEmpty, isPenDown, overlay, replaceStrokes, undoStroke } from "./drawing";
import { CellImages } from "./gallery";
import { Pad } from "./pad";
import { callPad } from "./pad-worker";
import { Pixels } from "./pixels";
import { copyYours, failure, readsDigits, result, retries, retry } from "./readers";
import { Correction } from "./teach";
import "./digits.css";

const BLANK = new Uint8Array(IMAGE_PIXELS);
/** Of a generated digit's units, so that even a wide one fits. */
const PAD_SIDE = 160;

async function writeOne(): Promise<void> {
  const seed = Math.floor(Math.random() * 2 ** 32);
  const written = await callPad((reader) => reader.write(seed % 10, seed));
  replaceStrokes(written.map((stroke) => stroke.map((value) => 0.5 + value / PAD_SIDE)));
}

function leaveDiagram(): void {
  drawnExample.value = undefined;
}

/** Draws nothing. It copies the user's network to the pad, and the pad's answer to the diagram. */
function YourNetwork() {
  const model = useQuery("imageModel", { attempt: retries.value });
  useLayoutEffect(() => model && copyYours(model), [model]);
  useSignalEffect(() => {
    if (isPenDown.value) return; // redrawing the diagram would slow the answers
    const { image = BLANK, answers } = result.value ?? {};
    const inputs = Float32Array.from(image, (shade) => shade / 255);
    const yours = answers?.yours;
    drawnExample.value = yours && [inputs, ...yours.activations, yours.probabilities];
  });
  useLayoutEffect(() => leaveDiagram, []);
  return null;
}

function PadTools() {
  const text = digitsText();
  return (
    <Part name="pad" class="row pad-tools">
      <button type="button" disabled={isEmpty.value} onClick={() => replaceStrokes([])}>
        {text.clear}
      </button>
      <IconButton
        icon="undo"
        label={text.undoStroke}
        disabled={isEmpty.value && !cleared.value}
        onClick={undoStroke}
      />
      <IconButton icon="dice" label={text.writeOne} onClick={writeOne} />
      <IconButton icon="camera" label={text.openPicture} onClick={() => chooseFiles("image/*")} />
    </Part>
  );
}

function NetworkInput() {
  const text = digitsText();
  return (
    <div class="network-input">
      <Pixels values={result.value?.image ?? BLANK} description={text.inputImage} />
      <div>
        <p class="aside">{text.inputImage}</p>
        <fieldset class="part" disabled={overlay.value !== undefined}>
          <Toggle
            label={text.centred}
            checked={view.value.centred}
            onChange={(centred) => setView({ centred })}
          />
        </fieldset>
      </div>
    </div>
  );
}

function Footer() {
  const cell = selectedCell.value;
  if (cell) return <CellImages cell={cell} />;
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

export function DigitsCard() {
  const text = digitsText();
  const choice = readsDigits.value && (
    <Part name="reader">
      <Select
        label={text.reader}
        value={view.value.reader}
        options={READERS}
        nameOf={(each) => text.readers[each]}
        onChange={(reader) => setView({ reader })}
      />
    </Part>
  );
  return (
    <Card name="card-result" title={resultText().result} tools={choice}>
      <YourNetwork />
      <div class="digits">
        <div class="pad-stage">
          <Pad />
        </div>
        <PadTools />
        <NetworkInput />
        <Answers />
      </div>
      <Footer />
    </Card>
  );
}
