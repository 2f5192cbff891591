import type { ParametersOf, ResultOf } from "../engine/queries";
import type { VisitName } from "../engine/queries/landscape";
import { useQuery, useWorkbench } from "./context";
import { selectionOf } from "./selection";

/** Like `useQuery`, but while the pointer is on the loss landscape it asks of that point's network. */
export function useVisitedQuery<Name extends VisitName>(
  name: Name,
  parameters: ParametersOf<Name> | undefined,
): ResultOf<Name> | undefined {
  const spot = selectionOf(useWorkbench()).visited.value?.spot;
  const own = useQuery(name, parameters);
  const there = useQuery("visit", spot && parameters && { spot, name, parameters });
  return (there as ResultOf<Name> | undefined) ?? own;
}
