import { signal } from "@preact/signals";
import type { ComponentType, FunctionComponent } from "preact";
import { shellText } from "../../i18n/shell";

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  const state = signal<{ Loaded?: ComponentType<Props>; hasFailed?: boolean }>({});
  let isAsked = false;
  return (props) => {
    if (!isAsked) {
      isAsked = true;
      load()
        .then(
          (Loaded) => ({ Loaded }),
          () => ({ hasFailed: true }),
        )
        .then((result) => {
          state.value = result;
        });
    }
    const { Loaded, hasFailed } = state.value;
    if (Loaded) return <Loaded {...props} />;
    return hasFailed ? <p class="hint">{shellText().notLoaded}</p> : null;
  };
}
