/** The ways into the table dialogs, which load when they are opened. */

import { shellText } from "../../i18n/shell";
import { settings } from "../state/store";
import { showDialog } from "../widgets/dialog";
import { Icon } from "../widgets/icon";
import { lazy } from "../widgets/lazy";

const TableDialog = lazy(async () => (await import("./dialog")).TableDialog);
const NewRowDialog = lazy(async () => (await import("./new-row")).NewRowDialog);

export function TableTile() {
  const { ownTable } = shellText();
  return (
    <button
      type="button"
      title={ownTable}
      aria-label={ownTable}
      aria-pressed={settings.value.data === "table"}
      onClick={() => showDialog(<TableDialog />)}
    >
      <Icon name="table" />
    </button>
  );
}

export function NewRowButton() {
  return (
    <button type="button" onClick={() => showDialog(<NewRowDialog />)}>
      {shellText().predict}
    </button>
  );
}
