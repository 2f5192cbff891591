import { shellText } from "../../i18n/shell";
import { showDialog } from "../widgets/dialog";
import { lazy } from "../widgets/lazy";
import { Part } from "../widgets/part";

const ExportDialog = lazy(async () => (await import("./dialog")).ExportDialog);

export function ExportButton() {
  return (
    <Part name="export">
      <button type="button" class="quiet" onClick={() => showDialog(<ExportDialog />)}>
        {shellText().export}
      </button>
    </Part>
  );
}
