/** The NumPy program's network: the forward pass and backpropagation, written out. */

import { ACTIVATIONS, type Activation } from "../../experiment/activations";
import { hasImages, perLayer } from "../../experiment/settings";
import { programText } from "../../i18n/program";
import { scalingOf, skippedLayers } from "../model/layers";
import { type Dialect, drawWeights, dropoutMask, featureColumns, widenLastLayer } from "./dialect";
import { newNorms, normClasses } from "./numpy-norms";
import { newOptimizer, optimizerClass, RULES } from "./numpy-optimizers";
import { hasEvent, hasNorm, knob, type Plan, stepArguments } from "./plan";
import { block, commas, def, list, noted, type Piece } from "./python";

/** The names that stand for the network, and the lists of its parameters and of their gradients. */
function namesIn(plan: Plan) {
  const between = (name: string) => (hasNorm(plan) ? ` + gather(norms, "${name}") + ` : " + ");
  return {
    model: commas("weights, biases", hasNorm(plan) && "norms"),
    parameters: `weights${between("parameters")}biases`,
    gradients: `dW${between("gradients")}db`,
  };
}

/** A variable counts the steps. */
const functionFor = (name: Activation): string => (name === "step" ? "heaviside" : name);

function functions({ settings, output, startsAsSigmoid }: Plan): Piece {
  const text = programText();
  const hidden = perLayer(settings.activation, settings);
  const used = new Set(hidden);
  if (output === "sigmoid" || output === "tanh") used.add(output);
  if (startsAsSigmoid) used.add("sigmoid");
  return [
    [...used].map((name, i) =>
      def(`${functionFor(name)}(z)`, i === 0 && text.activation, ACTIVATIONS[name].numpy),
    ),
    new Set(hidden).size > 1 && `ACTIVATIONS = ${list(hidden.map(functionFor))}`,
    output === "softmax" &&
      def(
        "softmax(z)",
        text.softmax,
        "powers = np.exp(z - z.max(axis=1, keepdims=True))",
        "return powers / powers.sum(axis=1, keepdims=True)",
      ),
  ];
}

function initialize(plan: Plan): string {
  const { init, bias } = plan.settings;
  const drawn = [
    init !== "zeros" && "rng = np.random.RandomState(SEED)",
    `weights = [${drawWeights(plan.settings, "m, n")} for m, n in zip(SIZES, SIZES[1:])]`,
    `biases = [${bias === 0 ? "np.zeros(n)" : `np.full(n, ${bias}, float)`} for n in SIZES[1:]]`,
  ];
  const given = [
    "weights = [np.array(W, float) for W in WEIGHTS]",
    "biases = [np.array(b, float) for b in BIASES]",
  ];
  const purpose = programText().initialize;
  return def(
    "initialize()",
    purpose,
    plan.start ? given : drawn,
    newNorms(plan),
    `return ${namesIn(plan).model}`,
  );
}

function forward(plan: Plan): string {
  const { settings } = plan;
  const text = programText();
  const hidden = perLayer(settings.activation, settings);
  const drops = knob(plan, "dropout");
  const skips = skippedLayers(plan).length > 0;
  const a = skips ? "bent" : "a";
  const masked = (mask: string) => [`mask = ${mask}`, `${a}, slope = ${a} * mask, slope * mask`];
  const eachHiddenLayer = block(
    "for layer in range(len(weights) - 1)",
    "z = a @ weights[layer] + biases[layer]",
    hasNorm(plan) && block("if layer in norms", "z = norms[layer].forward(z, training)"),
    `${a}, slope = ${new Set(hidden).size > 1 ? "ACTIVATIONS[layer]" : functionFor(hidden[0])}(z)`,
    drops && block("if dropout", masked("dropout_mask(layer, dropout[layer], z.shape)")),
    hasEvent(plan, "unit") && masked("SWITCHES[layer]"),
    skips && "a = bent + a if layer in SKIPS else bent",
    "inputs.append(a)",
    "slopes.append(slope)",
  );
  return def(
    `forward(${commas(namesIn(plan).model, "x", drops && "dropout=None", hasNorm(plan) && "training=False")})`,
    text.forward,
    "a, inputs, slopes = x, [x], []",
    hidden.length > 0 && eachHiddenLayer,
    "return a @ weights[-1] + biases[-1], inputs, slopes",
  );
}

function loss({ settings, output, startsAsSigmoid, growsMidRun }: Plan): string {
  const text = programText();
  const crossEntropy = (name: "softmax" | "sigmoid") => {
    const total = name === "softmax" ? "np.logaddexp.reduce(z, axis=1)" : "np.logaddexp(0, z)";
    return [
      name === "softmax" ? "p = softmax(z)" : "p, _ = sigmoid(z)",
      noted(`total = np.sum(${total}) - np.sum(y * z)`, text.logarithms[name]),
      "return total / len(z), (p - y) / len(z)",
    ];
  };
  const [a, slope] = output === "linear" ? ["z", ""] : ["a", " * slope"];
  const distance = [
    output !== "linear" && `a, slope = ${output}(z)`,
    `error = ${a} - y`,
    settings.loss === "squared"
      ? `return np.sum(error**2) / 2 / len(z), error${slope} / len(z)`
      : `return np.sum(np.abs(error)) / len(z), np.sign(error)${slope} / len(z)`,
  ];
  return def(
    "loss(z, y)",
    text.loss(text.losses[settings.loss]),
    growsMidRun && "y = one_hot(y, z.shape[1])",
    startsAsSigmoid && block("if z.shape[1] == 1", crossEntropy("sigmoid")),
    settings.loss !== "cross-entropy"
      ? distance
      : crossEntropy(output === "softmax" ? "softmax" : "sigmoid"),
  );
}

const backwardCall = (plan: Plan): string =>
  `backward(${commas("weights", hasNorm(plan) && "norms", "inputs, slopes, delta")})`;

function backward(plan: Plan): string {
  const text = programText();
  const skips = skippedLayers(plan).length > 0;
  return def(
    backwardCall(plan),
    text.backward,
    "dW, db = [], []",
    skips && "da = 0",
    block(
      "for layer in reversed(range(len(weights)))",
      "dW.insert(0, inputs[layer].T @ delta)",
      "db.insert(0, delta.sum(axis=0))",
      plan.settings.hidden.length > 0 &&
        block(
          "if layer > 0",
          `da = delta @ weights[layer].T${skips ? " + (da if layer in SKIPS else 0)" : ""}`,
          noted("delta = da * slopes[layer - 1]", text.chainRule),
          hasNorm(plan) &&
            block("if layer - 1 in norms", "delta = norms[layer - 1].backward(delta)"),
        ),
    ),
    "return dW, db",
  );
}

const hasOptimizer = (plan: Plan) => plan.phases.some(({ optimizer }) => optimizer !== "sgd");

function trainStep(plan: Plan): string {
  const [l1, l2, clip] = (["l1", "l2", "clip"] as const).map((name) => knob(plan, name));
  const penalty = [l1 && `${l1} * np.sign(W)`, l2 && `${l2} * W`].filter(Boolean).join(" + ");
  const optimizer = hasOptimizer(plan) && "optimizer";
  const { model, parameters, gradients } = namesIn(plan);
  return def(
    `train_step(${commas(model, optimizer, "x, y, rate", stepArguments(plan))})`,
    programText().trainStep,
    `z, inputs, slopes = forward(${commas(model, "x", knob(plan, "dropout"), hasNorm(plan) && "training=True")})`,
    "_, delta = loss(z, y)",
    `dW, db = ${backwardCall(plan)}`,
    penalty !== "" && `dW = [g + ${penalty} for g, W in zip(dW, weights)]`,
    clip && [
      `norm = np.sqrt(sum(np.sum(g**2) for g in ${gradients}))`,
      block(`for g in ${gradients}`, `g *= min(1, ${clip} / (norm + 1e-6))`),
    ],
    optimizer
      ? `optimizer.step(${parameters}, ${gradients}, rate)`
      : block(`for p, g in zip(${parameters}, ${gradients})`, "p -= rate * g"),
  );
}

function addClasses(plan: Plan): string {
  const memory = block(
    "for memory in vars(optimizer).values()",
    block(
      "if isinstance(memory, list)",
      block(
        "for last in len(weights) - 1, -1",
        "old = memory[last]",
        "first = int(old.shape[-1] == 1)",
        "memory[last] = np.zeros((*old.shape[:-1], n))",
        "memory[last][..., first : first + old.shape[-1]] = old",
      ),
    ),
  );
  return def(
    `add_classes(${commas(namesIn(plan).model, hasOptimizer(plan) && "optimizer", "n")})`,
    programText().addClasses,
    "W, b = weights[-1], biases[-1]",
    widenLastLayer(plan),
    "weights[-1], biases[-1] = W, b",
    hasOptimizer(plan) && memory,
  );
}

export function numpy(plan: Plan): Dialect {
  const { settings, output, encoder } = plan;
  const optimizers = new Set(plan.phases.map(({ optimizer }) => optimizer));
  const hasFeatures = encoder.features.length > 0;
  const { model, parameters } = namesIn(plan);
  const state = `${parameters}${hasNorm(plan, "batch") ? ' + gather(norms, "statistics")' : ""}`;
  const logits = `forward(${model}, x)[0]`;
  const learning = [
    loss(plan),
    backward(plan),
    hasOptimizer(plan) && [...optimizers].map(optimizerClass),
    trainStep(plan),
    hasEvent(plan, "classes") && addClasses(plan),
    def(
      `evaluate(${model}, x, y)`,
      false,
      `z, _, _ = forward(${model}, x)`,
      "return loss(z, y)[0]",
    ),
  ];
  return {
    title: programText().numpy,
    imports: ["import numpy as np"],
    network: [
      hasFeatures &&
        def("features(x1, x2)", false, `return ${featureColumns(encoder.features, "np")}`),
      normClasses(plan),
      initialize(plan),
      hasEvent(plan, "unit") && "SWITCHES = [np.ones(n) for n in SIZES[1:-1]]",
      functions(plan),
      dropoutMask(plan),
      forward(plan),
    ],
    learning,
    model,
    create: `${model} = initialize()`,
    logits,
    outputs:
      output === "linear" ? logits : `${output}(${logits})${output === "softmax" ? "" : "[0]"}`,
    prepare: [
      plan.medians && "x = np.where(np.isnan(x), MEDIANS, x)",
      hasFeatures && "x = features(*x.T)",
      settings.permute && "x = x[:, PIXEL_ORDER]",
      hasImages(settings) && "x = x / np.float32(255)",
      scalingOf(plan).inputs && "x = (x - CENTER) / SPREAD",
      settings.task === "none" ? "return x" : "return x, y",
    ],
    takesLabels: false,
    distortedBatch: settings.permute
      ? "distort(np.rint(255 * x[batch][:, PIXEL_ORDER.argsort()]), distorter)[:, PIXEL_ORDER] / 255"
      : "distort(np.rint(255 * x[batch]), distorter) / 255",
    optimizer: (now) => hasOptimizer(plan) && newOptimizer(now, parameters),
    tune(now) {
      const { option } = RULES[now.optimizer];
      return option && `optimizer.${option} = ${now[option]}`;
    },
    edit(event) {
      const { layer, unit } = event;
      if (event.kind === "unit") return `SWITCHES[${layer}][${unit}] = ${Number(event.on)}`;
      if (event.ofNorm) return `norms[${layer}].${event.ofNorm}[${unit}] = ${event.value}`;
      return event.input === undefined
        ? `biases[${layer}][${unit}] = ${event.value}`
        : `weights[${layer}][${event.input}, ${unit}] = ${event.value}`;
    },
    keepBest: `best = [p.copy() for p in ${state}]`,
    restoreBest: block(`for p, kept in zip(${state}, best)`, "p[...] = kept"),
  };
}
