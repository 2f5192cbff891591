/** A teacher's lesson as a link and as a file. */

import { CHAT_LIMIT, isLocal } from "../../experiment/sharing";
import { authoringText } from "../../i18n/authoring";
import { lessonText } from "../../i18n/lessons";
import { explain } from "../../i18n/problems";
import { LESSON_EXTENSION, type Lesson, say, writeLesson } from "../../lessons/format";
import { holdsFiles, lessonLink } from "../../lessons/sharing";
import { useCopy } from "../../ui/clipboard";
import { Dialog } from "../../ui/dialog";
import { lessonAt } from "../../workbench/lessons";
import { dialogsOf, useWorkbench } from "../context";
import { download } from "../files/download";
import { addressOf } from "../share/full-link";
import { HandIns } from "./hand-ins";

function Link({ lesson }: { lesson: Lesson }) {
  const copy = useCopy();
  const text = authoringText();
  try {
    const link = addressOf(lessonLink(lesson));
    return (
      <section class="publish">
        <div class="row">
          <input type="text" readOnly aria-label={text.lessonLink} value={link} />
          <button type="button" class="primary" onClick={() => copy(link)}>
            {text.copyLink}
          </button>
        </div>
        {link.length > CHAT_LIMIT && <p class="help">{text.longLink(link.length)}</p>}
        {isLocal(new URL(link)) && <p class="help">{text.local}</p>}
      </section>
    );
  } catch (error) {
    return <p>{explain(error)}</p>;
  }
}

function Ways({ name }: { name: string }) {
  const workbench = useWorkbench();
  const { showDialog } = dialogsOf(workbench);
  const text = authoringText();
  try {
    const lesson = lessonAt(workbench.store, { lesson: name });
    const file = (say(lesson.title) || "glassnet") + LESSON_EXTENSION;
    return (
      <>
        <Link lesson={lesson} />
        {holdsFiles(lesson) && <p>{text.holdsFiles}</p>}
        <p>{text.snapshot}</p>
        <div class="chips">
          <button
            type="button"
            onClick={() => download(file, writeLesson(lesson, 2), "application/json")}
          >
            {text.saveFile}
          </button>
          <button type="button" onClick={() => showDialog(<HandIns lesson={lesson} />)}>
            {lessonText().checkHandIns}
          </button>
        </div>
      </>
    );
  } catch (error) {
    return <p role="alert">{explain(error)}</p>;
  }
}

export function PublishDialog({ name }: { name: string }) {
  return (
    <Dialog title={authoringText().share}>
      <Ways name={name} />
    </Dialog>
  );
}
