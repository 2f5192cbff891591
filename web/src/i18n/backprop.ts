import { translations } from "./language";
import { brief, whole } from "./numbers";

interface Found {
  arrays: string[];
  /** Counted from 1. */
  layer: number;
  examples: number;
  factor: number | null;
  activation: string;
  /** Its derivative in NumPy, if that is short. */
  formula?: string;
  /** The learner's, and the right one. */
  shapes: string[];
  isByUnit: boolean;
}

interface Assumed {
  shape: string;
  examples: number;
  hidden: string[];
  output: string;
  formula: string;
  isByUnit: boolean;
}

const are = ({ arrays }: Found): string =>
  `${arrays.join(", ")} ${arrays.length > 1 ? "are" : "is"}`;
const listed = ({ arrays }: Found): string => arrays.join("、");
const slope = ({ formula }: Found): string => formula ?? "f′(z)";

export const backpropText = translations({
  en: {
    invitation:
      "Wrote your own backpropagation in NumPy? Add these lines after your backward pass, before the weights move:",
    conventions:
      "Add W3, b3, dW3, db3 and so on for more layers. Examples and units may be rows or columns. The loss is optional; the activation is worked out. The file stays on this device.",
    choose: "Choose the file…",
    orDrop: "or drop it on the page",
    copy: "Copy",
    checking: "Checking…",
    again: "Check another",
    allRight: (count: number) =>
      count > 1 ? `All ${count} gradients are right.` : "The gradient is right.",
    zeros: "The gradients agree, but some are all 0, which proves little. Try random weights.",
    someWrong: (wrong: number, count: number) =>
      `${wrong} of ${count} gradients ${wrong > 1 ? "are" : "is"} wrong.`,
    heads: ["Gradient", "Relative error", "Verdict"],
    table: "Your gradients, from the output back",
    right: "right",
    inherited: "from a later layer",
    sides: { yours: "Yours", right: "Expected" },
    from: (row: number, column: number) => `from [${row}, ${column}]`,
    assumed: ({ shape, examples, hidden, output, formula, isByUnit }: Assumed) =>
      `Read as ${shape}, with a ${isByUnit ? "row" : "column"} of W for each unit, on ${whole(examples)} ${examples > 1 ? "examples" : "example"}. ${hidden.length > 0 ? `Hidden: ${hidden.join(", ")}. ` : ""}Output: ${output}. Loss: ${formula}.`,
    penalty: (lambda: number) => `An L2 penalty adds ${brief(lambda)} · W.`,
    lossValue: {
      absent: "",
      agrees: "Your loss agrees with that.",
      differs: "Your loss has another value, so look at its formula and at the forward pass too.",
    },
    ambiguous:
      "If you meant squared error, the output's derivative is missing: save the loss too, and the check can tell.",
    names: {
      "missing-derivative": "missing derivative",
      "extra-derivative": "a derivative too many",
      "derivative-at-output": "f′(a) for f′(z)",
      "derivative-formula": "z for a",
      "value-for-derivative": "f for f′",
      "untransposed-weights": "W for Wᵀ",
      transposed: "transposed",
      sum: "a sum for a mean",
      "divided-again": "divided again",
      sign: "wrong sign",
      factor: "wrong size",
      "all-units": "summed over units",
      unsummed: "not summed",
      "not-finite": "not a number",
      shape: "wrong shape",
      unexplained: "differs",
    },
    slips: {
      "missing-derivative": (found: Found) =>
        `The δ of layer ${found.layer} lacks the derivative of its activation, ${found.activation}. Multiply it by ${slope(found)}.`,
      "extra-derivative": ({ layer }: Found) =>
        `The δ of layer ${layer} is multiplied by the sigmoid's derivative, which cross-entropy cancels. It is just ŷ − y.`,
      "derivative-at-output": ({ layer, activation }: Found) =>
        `Layer ${layer} applies ${activation} twice: its derivative is given the output a, and needs the sum z.`,
      "derivative-formula": (found: Found) =>
        `In layer ${found.layer}, the derivative ${slope(found)} is given the sum z, and needs the output a.`,
      "value-for-derivative": (found: Found) =>
        `The δ of layer ${found.layer} is multiplied by ${found.activation} itself, and needs its derivative, ${slope(found)}.`,
      "untransposed-weights": ({ layer, isByUnit }: Found) =>
        `On the way back to layer ${layer}, the next layer's W lacks its transpose: ${isByUnit ? "W.T @ δ" : "δ @ W.T"}. It is square, so NumPy did not complain.`,
      transposed: (found: Found) =>
        `${are(found)} transposed. A gradient is laid out like its weights, so swap the product's two sides.`,
      sum: (found: Found) =>
        `${are(found)} ${whole(found.examples)} times too large: a sum over the batch, where the loss takes the mean. Divide by ${whole(found.examples)}.`,
      "divided-again": (found: Found) =>
        `${are(found)} divided by the batch's ${whole(found.examples)} more than once. Take the mean in δ or in the gradients, not in both.`,
      sign: (found: Found) =>
        `${are(found)} of the wrong sign. The error is ŷ − y, not y − ŷ, and the minus belongs in the update: W -= rate * dW.`,
      factor: (found: Found) =>
        `${are(found)} right but for a factor of ${brief(found.factor, 4)}. Look for a learning rate, a 2, or a division by the wrong side of an array.`,
      "all-units": (found: Found) =>
        `${are(found)} summed over the units as well as the examples. Each bias has its own gradient, so give np.sum an axis.`,
      unsummed: (found: Found) =>
        `${are(found)} not summed over the examples. Sum δ along their axis.`,
      "not-finite": (found: Found) =>
        `${are(found)} NaN or infinite. Look for a logarithm of 0, a division by 0 or a large exp.`,
      shape: (found: Found) =>
        `${are(found)} ${found.shapes[0]}, and must be ${found.shapes[1]} like its parameters.`,
      unexplained: (found: Found) =>
        `${are(found)} wrong in none of the usual ways. Start with ${found.arrays[0]}, and make sure that the weights were saved before the update.`,
    },
  },
  zh: {
    invitation: "自己用 NumPy 写了反向传播？在反向传播之后、更新权重之前加上这三行：",
    conventions:
      "层数更多时，依次加上 W3、b3、dW3、db3 等。样本和神经元按行或按列排都可以。loss 可以不存，激活函数会自动识别。文件不会离开这台设备。",
    choose: "选择文件…",
    orDrop: "或把它拖到页面上",
    copy: "复制",
    checking: "正在检查…",
    again: "再查一个",
    allRight: (count) => `${count} 个梯度全部正确。`,
    zeros: "梯度一致，但有些全是 0，说明不了什么。请改用随机权重再试。",
    someWrong: (wrong, count) => `${count} 个梯度中有 ${wrong} 个不对。`,
    heads: ["梯度", "相对误差", "结论"],
    table: "你的梯度，从输出层往回排列",
    right: "正确",
    inherited: "受后面的层影响",
    sides: { yours: "你的", right: "应为" },
    from: (row, column) => `从 [${row}, ${column}] 起`,
    assumed: ({ shape, examples, hidden, output, formula, isByUnit }) =>
      `识别为 ${shape} 网络，W 的每一${isByUnit ? "行" : "列"}对应一个神经元，共 ${whole(examples)} 个样本。${hidden.length > 0 ? `隐藏层：${hidden.join("、")}。` : ""}输出层：${output}。损失：${formula}。`,
    penalty: (lambda) => `L2 正则项另加了 ${brief(lambda)} · W。`,
    lossValue: {
      absent: "",
      agrees: "你的损失值与此一致。",
      differs: "你的损失值与此不符，请同时检查损失公式和前向传播。",
    },
    ambiguous: "如果你想用的是平方误差，那就漏了输出层的导数；把 loss 也存进文件就能分辨。",
    names: {
      "missing-derivative": "漏了导数",
      "extra-derivative": "多乘了导数",
      "derivative-at-output": "f′(z) 写成 f′(a)",
      "derivative-formula": "a 写成 z",
      "value-for-derivative": "f′ 写成 f",
      "untransposed-weights": "Wᵀ 写成 W",
      transposed: "转置了",
      sum: "求和而非平均",
      "divided-again": "多除了一次",
      sign: "符号反了",
      factor: "差一个倍数",
      "all-units": "对神经元也求了和",
      unsummed: "没有求和",
      "not-finite": "不是有限的数",
      shape: "形状不对",
      unexplained: "不一致",
    },
    slips: {
      "missing-derivative": (found) =>
        `第 ${found.layer} 层的 δ 漏乘了激活函数 ${found.activation} 的导数。请乘上 ${slope(found)}。`,
      "extra-derivative": ({ layer }) =>
        `第 ${layer} 层的 δ 多乘了 sigmoid 的导数，而交叉熵正好把它抵消。δ 就是 ŷ − y。`,
      "derivative-at-output": ({ layer, activation }) =>
        `第 ${layer} 层把 ${activation} 用了两次：传给导数的是输出 a，应该是加权和 z。`,
      "derivative-formula": (found) =>
        `第 ${found.layer} 层的导数 ${slope(found)} 代入的是加权和 z，应该代入输出 a。`,
      "value-for-derivative": (found) =>
        `第 ${found.layer} 层的 δ 乘的是 ${found.activation} 本身，应该乘它的导数 ${slope(found)}。`,
      "untransposed-weights": ({ layer, isByUnit }) =>
        `传回第 ${layer} 层时，后一层的 W 没有转置，应为 ${isByUnit ? "W.T @ δ" : "δ @ W.T"}。它是方阵，所以 NumPy 没有报错。`,
      transposed: (found) =>
        `${listed(found)} 转置了。梯度的排列应与权重相同，请交换矩阵乘法的两边。`,
      sum: (found) =>
        `${listed(found)} 是正确值的 ${whole(found.examples)} 倍：损失取的是整批的平均，这里却是求和。请除以 ${whole(found.examples)}。`,
      "divided-again": (found) =>
        `${listed(found)} 不止一次除以批大小 ${whole(found.examples)}。在 δ 或梯度中取一次平均即可。`,
      sign: (found) =>
        `${listed(found)} 的符号反了。误差是 ŷ − y 而不是 y − ŷ，负号应留到更新时：W -= rate * dW。`,
      factor: (found) =>
        `${listed(found)} 是正确值的 ${brief(found.factor, 4)} 倍。看看是否乘了学习率、多了或少了 2，或者除错了数组的维度。`,
      "all-units": (found) =>
        `${listed(found)} 不仅对样本求和，还对神经元求了和。每个偏置都有自己的梯度，请给 np.sum 指定 axis。`,
      unsummed: (found) => `${listed(found)} 没有对样本求和。请沿样本所在的轴对 δ 求和。`,
      "not-finite": (found) =>
        `${listed(found)} 含有 NaN 或无穷大。看看是否对 0 取了对数、除以了 0，或 exp 溢出。`,
      shape: (found) =>
        `${listed(found)} 的形状是 ${found.shapes[0]}，应与参数相同，即 ${found.shapes[1]}。`,
      unexplained: (found) =>
        `${listed(found)} 不对，但不属于常见的错误。请从 ${found.arrays[0]} 查起，并确认权重是在更新之前保存的。`,
    },
  },
});
