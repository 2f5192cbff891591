import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { PartName } from "../../experiment/parts";
import { type Lesson, say, type Text } from "../../lessons/format";
import { useWorkbench } from "../context";
import { type Mention, renderMarkdown } from "./markdown";
import { pointAt, stopPointing } from "./pointing";
import "./prose.css";

function PartMention({ part, children }: { part: PartName; children: ComponentChildren }) {
  const { setView } = useWorkbench();
  /** Also opens it, if it is a panel, and scrolls to it. */
  const reveal = (from: Element) => {
    if (part.startsWith("panel-")) setView({ panel: part.slice("panel-".length) });
    pointAt(from, part)[0]?.scrollIntoView({ block: "center" });
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: a button cannot break across lines as words do
    <span
      role="button"
      tabIndex={0}
      class="mention"
      data-mention={part}
      onPointerEnter={(event) => pointAt(event.currentTarget, part)}
      onPointerLeave={(event) => event.pointerType === "mouse" && stopPointing(event.currentTarget)}
      onFocus={(event) => pointAt(event.currentTarget, part)}
      onBlur={(event) => stopPointing(event.currentTarget)}
      onClick={(event) => reveal(event.currentTarget)}
      onKeyDown={(event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        reveal(event.currentTarget);
      }}
    >
      {children}
    </span>
  );
}

export const mention: Mention = (part, label) => <PartMention part={part}>{label}</PartMention>;

/** Its pictures are those of the lesson that is being learnt, unless `of` names another. */
export function Prose({ text, of }: { text: Text | undefined; of?: Lesson }) {
  const { playing } = useWorkbench();
  const pictures = (of ?? playing.value?.lesson)?.pictures;
  const source = say(text);
  const nodes = useMemo(() => renderMarkdown(source, mention, pictures), [source, pictures]);
  return source ? <div class="prose">{nodes}</div> : null;
}
