import "./task.css";
import { resultText } from "../../i18n/result";
import { useWorkbench } from "../context";
import { namesOf } from "../names";

/** What the network is to do, and that the plot takes clicks. A lesson, note or figure has its own task. */
export function Task({ takesClicks }: { takesClicks: boolean }) {
  const workbench = useWorkbench();
  const { isFigure, settings, view, workspace } = workbench;
  const { tasks, ...text } = resultText();
  if (view.value.lesson || view.value.note || isFigure.value) return null;
  const column = namesOf(workbench).tableNames.value?.targets.join(", ");
  const onPlane = settings.value.task === "classification" ? tasks.classes : tasks.values;
  const usual = column ? tasks.column(column) : workspace.value === "curve" ? tasks.curve : onPlane;
  const task = settings.value.task === "autoencoder" ? tasks.autoencoder : usual;
  return (
    <p class="task">
      <b>{task}</b> {takesClicks && <span>{text.takesClicks}</span>}
    </p>
  );
}
