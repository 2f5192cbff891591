/** All of one student's work, where any mark can be overruled. */

import { gradebookText } from "../../i18n/gradebook";
import { language } from "../../i18n/language";
import { say } from "../../lessons/format";
import type { Gradebook, Student } from "../../lessons/gradebook";
import { nameKey } from "../../lessons/hand-in";
import { Toggle } from "../../ui/toggle";
import { useWorkbench } from "../context";
import { gradebookStateOf } from "./state";
import { Work } from "./work";

export function StudentPage({ book, student }: { book: Gradebook; student: Student }) {
  const { decisions, remove } = gradebookStateOf(useWorkbench());
  const text = gradebookText();
  const { isOneStudent, setOneStudent } = decisions.value;
  const name = nameKey(student.sent[0].name);
  const senders = new Set(student.sent.flatMap(({ handIn }) => handIn?.sender ?? []));
  const others = book.students.filter(
    (other) =>
      other !== student && other.sent.some(({ handIn }) => senders.has(handIn?.sender ?? "")),
  );
  const time = Math.max(...student.sent.map(({ handIn }) => handIn?.time ?? 0));
  const when = time > 0 ? new Date(time * 1000).toLocaleString(language.value) : "";
  return (
    <div class="gradebook-page">
      <section>
        <h3>
          <bdi>{student.name}</bdi> · {text.total} {student.total}
        </h3>
        <p class="aside">{text.sent(student.sent.length, when)}</p>
        {others.length > 0 && (
          <p class="is-refused">{text.sameBrowser(others.map((other) => other.name))}</p>
        )}
        {student.hasNamesake && (
          <Toggle
            label={text.isOneStudent}
            checked={isOneStudent(name)}
            onChange={(isOne) => setOneStudent(name, isOne)}
          />
        )}
      </section>
      <div class="works">
        {book.lesson.steps.map((step, i) => (
          <Work key={step.id} book={book} student={student} step={i} marksRun>
            {i + 1}. {say(step.title)}
          </Work>
        ))}
      </div>
      <button type="button" onClick={() => remove(student.sent)}>
        {text.removeStudent}
      </button>
    </div>
  );
}
