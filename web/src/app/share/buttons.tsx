/** The header's ways out of the page. */

import { shellText } from "../../i18n/shell";
import { showDialog } from "../widgets/dialog";
import { lazy } from "../widgets/lazy";

const ShareDialog = lazy(async () => (await import("./dialog")).ShareDialog);

export function ShareButtons() {
  return (
    <button type="button" class="primary" onClick={() => showDialog(<ShareDialog />)}>
      {shellText().share}
    </button>
  );
}
