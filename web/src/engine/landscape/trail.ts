/** A run keeps its path only once asked to. The part before that is found by playing it again. */

import type { Session } from "../session";

/** A second run holds the rows and the network again, and past these sizes there is no room. */
const MOST_PARAMETERS = 1e6;
const MOST_VALUES = 1e7;

const twinChanges = new WeakMap<Session, unknown>();

/** Works on the missing part for about this long. Gives the share of it that is done, if not all. */
export function retrace(session: Session, milliseconds: number): number | undefined {
  const { run, settings, held } = session;
  const step = run.keepTrail();
  const values = settings.data === "noise" ? settings.count * settings.dimensions : 0;
  if (step < 0 || run.parameterCount() > MOST_PARAMETERS || values > MOST_VALUES) return undefined;

  const { changes } = session.experiment;
  if (!held.twin || twinChanges.get(held.twin) !== changes) {
    session.release("twin");
    held.twin = session.again();
    held.twin.run.keepSparseHistory();
    held.twin.run.keepTrail();
    twinChanges.set(held.twin, changes);
  }
  const { twin } = held;
  if (twin.advance({ step }, milliseconds) === "working") return twin.position.step / (step + 1);
  run.fillTrail(twin.run);
  session.release("twin");
  return undefined;
}
