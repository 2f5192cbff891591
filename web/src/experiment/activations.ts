/** One row for each activation in cpp/nn/activation.cpp: how the page and the exports write it. */

import type { settingText } from "../i18n/settings";

/** The weighted sums, a constant, or an operator of ONNX's opset 13 with its inputs. */
export type OnnxTerm = "z" | number | [string, ...OnnxTerm[]];

interface Row {
  /** The starting weights that suit it. */
  init: "he" | "xavier";
  /** f(z) and f′(z) for Step by step through a step, if they have a short form. */
  formulas?: [value: string, slope: string];
  /** The lines of a function of `z` that returns the value, then the slope. */
  numpy: string[];
  /** Something to call on a tensor. */
  pytorch: string;
  onnx: OnnxTerm;
}

const geluCubic: OnnxTerm = ["Add", "z", ["Mul", ["Mul", ["Mul", "z", "z"], "z"], 0.044715]];

export const ACTIVATIONS: Record<Activation, Row> = {
  relu: {
    init: "he",
    formulas: ["max(0, z)", "[z > 0]"],
    numpy: ["return np.maximum(z, 0), z > 0"],
    pytorch: "torch.relu",
    onnx: ["Relu", "z"],
  },
  tanh: {
    init: "xavier",
    formulas: ["tanh(z)", "1 − tanh²(z)"],
    numpy: ["a = np.tanh(z)", "return a, 1 - a**2"],
    pytorch: "torch.tanh",
    onnx: ["Tanh", "z"],
  },
  sigmoid: {
    init: "xavier",
    formulas: ["1 / (1 + exp(−z))", "f(z) · (1 − f(z))"],
    numpy: ["a = 1 / (1 + np.exp(-z))", "return a, a * (1 - a)"],
    pytorch: "torch.sigmoid",
    onnx: ["Sigmoid", "z"],
  },
  linear: {
    init: "xavier",
    formulas: ["z", "1"],
    numpy: ["return z, np.ones_like(z)"],
    pytorch: "nn.Identity()",
    onnx: "z",
  },
  leaky: {
    init: "he",
    formulas: ["max(0.01 z, z)", "max(0.01, [z > 0])"],
    numpy: ["slope = np.where(z > 0, 1, 0.01)", "return slope * z, slope"],
    pytorch: "F.leaky_relu",
    onnx: ["LeakyRelu", "z"],
  },
  gelu: {
    init: "he",
    numpy: [
      "c = np.sqrt(2 / np.pi)",
      "t = np.tanh(c * (z + 0.044715 * z**3))",
      "t_slope = (1 - t**2) * c * (1 + 3 * 0.044715 * z**2)",
      "return z * (1 + t) / 2, (1 + t + z * t_slope) / 2",
    ],
    pytorch: 'nn.GELU("tanh")',
    onnx: [
      "Mul",
      ["Mul", "z", 0.5],
      ["Add", ["Tanh", ["Mul", geluCubic, Math.sqrt(2 / Math.PI)]], 1],
    ],
  },
  sine: {
    init: "xavier",
    formulas: ["sin(z)", "cos(z)"],
    numpy: ["return np.sin(z), np.cos(z)"],
    pytorch: "torch.sin",
    onnx: ["Sin", "z"],
  },
  mish: {
    init: "he",
    numpy: [
      "gate = np.tanh(np.logaddexp(0, z))",
      "return z * gate, gate + z * (1 - gate**2) * (1 + np.tanh(z / 2)) / 2",
    ],
    pytorch: "F.mish",
    onnx: ["Mul", "z", ["Tanh", ["Softplus", "z"]]],
  },
  step: {
    init: "xavier",
    formulas: ["[z > 0]", "0"],
    numpy: ["return np.heaviside(z, 0), np.zeros_like(z)"],
    pytorch: "lambda z: torch.relu(z).sign()",
    onnx: ["Sign", ["Relu", "z"]],
  },
};

/** Those that have a name in i18n/settings.ts, so the compiler asks for both the row and the text. */
export type Activation = keyof ReturnType<typeof settingText>["activation"]["options"];

export const ACTIVATION_NAMES = Object.keys(ACTIVATIONS) as Activation[];
