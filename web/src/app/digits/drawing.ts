/** What is on the pad: the document's strokes or picture, and the stroke that is being made. */

import { computed, signal } from "@preact/signals";
import { type PadStroke, readDrawing, writeDrawing } from "../../experiment/drawing";
import { perWorkbench } from "../../workbench";
import { editPad } from "../../workbench/commands";
import { type Picture, presentOf } from "../../workbench/document";

/** The file that a picture was read from, which shows in its place until the page is closed. */
export const photos = new WeakMap<Picture, Blob>();

export const drawingOf = perWorkbench(({ doc, dispatch, isHidden, isLocked }) => {
  const text = computed(() => presentOf(doc.value).pad);
  const stored = computed(() => readDrawing(text.value));
  /** Strokes on their way into the document, which the next stroke must not wait for. */
  const draft = signal<readonly PadStroke[] | undefined>(undefined);
  const isPenDown = signal(false);
  const picture = computed(() => (draft.value ? undefined : presentOf(doc.value).picture));
  const strokes = computed(() => draft.value ?? (picture.value ? [] : stored.value));

  return {
    picture,
    strokes,
    isPenDown,
    isEmpty: computed(() => !picture.value && strokes.value.length === 0),
    /** Whether an image from elsewhere on the screen can be put on the pad, and seen there. */
    takesImages: computed(() => !isLocked("pad") && !isHidden("card-result")),
    showPicture: (next: Picture) => dispatch(editPad({ picture: next })),

    /** Only finished strokes enter the document. */
    async draw(next: readonly PadStroke[], isFinished = true): Promise<void> {
      draft.value = next;
      isPenDown.value = !isFinished;
      if (!isFinished) return;
      await dispatch(editPad({ pad: writeDrawing(next) }));
      if (draft.value === next && !isPenDown.value) draft.value = undefined;
    },
  };
});
