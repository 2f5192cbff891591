import { existsSync } from "node:fs";
import { writeFile as writeBytes } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type Command, Option } from "commander";
import { reportOn, workOf } from "../../../web/src/engine/report";
import { Session } from "../../../web/src/engine/session";
import { ACTIVATION_NAMES, type Activation } from "../../../web/src/experiment/activations";
import { writeFile } from "../../../web/src/experiment/file";
import { textOf } from "../../../web/src/experiment/resolve";
import { hasImages } from "../../../web/src/experiment/settings";
import { assetsFor } from "../../../web/src/experiment/work";
import { SCALE_NAMES, type ScaleName } from "../../../web/src/io/model/reading/scales";
import { readRun } from "../replay";
import { startEngine } from "../site";
import { fileAt } from "./images";

/** A pixel's raw value is its byte. */
const pixelName = (scale: ScaleName): string => (scale === "raw" ? "byte" : scale);

interface Options {
  data?: string;
  pixels?: string;
  scale?: ScaleName;
  activation?: Activation;
  save?: string;
}

const MNIST = ["#data=mnist", "#data=mnist&task=autoencoder"];

async function openModel(path: string, options: Options): Promise<void> {
  const { readModel } = await import("../../../web/src/io/model/reading/file");
  const { fitModel } = await import("../../../web/src/io/model/reading/fit");
  const { guessInWords, notesInWords } = await import("../../../web/src/io/model/reading/words");
  const model = await readModel(await fileAt(path), async (name) => {
    const beside = join(dirname(path), name);
    return existsSync(beside) ? fileAt(beside) : undefined;
  });
  const works = await Promise.all(
    (options.data === undefined ? MNIST : [options.data]).map(readRun),
  );
  const [{ assets: given, view }] = works;
  const scale = options.scale ?? SCALE_NAMES.find((name) => pixelName(name) === options.pixels);
  const { activation } = options;
  const engine = await startEngine();
  const experiments = works.map(({ experiment }) => experiment);
  const fit = await fitModel(engine, model, {
    experiments,
    assets: given,
    choice: { activation, scale },
  });

  const { experiment, chosen } = fit;
  const { settings } = experiment;
  const assets = assetsFor(settings, new Map([...given, ...fit.weights]));
  const session = await Session.open(engine, { experiment, assets });
  if (options.save) await writeBytes(options.save, writeFile(workOf(session, view)));
  const isUsers = scale !== undefined && (activation !== undefined || !fit.isSilentOn.activation);
  const notes = [guessInWords(fit, isUsers), ...notesInWords(fit)].filter(Boolean);
  process.stderr.write(notes.map((note) => `note: ${note}\n`).join(""));
  const { test, parameters, outputs } = reportOn(session, view);
  const result = {
    hidden: settings.hidden,
    activation: settings.hidden.length > 0 ? textOf("activation", settings.activation) : null,
    norm: textOf("norm", settings.norm),
    pixels: hasImages(settings) ? pixelName(chosen.scale) : null,
    scale: hasImages(settings) ? undefined : chosen.scale,
    parameters,
    test,
    outputs,
  };
  console.log(JSON.stringify(result));
}

export function addModel(program: Command): void {
  const tried = (flags: string, help: string, choices: readonly string[]) =>
    new Option(flags, `${help} (default: what fits training examples best)`).choices(choices);
  program
    .command("model")
    .description("open an ONNX, safetensors or npz perceptron, and print how it does as JSON")
    .argument("<file>")
    .option("--data <run>", "a link or a saved file with the data that it is for (default: MNIST)")
    .addOption(tried("--pixels <scale>", "the pixels that it takes", SCALE_NAMES.map(pixelName)))
    .addOption(
      tried("--scale <scale>", "the same for other inputs", SCALE_NAMES).conflicts("pixels"),
    )
    .addOption(tried("--activation <name>", "if the file does not say", ACTIVATION_NAMES))
    .option(
      "--save <file>",
      "also save the experiment, for `run`, `predict`, `classify` and `export`",
    )
    .action(openModel);
}
