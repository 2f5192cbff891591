import "./button.css";
import { signal } from "@preact/signals";
import { perWorkbench } from "../../workbench";
import { useWorkbench } from "../context";

/** For the weights of each model that was dropped, by their hash: the way back to its tries. */
export const droppedModelsOf = perWorkbench(() =>
  signal<Record<string, { label(): string; run(): void } | undefined>>({}),
);

export function DroppedModel() {
  const workbench = useWorkbench();
  const action = droppedModelsOf(workbench).value[workbench.settings.value.from];
  if (!action) return null;
  return (
    <button type="button" class="quiet dropped-model" onClick={action.run}>
      {action.label()}
    </button>
  );
}
