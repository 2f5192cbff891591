import { writeLink } from "../../experiment/link";
import { shareText } from "../../i18n/share";
import { shellText } from "../../i18n/shell";
import { currentWork } from "../state/store";
import { Dialog } from "../widgets/dialog";
import { copy } from "./clipboard";

export function ShareDialog() {
  const link = new URL(writeLink(currentWork()), location.href).href;
  return (
    <Dialog title={shellText().share}>
      <input type="text" readOnly aria-label={shareText().link} value={link} />
      <button type="button" class="primary" onClick={() => copy(link)}>
        {shareText().copyLink}
      </button>
    </Dialog>
  );
}
