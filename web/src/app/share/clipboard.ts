import { clipboardText } from "../../i18n/clipboard";
import { announce } from "../state/notice";

/** Call it from a click. `navigator.clipboard` is missing on plain HTTP and in most frames. */
export function copy(text: string): void {
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  announce(() => clipboardText()[isCopied ? "copied" : "refused"]);
}
