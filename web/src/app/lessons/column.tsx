import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { lessonText } from "../../i18n/lessons";
import { IconButton } from "../../ui/icon";
import { useWorkbench } from "../context";
import { lightSymbol } from "./symbols";
import "./column.css";
import "./lesson-figure.css";
import "../../ui/symbols.css";

interface Props {
  title: string;
  steps: ComponentChildren;
  /** A new page starts at its top, with fresh components. */
  page: string;
  footer: ComponentChildren;
  children: ComponentChildren;
}

/** For a phone, where the header, the figure and the row of steps all scroll. */
function showFromTheTop(guide: HTMLElement): void {
  // A `<glass-net>` leaves the page around it where it is.
  if (guide.getRootNode() === document) scrollBy(0, guide.getBoundingClientRect().top);
  guide.parentElement?.querySelector(".figure")?.scrollTo(0, 0);
  const current = guide.querySelector(".steps [aria-current]");
  const left = current?.getBoundingClientRect().left ?? 0;
  current?.parentElement?.scrollBy(left - current.parentElement.clientWidth / 2, 0);
}

/** The frame of the guide and of the editor. On a phone it lies above the workbench, and folds. */
export function Column({ title, steps, page, footer, children }: Props) {
  const { leaveLesson, view } = useWorkbench();
  const text = lessonText();
  const [isFolded, setFolded] = useState(false);
  const guide = useRef<HTMLElement>(null);
  useEffect(() => {
    const both = guide.current?.parentElement as HTMLElement;
    const light = (event: Event) => lightSymbol(both, event.target);
    const listening = new AbortController();
    for (const type of ["pointerover", "focusin"]) both.addEventListener(type, light, listening);
    return () => listening.abort();
  }, []);
  useEffect(() => showFromTheTop(guide.current as HTMLElement), [page]);
  return (
    <aside ref={guide} class={`guide ${isFolded ? "folded" : ""}`} aria-label={text.guide}>
      <div class="guide-head">
        <h2>{title}</h2>
        <span class="fold">
          <IconButton
            icon={isFolded ? "down" : "up"}
            label={isFolded ? text.unfold : text.fold}
            onClick={() => setFolded(!isFolded)}
          />
        </span>
        {/* A frame has no header, and so no way back. */}
        {!view.value.embed && <IconButton icon="close" label={text.leave} onClick={leaveLesson} />}
      </div>
      {steps}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div key={page} class="guide-body" tabIndex={0}>
        {children}
      </div>
      <div class="guide-foot">{footer}</div>
    </aside>
  );
}
