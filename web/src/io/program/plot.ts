/** A notebook's last cell: the trained network in Matplotlib. */

import { hasImages } from "../../experiment/settings";
import { idxName } from "../idx-files";
import { scalingOf } from "../model/layers";
import { inputsAndTargets, rowsIn } from "./data";
import type { Dialect } from "./dialect";
import type { Plan } from "./plan";
import { block, def, lines, list, type Piece, paragraphs, sections, text } from "./python";

/** From the last layer's z to a class, or to a number in the target's own units. */
function prediction(plan: Plan): string {
  const { settings, output, sizes } = plan;
  if (settings.task === "classification") {
    if (sizes.at(-1) !== 1) return "z.argmax(axis=1)";
    return `(z[:, 0] > ${output === "linear" ? 0.5 : 0}).astype(int)`;
  }
  const z = sizes.at(-1) === 1 ? "z[:, 0]" : "z";
  const squashed = { tanh: `np.tanh(${z})`, sigmoid: `(1 + np.tanh(${z} / 2)) / 2` };
  const value = output === "tanh" || output === "sigmoid" ? squashed[output] : z;
  return scalingOf(plan).target ? `${value} * TARGET_SPREAD + TARGET_CENTER` : value;
}

/** Sets `raw` and `actual` to a split's examples, as the user knows them. */
function examples(plan: Plan, split: string): Piece {
  if (hasImages(plan.settings)) {
    const gather = (kind: "images" | "labels") =>
      `np.concatenate([read_idx(f"${idxName("{name}", kind)}")[rows] for name, rows in ${split}])`;
    return [`raw = ${gather("images")}`, `actual = ${gather("labels")}`];
  }
  return [
    `table = np.loadtxt(${split}.splitlines(), ndmin=2)`,
    plan.movesRows && "table = table[(table[:, -2] <= step) & (step < table[:, -1]), :-2]",
    `raw, actual = ${inputsAndTargets(plan)}`,
  ];
}

/** Matplotlib's own font has no others, and would draw boxes. */
const DRAWABLE = /^[ -~\u00a0-\u017f\u0391-\u03c9\u0400-\u045f]*$/;

/** A table's names come from the data's cell. One that cannot be drawn is called what it is there. */
function labelsOf({ settings, names }: Plan) {
  const isTable = settings.data === "table";
  const label = (name: string, constant: string) =>
    isTable ? (DRAWABLE.test(name) ? constant : text(constant)) : text(name);
  const hasClassNames =
    settings.source !== "" && names.classes.every((name) => DRAWABLE.test(name));
  return {
    input: (column: number) => label(names.inputs[column], `INPUTS[${column}]`),
    target: label(names.targets[0], "TARGET"),
    targets: list(names.targets.map((name, i) => label(name, `TARGETS[${i}]`))),
    classes: hasClassNames ? "CLASSES" : `[str(label) for label in range(${names.classes.length})]`,
  };
}

/** One plot for each of several targets, whose units may differ. */
const errorsOfEach = (plan: Plan, split: string): Piece => [
  `targets = ${labelsOf(plan).targets}`,
  'figure, plots = plt.subplots(1, len(targets), figsize=(4 * len(targets), 4), layout="constrained")',
  block(
    "for plot, name, wanted, given in zip(plots, targets, actual.T, predict(raw).T)",
    "plot.scatter(wanted, given, 14)",
    'plot.axline((wanted[0], wanted[0]), slope=1, color="gray")',
    'plot.set(xlabel="actual", ylabel="predicted", title=name)',
  ),
  `figure.suptitle("${split}")`,
];

const PLOTS = {
  regions: (plan: Plan): Piece => [
    `classes = ${labelsOf(plan).classes}`,
    `colors = plt.cm.tab10([1, 0, *range(2, 10)] * len(classes))`,
    `across, up = np.meshgrid(*np.linspace(*limits(raw), 200).T)`,
    "regions = predict(np.column_stack([across.ravel(), up.ravel()])).reshape(up.shape)",
    "plt.contourf(across, up, regions, np.arange(len(classes) + 1) - 0.5, colors=colors[: len(classes)], alpha=0.25)",
    block(
      "for label in range(len(classes))",
      'plt.scatter(*raw[actual == label].T, 14, color=colors[label], marker="os^Dv"[label % 5])',
    ),
    "plt.legend(plt.gca().collections[-len(classes) :], classes)",
    `plt.gca().set(xlabel=${labelsOf(plan).input(0)}, ylabel=${labelsOf(plan).input(1)})`,
  ],
  curve: (plan: Plan): Piece => [
    "across = np.linspace(*limits(raw), 400)",
    'plt.scatter(raw, actual, 14, color="gray")',
    "plt.plot(across, predict(across))",
    `plt.gca().set(xlabel=${labelsOf(plan).input(0)}, ylabel=${labelsOf(plan).target})`,
  ],
  confusion: (plan: Plan, split: string): Piece => [
    `classes = ${labelsOf(plan).classes}`,
    "counts = np.zeros((len(classes), len(classes)), int)",
    "np.add.at(counts, (actual.astype(int), predict(raw)), 1)",
    'plt.imshow(counts, cmap="Blues", vmin=0, vmax=1.6 * counts.max())',
    block(
      "for row, column in np.argwhere(counts)",
      'plt.text(column, row, counts[row, column], ha="center", va="center")',
    ),
    "plt.xticks(range(len(classes)), classes)",
    "plt.yticks(range(len(classes)), classes)",
    `plt.gca().set(xlabel="predicted", ylabel="actual", title="${split}")`,
  ],
  errors: (plan: Plan, split: string): Piece =>
    plan.targetCount > 1
      ? errorsOfEach(plan, split)
      : [
          "plt.scatter(actual, predict(raw), 14)",
          'plt.axline((actual[0], actual[0]), slope=1, color="gray")',
          `plt.gca().set(xlabel="actual", ylabel="predicted", title="${split}")`,
        ],
  returnedImages: (): Piece => [
    "pairs = np.stack([raw[:10] / 255, predict(raw[:10])]).reshape(2, -1, 28, 28)",
    'plt.imshow(np.vstack([np.hstack(row) for row in pairs]), cmap="gray")',
    'plt.axis("off")',
  ],
  returned: (plan: Plan, split: string): Piece => [
    'plt.scatter(raw[:, 0], raw[:, -1], 14, color="gray")',
    "returned = predict(raw).reshape(raw.shape)",
    'plt.scatter(returned[:, 0], returned[:, -1], 14, marker="^")',
    `plt.gca().set(xlabel=${labelsOf(plan).input(0)}, ylabel=${labelsOf(plan).input(plan.settings.dimensions - 1)}, title="${split}")`,
  ],
};

function kindOf({ settings, targetCount }: Plan): keyof typeof PLOTS {
  if (settings.task === "autoencoder") return hasImages(settings) ? "returnedImages" : "returned";
  if (settings.task === "classification")
    return settings.dimensions === 2 ? "regions" : "confusion";
  return settings.dimensions === 1 && targetCount === 1 ? "curve" : "errors";
}

export function plotOf(plan: Plan, dialect: Dialect) {
  const { task, source } = plan.settings;
  if (task === "none") return undefined;
  const kind = kindOf(plan);
  const showsInputs = kind === "regions" || kind === "curve";
  const split = showsInputs || rowsIn(plan, "test").length === 0 ? "train" : "test";
  const code = sections(
    paragraphs(
      "import matplotlib.pyplot as plt",
      source !== "" && 'plt.rcParams["text.parse_math"] = False',
    ),
    def("prepare(x, y=0)", false, dialect.prepare),
    def(
      "predict(raw)",
      false,
      "x, _ = prepare(np.float32(raw))",
      `z = ${dialect.logits}`,
      `return ${prediction(plan)}`,
    ),
    showsInputs &&
      def(
        "limits(raw)",
        false,
        "margin = np.maximum(np.ptp(raw, axis=0) / 20, 1e-6)",
        "return raw.min(axis=0) - margin, raw.max(axis=0) + margin",
      ),
    lines(examples(plan, split.toUpperCase()), PLOTS[kind](plan, split), "plt.show()"),
  );
  return { kind, code };
}
