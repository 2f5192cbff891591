/** A link's title and note, above the workbench. Both are a stranger's text, and stay text. */

import { useEffect } from "preact/hooks";
import { shareText } from "../../i18n/share";
import { view } from "../state/store";
import "./heading.css";

export function Heading() {
  const { title, note } = view.value;
  useEffect(() => {
    if (title) document.title = `${title} · Glassnet`;
    return () => {
      document.title = "Glassnet";
    };
  }, [title]);
  return (
    <aside class="heading" aria-label={title || shareText().note}>
      {title && <h2>{title}</h2>}
      {note && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <p tabIndex={0}>{note}</p>
      )}
    </aside>
  );
}
