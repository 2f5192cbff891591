/** The PyTorch program's network. io/model/safetensors.ts writes the same names and shapes. */

import { ACTIVATIONS } from "../../experiment/activations";
import { hasImages, perLayer, type Settings } from "../../experiment/settings";
import { programText } from "../../i18n/program";
import { scalingOf, skippedLayers } from "../model/layers";
import { type Dialect, drawWeights, dropoutMask, featureColumns, widenLastLayer } from "./dialect";
import { hasEvent, hasNorm, knob, type Plan, stepArguments } from "./plan";
import { block, commas, def, list, noted, type Piece, paragraphs } from "./python";

const outputOf = ({ output }: Plan, z: string): string =>
  output === "linear" ? z : `torch.${output}(${z}${output === "softmax" ? ", dim=1" : ""})`;

const NORMS = { none: "nn.Identity", batch: "nn.BatchNorm1d", layer: "nn.LayerNorm" };

function norms(plan: Plan): Piece {
  const kinds = plan.architecture.norms;
  const cancelled = kinds.flatMap((kind, depth) => (kind === "batch" ? depth : []));
  const each = kinds.map((kind, depth) => `${NORMS[kind]}(sizes[${depth + 1}])`);
  const isUniform = new Set(kinds).size === 1;
  return [
    `self.norms = nn.ModuleList(${isUniform ? `${NORMS[kinds[0]]}(n) for n in sizes[1:-1]` : list(each)})`,
    cancelled.length > 0 && [
      `# ${programText().norms.cancelledBias}`,
      block(`for i in ${list(cancelled)}`, "self.layers[i].bias.register_hook(torch.zeros_like)"),
      noted("self.eval()", programText().norms.predicts),
    ],
  ];
}

function network(plan: Plan): string {
  const text = programText();
  const { settings, encoder } = plan;
  const scaling = scalingOf(plan);
  const hidden = perLayer(settings.activation, settings).map((name) => ACTIVATIONS[name].pytorch);
  const isMixed = new Set(hidden).size > 1;
  const [drops, switches] = [knob(plan, "dropout"), hasEvent(plan, "unit")];
  const skips = skippedLayers(plan).length > 0;
  const buffer = (name: string) =>
    `self.register_buffer("${name}", torch.tensor(${name.toUpperCase()}))`;
  const a = skips ? "a" : "x";
  const eachHiddenLayer = block(
    isMixed || drops || switches || skips || hasNorm(plan)
      ? "for i, layer in enumerate(self.layers[:-1])"
      : "for layer in self.layers[:-1]",
    `${a} = self.activation${isMixed ? "s[i]" : ""}(${hasNorm(plan) ? "self.norms[i](layer(x))" : "layer(x)"})`,
    drops &&
      block(
        `if dropout`,
        noted(
          `${a} = ${a} * torch.tensor(dropout_mask(i, dropout[i], ${a}.shape)).float()`,
          text.ownDropout,
        ),
      ),
    switches && `${a} = ${a} * self.switches[i, : layer.out_features]`,
    skips && "x = a + x if i in SKIPS else a",
  );
  const parts = paragraphs(
    def(
      "__init__(self, sizes=SIZES)",
      false,
      "super().__init__()",
      "self.layers = nn.ModuleList(nn.Linear(m, n) for m, n in zip(sizes, sizes[1:]))",
      hasNorm(plan) && norms(plan),
      hidden.length > 0 &&
        (isMixed ? `self.activations = ${list(hidden)}` : `self.activation = ${hidden[0]}`),
      plan.medians && buffer("medians"),
      scaling.inputs && ["center", "spread"].map(buffer),
      scaling.target && ["target_center", "target_spread"].map(buffer),
      switches && 'self.register_buffer("switches", torch.ones(len(sizes) - 2, max(sizes[1:-1])))',
    ),
    def(
      `forward(${commas("self, x", drops && "dropout=None")})`,
      text.torchForward,
      plan.medians && "x = torch.where(x.isnan(), self.medians, x)",
      encoder.features.length > 0 && [
        "x1, x2 = x.T",
        `x = ${featureColumns(encoder.features, "torch")}`,
      ],
      settings.permute && "x = x[:, PIXEL_ORDER]",
      hasImages(settings) && "x = x / 255",
      scaling.inputs && "x = (x - self.center) / self.spread",
      hidden.length > 0 && eachHiddenLayer,
      "return self.layers[-1](x)",
    ),
    `@torch.no_grad()\n${def(
      "predict(self, x)",
      text.predict,
      `return ${outputOf(plan, "self(x)")}${scaling.target ? " * self.target_spread + self.target_center" : ""}`,
    )}`,
  );
  return block("class Network(nn.Module)", parts);
}

function initialize(plan: Plan): string {
  const { settings, start } = plan;
  const given = block(
    "for layer, W, b in zip(model.layers, WEIGHTS, BIASES)",
    "layer.weight.copy_(torch.tensor(W).T)",
    "layer.bias.copy_(torch.tensor(b))",
  );
  const drawn = [
    settings.init !== "zeros" && "rng = np.random.RandomState(SEED)",
    block(
      "for layer in model.layers",
      "m, n = layer.in_features, layer.out_features",
      `layer.weight.copy_(torch.tensor(${drawWeights(settings, "m, n")}).T)`,
      `layer.bias.fill_(${settings.bias})`,
    ),
  ];
  return `@torch.no_grad()\n${def(
    "initialize()",
    programText().torchInitialize,
    `model = Network(${hasEvent(plan, "classes") ? list(plan.firstSizes) : ""})`,
    start ? given : drawn,
    start &&
      hasNorm(plan) &&
      block(
        "for norm, given in zip((n for n in model.norms if n.state_dict()), NORMS)",
        block(
          "for array, values in zip(norm.state_dict().values(), given)",
          "array.copy_(torch.tensor(values))",
        ),
      ),
    "return model",
  )}`;
}

function loss(plan: Plan): string {
  const text = programText();
  const { settings, output } = plan;
  const summed = (name: string, a: string) => `F.${name}(${a}, y, reduction="sum")`;
  const binary = `return ${summed("binary_cross_entropy_with_logits", "z")} / len(z)`;
  const last = {
    "cross-entropy": output === "softmax" ? "return F.cross_entropy(z, y)" : binary,
    squared: `return ${summed("mse_loss", outputOf(plan, "z"))} / 2 / len(z)`,
    absolute: `return ${summed("l1_loss", outputOf(plan, "z"))} / len(z)`,
  }[settings.loss];
  return def(
    "loss(z, y)",
    text.torchLoss(text.losses[settings.loss]),
    plan.growsMidRun && "y = torch.tensor(one_hot(y.numpy(), z.shape[1])).float()",
    plan.startsAsSigmoid && block("if z.shape[1] == 1", binary),
    last,
  );
}

function trainStep(plan: Plan): string {
  const [l1, l2, clip] = (["l1", "l2", "clip"] as const).map((name) => knob(plan, name));
  const overWeights = (term: string) => `sum(layer.weight.${term}.sum() for layer in model.layers)`;
  return def(
    `train_step(${commas("model, optimizer, x, y", stepArguments(plan))})`,
    programText().trainStep,
    hasNorm(plan, "batch") && "model.train()",
    `cost = loss(model(${commas("x", knob(plan, "dropout"))}), y)`,
    l1 && `cost += ${l1} * ${overWeights("abs()")}`,
    l2 && `cost += ${l2} / 2 * ${overWeights("square()")}`,
    "optimizer.zero_grad()",
    "cost.backward()",
    clip && `nn.utils.clip_grad_norm_(model.parameters(), ${clip})`,
    "optimizer.step()",
    hasNorm(plan, "batch") && "model.eval()",
  );
}

const addClasses = (plan: Plan): string =>
  def(
    "add_classes(model, optimizer, n)",
    programText().addClasses,
    "layer = model.layers[-1]",
    "W, b = layer.weight.data.T.numpy(), layer.bias.data.numpy()",
    widenLastLayer(plan),
    block(
      "for p, wider in (layer.weight, W.T), (layer.bias, b)",
      "first, state = int(len(p) == 1), optimizer.state[p]",
      block(
        'for name in state.keys() - {"step"}',
        "old, state[name] = state[name], torch.zeros(wider.shape)",
        "state[name][first : first + len(old)] = old",
      ),
      "p.data, p.grad = torch.tensor(wider).float().contiguous(), None",
    ),
  );

const SCHEDULERS = {
  step: "StepLR(optimizer, PERIOD, GAMMA)",
  exponential: "ExponentialLR(optimizer, GAMMA)",
  cosine: "CosineAnnealingLR(optimizer, PERIOD)",
};

export function pytorch(plan: Plan): Dialect {
  const { settings, changesMidRun } = plan;
  const takesLabels = plan.output === "softmax" || plan.growsMidRun;
  // At exactly 0 PyTorch keeps no velocity, and a later change of momentum would need it.
  const momentum = (now: Settings) => now.momentum || (changesMidRun ? "1e-30" : 0);
  const group = (key: string, value: string | number) =>
    `optimizer.param_groups[0]["${key}"] = ${value}`;
  const learning: Piece = [
    loss(plan),
    trainStep(plan),
    hasEvent(plan, "classes") && addClasses(plan),
    `@torch.no_grad()\n${def("evaluate(model, x, y)", false, "return loss(model(x), y).item()")}`,
  ];
  const state = hasNorm(plan, "batch")
    ? "[*model.parameters(), *model.norms.buffers()]"
    : "model.parameters()";
  const tensor = (name: string) => `torch.tensor(${name}).float()`;
  return {
    title: programText().pytorch,
    imports: [
      "import numpy as np",
      "import torch",
      "import torch.nn.functional as F",
      "from torch import nn",
    ],
    network: [dropoutMask(plan), network(plan), initialize(plan)],
    learning,
    model: "model",
    create: "model = initialize()",
    logits: "model(x).detach().numpy()",
    outputs: "model.predict(x).numpy()",
    prepare: `return ${commas(
      tensor("x"),
      settings.task !== "none" && (takesLabels ? "torch.tensor(y).long()" : tensor("y")),
    )}`,
    takesLabels,
    distortedBatch: "torch.tensor(distort(x[batch].numpy(), distorter))",
    optimizer(now) {
      const [name, option] = {
        sgd: ["SGD"],
        momentum: ["SGD", `momentum=${momentum(now)}`],
        rmsprop: ["RMSprop"],
        adam: ["Adam"],
        adamw: ["AdamW", `weight_decay=${now.decay}`],
      }[now.optimizer];
      const rate = !changesMidRun && "lr=RATE";
      return `optimizer = torch.optim.${name}(${commas("model.parameters()", rate, option)})`;
    },
    tune: (now) => [
      now.optimizer === "momentum" && group("momentum", momentum(now)),
      now.optimizer === "adamw" && group("weight_decay", now.decay),
    ],
    scheduler:
      settings.schedule === "constant"
        ? undefined
        : `scheduler = torch.optim.lr_scheduler.${SCHEDULERS[settings.schedule]}`,
    setRate: (rate) => group("lr", rate),
    edit(event) {
      const { layer, unit } = event;
      if (event.kind === "unit") return `model.switches[${layer}, ${unit}] = ${Number(event.on)}`;
      if (event.ofNorm) {
        const name = event.ofNorm === "gamma" ? "weight" : "bias";
        return `model.norms[${layer}].${name}.data[${unit}] = ${event.value}`;
      }
      const place =
        event.input === undefined ? `bias.data[${unit}]` : `weight.data[${unit}, ${event.input}]`;
      return `model.layers[${layer}].${place} = ${event.value}`;
    },
    keepBest: `best = [p.detach().clone() for p in ${state}]`,
    restoreBest: block(`for p, kept in zip(${state}, best)`, "p.data.copy_(kept)"),
  };
}
