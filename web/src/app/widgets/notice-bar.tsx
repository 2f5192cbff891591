import { useEffect } from "preact/hooks";
import { shellText } from "../../i18n/shell";
import { notice } from "../state/notice";
import { IconButton } from "./icon";

const NEWS_MS = 7000;

function dismiss(): void {
  notice.value = undefined;
}

export function NoticeBar() {
  const shown = notice.value;
  useEffect(() => {
    if (shown?.tone !== "news" || shown.action) return;
    const timer = setTimeout(dismiss, NEWS_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  const act = () => {
    dismiss();
    shown?.action?.run();
  };
  return (
    <div class="notice-place" aria-live="polite">
      {shown && (
        <div class={`notice ${shown.tone}`} role={shown.tone === "problem" ? "alert" : "status"}>
          <p>{shown.text()}</p>
          {shown.action && (
            <button type="button" onClick={act}>
              {shown.action.label()}
            </button>
          )}
          <IconButton icon="close" label={shellText().dismiss} onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
