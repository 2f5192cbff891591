import { useMemo } from "preact/hooks";
import { say, type Text } from "../../lessons/format";
import { type Mention, renderMarkdown } from "./markdown";
import { pointAt, reveal, stopPointing } from "./pointing";
import "./prose.css";

export const mention: Mention = (part, label) => (
  // biome-ignore lint/a11y/useSemanticElements: a button cannot break across lines as words do
  <span
    role="button"
    tabIndex={0}
    class="mention"
    data-mention={part}
    onPointerEnter={() => pointAt(part)}
    onPointerLeave={(event) => event.pointerType === "mouse" && stopPointing()}
    onFocus={() => pointAt(part)}
    onBlur={stopPointing}
    onClick={() => reveal(part)}
    onKeyDown={(event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      reveal(part);
    }}
  >
    {label}
  </span>
);

export function Prose({ text }: { text: Text | undefined }) {
  const source = say(text);
  const nodes = useMemo(() => renderMarkdown(source, mention), [source]);
  return source ? <div class="prose">{nodes}</div> : null;
}
