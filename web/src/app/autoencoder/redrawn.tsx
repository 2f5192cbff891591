/** Beside the pad: its image drawn again from its code, and some of the data's too. */

import "./redrawn.css";
import { IMAGE_PIXELS } from "../../experiment/own-examples";
import { autoencoderText } from "../../i18n/autoencoder";
import { brief } from "../../i18n/numbers";
import { useQuery, useWorkbench } from "../context";
import { Pixels } from "../digits/pixels";
import { usePadReturned } from "./pad-returned";

const BLANK = new Uint8Array(IMAGE_PIXELS);
const PAIRS = 10;
/** A longer code is only counted. */
const LISTED_UNITS = 3;

function Pairs() {
  const { counts } = useWorkbench();
  const text = autoencoderText();
  const pairs = useQuery("returnedImages", PAIRS) ?? [];
  if (pairs.length === 0) return null;
  return (
    <figure class="pairs">
      <div>
        {pairs.flatMap(({ image, returned }, i) => [
          <Pixels key={`x ${i}`} values={image} />,
          <Pixels key={`returned ${i}`} values={returned} />,
        ])}
      </div>
      <figcaption class="aside">{counts.value?.test ? text.pairs : text.trainedPairs}</figcaption>
    </figure>
  );
}

export function Redrawn() {
  const { hidden } = useWorkbench().settings.value;
  const text = autoencoderText();
  const { image = BLANK, returned = BLANK, code = [] } = usePadReturned() ?? {};
  const units = Math.min(...hidden);
  const numbers = code.length <= LISTED_UNITS && code.map((value) => brief(value, 2)).join(", ");
  return (
    <div class="reconstruction">
      <div class="round-trip">
        <figure>
          <Pixels values={image} description={text.original} />
          <figcaption>
            {text.original} <b data-symbol="x">x</b>
          </figcaption>
        </figure>
        {hidden.length > 0 && (
          <p>
            <span aria-hidden="true">→ </span>
            {text.code} <b data-symbol="c">c</b>
            <span aria-hidden="true"> →</span>
            <small class="aside">{numbers || text.numbers(units)}</small>
          </p>
        )}
        <figure>
          <Pixels values={returned} description={text.returned} />
          <figcaption>
            {text.returned} <b data-symbol="x̂">x̂</b>
          </figcaption>
        </figure>
      </div>
      <Pairs />
    </div>
  );
}
