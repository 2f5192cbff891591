import { lessonText } from "../../i18n/lessons";
import { lazy } from "../../ui/lazy";
import { dialogsOf, useWorkbench } from "../context";
import { navigationOf } from "./navigation";

const HandInDialog = lazy(async () => (await import("./hand-in-dialog")).HandInDialog);

export function HandInButton({ isPrimary }: { isPrimary?: boolean }) {
  const workbench = useWorkbench();
  const open = async () => {
    await workbench.pause();
    navigationOf(workbench).keepRunNow();
    const now = workbench.playing.value;
    if (now) dialogsOf(workbench).showDialog(<HandInDialog lesson={now.lesson} />);
  };
  return (
    <button type="button" class={isPrimary ? "primary" : ""} onClick={open}>
      {lessonText().handIn}
    </button>
  );
}
