import type { Remote } from "comlink";
import { classesText } from "../../i18n/classes";
import type { ImageService } from "../../io/images/worker";
import IMAGE_WORKER from "../../io/images/worker.ts?worker&url";
import { clientOf } from "../../runtime/workers";
import type { Workbench } from "../../workbench";

/** A job that takes longer says that it is under way. */
const QUIET_MS = 400;

/** Each job has a worker of its own, whose end gives back the memory that a large file took. */
export async function inImageWorker<Result>(
  { announce, dismiss, notice }: Workbench,
  fileName: string | undefined,
  job: (service: Remote<ImageService>) => Promise<Result>,
): Promise<Result> {
  const client = clientOf<ImageService>(IMAGE_WORKER);
  let shown: typeof notice.value;
  const timer = setTimeout(() => {
    if (!fileName) return;
    announce(() => classesText().reading(fileName));
    shown = notice.value;
  }, QUIET_MS);
  try {
    return await client.call(job);
  } finally {
    clearTimeout(timer);
    dismiss(shown);
    client.close();
  }
}

export const enterDigits = async ({ workspace, switchTo }: Workbench): Promise<boolean> =>
  workspace.value === "digits" || switchTo("digits");
