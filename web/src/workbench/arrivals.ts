/** The commands that bring work from outside: a link, a file, a lesson's step, storage, or Back. */

import type { PartName } from "../experiment/parts";
import { type Patch, resolve } from "../experiment/resolve";
import { workspaceOf } from "../experiment/settings";
import { DEFAULT_VIEW, isFigure, type View } from "../experiment/view";
import { type Work, workFrom } from "../experiment/work";
import type { Command } from "./commands";
import { type Document, documentOf, record, versionOf, withPresent } from "./document";
import { withFigureMoment } from "./figure";

/** Which lesson is open, at which step, and whether it is being learnt or written. */
export type Place = Pick<View, "lesson" | "lessonText" | "step" | "guide">;

export const placeIn = ({ lesson, lessonText, step, guide }: Place): Place => ({
  lesson,
  lessonText,
  step,
  guide,
});

export const NO_LESSON = placeIn(DEFAULT_VIEW);

/** What a workbench holds until its first work is open. */
export const BLANK = documentOf(workFrom(resolve({})), "");

/** The person's own work, which a lesson puts aside. */
const ownWorkIn = (doc: Document): Document | undefined =>
  doc.view.lesson ? doc.suspended : doc.id && !isFigure(doc.view) ? doc : undefined;

/** What a stored document is listed as. A learner's step is not listed, where the next pupil would find it. */
export const subjectOf = (doc: Document): Document =>
  doc.view.guide === "editing" ? doc : (doc.suspended ?? doc);

const ARRIVAL = { pauses: true, travels: true, opens: true } as const;

/** The other workspaces stay, and so do the pins, unless the work has its own. */
function joined(doc: Document, work: Work, id: string): Document {
  const view = { ...work.view, pad: "", pins: work.view.pins || doc.view.pins };
  const assets = new Map([...doc.assets, ...work.assets]);
  return record({ ...doc, view, assets }, versionOf(work, id));
}

/** Work that has locks begins alone, so that neither Undo nor a tab leads out of them. */
export const openWork = (work: Work, isOwn = false): Command => ({
  ...ARRIVAL,
  progress: work.progress ?? (isOwn ? undefined : "replay"),
  apply(doc, { id }) {
    const { lesson, guide, lock, hide } = work.view;
    // An author may open any experiment, to capture it.
    if (doc.view.guide === "editing" && (!lesson || guide === "editing")) {
      const view = { ...work.view, ...placeIn(lesson ? work.view : doc.view) };
      return joined(doc, { ...work, view }, id);
    }
    if (isFigure(work.view)) return documentOf(withFigureMoment(work), id);
    const own = ownWorkIn(doc);
    if (lesson) return { ...documentOf(work, id), suspended: own, isAuthor: guide === "editing" };
    if (!own || lock.length + hide.length > 0) return documentOf(work, id);
    return { ...joined(own, work, id), id, revision: 0, isAuthor: false };
  },
});

/** A whole document, as it was stored. */
export const resume = (stored: Document): Command => ({ ...ARRIVAL, apply: () => stored });

/** Brings back the work that was on screen before the lesson. */
export const leaveLesson = (part?: PartName): Command => ({
  ...ARRIVAL,
  part,
  apply({ suspended, view: { lang, embed } }, { id }) {
    return suspended ?? { ...BLANK, id, view: { ...BLANK.view, lang, embed } };
  },
});

/** What an entry of the browser's history knows about its work, beyond what the link says. */
export interface Bookmark {
  id: string;
  revision: number;
  run: string;
  chosen: Patch;
}

/** Back, Forward or a reload, to work that was part of the document on screen, or of a stored one. */
export const revisit = (work: Work, mark: Bookmark, stored?: Document): Command => ({
  ...ARRIVAL,
  opens: stored !== undefined,
  apply(current) {
    const doc = stored ?? current;
    const workspace = workspaceOf(work.experiment.settings);
    const version = { ...versionOf(work, mark.run), chosen: mark.chosen };
    const assets = new Map([...doc.assets, ...work.assets]);
    const present = doc.workspaces[workspace]?.present;
    // A reload can come before the last edit is stored, but not before it is in the address.
    if (stored && mark.revision > doc.revision) {
      const view = { ...work.view, pad: "" };
      return record({ ...doc, view, assets, revision: mark.revision }, version);
    }
    if (present?.run !== mark.run) {
      const { pad = "", picture } = present ?? {};
      return record({ ...doc, assets }, { ...version, pad, picture });
    }
    // The run has only grown since, so Back goes to its tab and takes nothing away.
    const shown = { ...doc, workspace };
    const { epoch, batch } = version.moment;
    const isThere = epoch === present.moment.epoch && batch === present.moment.batch;
    if (!stored || mark.revision < doc.revision || isThere) return shown;
    return withPresent(shown, { moment: version.moment });
  },
});
