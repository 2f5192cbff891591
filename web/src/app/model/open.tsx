/** A dropped model becomes the open network, on the first data that suits it. */

import { type Experiment, START } from "../../experiment/experiment";
import { resolve } from "../../experiment/resolve";
import { assetsFor } from "../../experiment/work";
import { modelText } from "../../i18n/model";
import { Problem } from "../../i18n/problems/models";
import type { Choice, Fit } from "../../io/model/reading/fit";
import { guessInWords, notesInWords } from "../../io/model/reading/words";
import type { ModelService } from "../../io/model/reading/worker";
import MODEL_WORKER from "../../io/model/reading/worker.ts?worker&url";
import { clientOf } from "../../runtime/workers";
import type { Workbench } from "../../workbench";
import { type Command, openRun, withView } from "../../workbench/commands";
import { dialogsOf } from "../context";
import { droppedModelsOf } from "./button";
import { TriesDialog } from "./tries";

/** The open one, then those of the other workspaces, then MNIST. */
function experimentsIn({ doc, experimentSoFar }: Workbench): Experiment[] {
  const { workspace, workspaces } = doc.peek();
  const others = Object.entries(workspaces).filter(([name]) => name !== workspace);
  const tasks = ["classification", "autoencoder"] as const;
  return [
    experimentSoFar(),
    ...others.map(([, { present }]) => present.experiment),
    ...tasks.map((task) => ({ settings: resolve({ data: "mnist", task }), changes: [] })),
  ];
}

function fitIn(
  workbench: Workbench,
  files: File[],
  experiments: Experiment[],
  choice: Choice,
): Promise<Fit> {
  const all = workbench.doc.peek().assets;
  const assets = new Map(experiments.flatMap(({ settings }) => [...assetsFor(settings, all)]));
  const client = clientOf<ModelService>(MODEL_WORKER);
  return client
    .call((service) => service.open(files, { experiments, assets, choice }))
    .finally(client.close);
}

function taking({ experiment, weights }: Fit, name: string): Command {
  const run = openRun(experiment, START);
  return {
    ...run,
    apply(doc, context) {
      const names = Object.fromEntries([...weights.keys()].map((hash) => [hash, name]));
      const assets = new Map([...doc.assets, ...weights]);
      const withFile = { ...doc, assets, fileNames: { ...doc.fileNames, ...names } };
      const isMute = doc.view.reader === "built-in";
      return run.apply(isMute ? withView(withFile, { reader: "both" }) : withFile, context);
    },
  };
}

/** `dropped` may include the file in which an ONNX model keeps its weights. */
export async function openModel(workbench: Workbench, _: unknown, dropped: File[]): Promise<void> {
  const { announce, dismiss, dispatch, locks, notice } = workbench;
  for (const part of ["weights", "from", "edits"] as const) locks.value.require(part);
  const isWeights = ({ name }: File) => /[._]data$/i.test(name);
  const files = dropped.toSorted((a, b) => Number(isWeights(a)) - Number(isWeights(b)));
  const { name } = files[0];
  if (isWeights(files[0])) throw new Problem("model-only-weights", { name });

  const showTries = (fit: Fit) =>
    dialogsOf(workbench).showDialog(
      <TriesDialog
        name={name}
        first={fit}
        choose={(next) => take([workbench.experimentSoFar()], next)}
      />,
    );

  /** Gives the fit, unless the workbench refused it. */
  async function take(experiments: Experiment[], choice: Choice): Promise<Fit | undefined> {
    const fit = await fitIn(workbench, files, experiments, choice);
    if (!(await dispatch(taking(fit, name)))) return undefined;
    const known = droppedModelsOf(workbench);
    const action = { label: () => modelText().howRead(name), run: () => showTries(fit) };
    for (const hash of fit.weights.keys()) known.value = { ...known.value, [hash]: action };
    return fit;
  }

  announce(() => modelText().opening(name));
  const waiting = notice.peek();
  const fit = await take(experimentsIn(workbench), {}).finally(() => dismiss(waiting));
  if (!fit) return;
  dialogsOf(workbench).closeDialog();
  const text = () =>
    modelText().paragraph([
      modelText().opened(name),
      guessInWords(fit, false),
      ...notesInWords(fit),
    ]);
  const hasChoice = fit.tries.length > 1;
  const change = { label: () => modelText().change, run: () => showTries(fit) };
  (hasChoice && !fit.chosen.fits ? workbench.warn : announce)(text, hasChoice ? change : undefined);
}
