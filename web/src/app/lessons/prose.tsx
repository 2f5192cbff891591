import { useMemo } from "preact/hooks";
import { say, type Text } from "../../lessons/format";
import { type Mention, renderMarkdown } from "./markdown";
import { pointAt, reveal, stopPointing } from "./pointing";

export const mention: Mention = (part, label) => (
  <button
    type="button"
    class="mention"
    data-mention={part}
    onPointerEnter={() => pointAt(part)}
    onPointerLeave={(event) => event.pointerType === "mouse" && stopPointing()}
    onFocus={() => pointAt(part)}
    onBlur={stopPointing}
    onClick={() => reveal(part)}
  >
    {label}
  </button>
);

export function Prose({ text }: { text: Text | undefined }) {
  const source = say(text);
  const nodes = useMemo(() => renderMarkdown(source, mention), [source]);
  return source ? <div class="prose">{nodes}</div> : null;
}
