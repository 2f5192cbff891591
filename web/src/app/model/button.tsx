import { signal } from "@preact/signals";
import { IconButton } from "../../ui/icon";
import { perWorkbench } from "../../workbench";
import { useWorkbench } from "../context";

/** For the weights of each model that was dropped, by their hash: the way back to its tries. */
export const droppedModelsOf = perWorkbench(() =>
  signal<Record<string, { label(): string; run(): void } | undefined>>({}),
);

export function DroppedModel() {
  const workbench = useWorkbench();
  const action = droppedModelsOf(workbench).value[workbench.settings.value.from];
  return action ? <IconButton icon="table" label={action.label()} onClick={action.run} /> : null;
}
