/** Brings a consequence into sight where the page scrolls, as on a phone. */

import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { perWorkbench, type Workbench } from "../../workbench";
import { useWorkbench } from "../context";

type Place = "pad" | "inside";

const wantedOf = perWorkbench(() => signal<Place | undefined>(undefined));

export function reveal(workbench: Workbench, place: Place): void {
  wantedOf(workbench).value = place;
}

/** For the element at that place, which may come on screen only after it was asked for. */
export function useRevealed<Shown extends Element>(place: Place, isReady = true) {
  const wanted = wantedOf(useWorkbench());
  const element = useRef<Shown>(null);
  const isWanted = wanted.value === place && isReady;
  useEffect(() => {
    if (!isWanted) return;
    element.current?.scrollIntoView({ block: "nearest" });
    wanted.value = undefined;
  }, [isWanted]);
  return element;
}
