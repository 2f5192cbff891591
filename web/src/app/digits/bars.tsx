import "./bars.css";
import { range } from "d3-array";
import { digitsText } from "../../i18n/digits";
import { percent } from "../../i18n/numbers";

const MOST_BARS = 16;

interface Props {
  names: readonly string[];
  /** Without them the bars are empty. */
  probabilities?: ArrayLike<number>;
  /** The class whose unit is open, and what opens another. */
  open?: number;
  onOpen?(label: number): void;
}

/** A bar for each class, or of very many for the likeliest. They share their parent's height. */
export function Bars({ names, probabilities, open, onOpen }: Props) {
  const shareOf = (label: number) => probabilities?.[label] || 0;
  const ranked = range(names.length).sort((a, b) => shareOf(b) - shareOf(a));
  const labels = names.length > MOST_BARS ? ranked.slice(0, MOST_BARS) : range(names.length);
  return (
    <ul class={onOpen ? "bars opens" : "bars"} aria-label={digitsText().probabilities}>
      {labels.map((label) => (
        // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard reaches every unit in its panel
        <li
          key={label}
          class={probabilities && label === ranked[0] ? "likeliest" : undefined}
          aria-current={label === open}
          onClick={() => onOpen?.(label)}
        >
          <span class="name" title={names[label]}>
            {names[label]}
          </span>
          <span class="track">
            <span style={{ scale: `${shareOf(label).toFixed(2)} 1` }} />
          </span>
          <span>{probabilities && percent(probabilities[label], 0)}</span>
        </li>
      ))}
    </ul>
  );
}
