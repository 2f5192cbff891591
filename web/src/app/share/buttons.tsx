/** The header's ways out of the page. */

import { shellText } from "../../i18n/shell";
import { showDialog } from "../widgets/dialog";
import { lazy } from "../widgets/lazy";
import { Part } from "../widgets/part";

const FilesDialog = lazy(async () => (await import("../files/dialog")).FilesDialog);
const ShareDialog = lazy(async () => (await import("./dialog")).ShareDialog);

export function ShareButtons() {
  return (
    <>
      <Part name="files">
        <button type="button" class="quiet" onClick={() => showDialog(<FilesDialog />)}>
          {shellText().files}
        </button>
      </Part>
      <button type="button" onClick={() => showDialog(<ShareDialog />)}>
        {shellText().share}
      </button>
    </>
  );
}
