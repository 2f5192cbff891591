/** Why a model cannot be opened, and the way out. They load with the code that throws them. */

import { translations } from "../language";
import { whole } from "../numbers";
import { addProblems } from ".";
import "./archives";
import { quoted } from "./quoted";

export { Problem } from ".";

type Named = { name: string };
type Shaped = { shape: string };
type Format = "pytorch" | "keras" | "pickle" | "pointer";

const PYTORCH = 'safetensors.torch.save_file(model.state_dict(), "model.safetensors")';
const KERAS = 'np.savez("model.npz", *model.get_weights())';
const SKLEARN = 'np.savez("model.npz", *model.coefs_, *model.intercepts_)';

const modelProblems = translations({
  en: {
    "model-format": ({ name, format }: Named & { format: Format }) =>
      ({
        pytorch: `${quoted(name)} is a PyTorch pickle, which only Python can open. Export it as ONNX, or save it with ${PYTORCH}.`,
        keras: `${quoted(name)} is in Keras's or TensorFlow's own format. Export it as ONNX, or save it with ${KERAS}.`,
        pickle: `${quoted(name)} is a pickle, which only Python can open. Export the model as ONNX, or from scikit-learn save it with ${SKLEARN}.`,
        pointer: `${quoted(name)} is only Git LFS's pointer to a model. Download the file itself.`,
      })[format],
    "model-damaged": ({ name }: Named) =>
      `${quoted(name)} is cut short or damaged, or is not an ONNX, safetensors or npz model. Save or download it again.`,
    "model-companion": ({ name, model }: Named & { model: string }) =>
      `${quoted(model)} keeps its weights in ${quoted(name)}. Bring both files together, or export it with external_data=False.`,
    "model-only-weights": ({ name }: Named) =>
      `${quoted(name)} holds only an ONNX model's weights. Drop it together with its .onnx file.`,
    "model-convolution": ({ name }: Named) =>
      `This is a convolutional network (${quoted(name)}), and Glassnet runs only perceptrons. Save a model made of Linear or Dense layers.`,
    "model-operator": ({ name }: Named) =>
      `This model has a step that Glassnet lacks, or lacks in that place: ${quoted(name)}. Use Linear or Dense layers, batch or layer normalisation, and an activation from the menu; leaky ReLU's slope is 0.01.`,
    "model-branches": () =>
      "This model is not one chain of layers, each taking all that the one before gives. Save a plain perceptron with one input.",
    "model-layers": ({ shapes }: { shapes: string }) =>
      `This file's tensors (${shapes}) are not a chain of linear layers. Save one perceptron's weights and biases, and nothing else.`,
    "model-type": ({ name, type }: Named & { type: string }) =>
      `${quoted(name)} has the type ${quoted(type)}. Save the model unquantised, in 16, 32 or 64-bit floats.`,
    "model-values": () =>
      "Some of this model's weights are NaN or infinite, so its training diverged. Train it again at a lower rate.",
    "model-size": (most: { layers: number; units: number; parameters: number }) =>
      `This model is too large: the limits are ${most.layers} hidden layers, ${whole(most.units)} units a layer and ${whole(most.parameters)} parameters.`,
    "model-inputs": ({ shape, inputs }: Shaped & { inputs: number }) =>
      `This is a ${shape} network, and the data has ${inputs} ${inputs === 1 ? "input" : "inputs"}. Open the data that it was trained on, with the same columns, and then the model.`,
    "model-outputs": ({
      shape,
      outputs,
      classifies,
    }: Shaped & { outputs: number; classifies: boolean }) =>
      `This is a ${shape} network, and the data has ${outputs} ${classifies ? "classes" : outputs === 1 ? "target" : "targets"}. Open the data that it was trained on, and then the model.`,
    "model-has-activation": () => "This file names its own activations, so none can be chosen.",
  },
  zh: {
    "model-format": ({ name, format }) =>
      ({
        pytorch: `${quoted(name)} 是 PyTorch 用 pickle 保存的，只有 Python 能打开。请导出为 ONNX，或这样保存：${PYTORCH}。`,
        keras: `${quoted(name)} 是 Keras 或 TensorFlow 专用的格式。请导出为 ONNX，或这样保存：${KERAS}。`,
        pickle: `${quoted(name)} 是 pickle 文件，只有 Python 能打开。请把模型导出为 ONNX；scikit-learn 的模型也可以这样保存：${SKLEARN}。`,
        pointer: `${quoted(name)} 只是 Git LFS 的指针文件。请下载模型本身。`,
      })[format],
    "model-damaged": ({ name }) =>
      `${quoted(name)} 不完整、已损坏，或不是 ONNX、safetensors、npz 模型。请重新保存或下载。`,
    "model-companion": ({ name, model }) =>
      `${quoted(model)} 的权重保存在 ${quoted(name)} 里。请把两个文件一起打开，或在导出时加上 external_data=False。`,
    "model-only-weights": ({ name }) =>
      `${quoted(name)} 里只有 ONNX 模型的权重。请连同 .onnx 文件一起拖入。`,
    "model-convolution": ({ name }) =>
      `这是卷积网络（${quoted(name)}），而 Glassnet 只能运行多层感知机。请保存由 Linear 或 Dense 层组成的模型。`,
    "model-operator": ({ name }) =>
      `这个模型里有一步运算 Glassnet 不支持，或不支持放在那个位置：${quoted(name)}。请只用 Linear 或 Dense 层、批归一化或层归一化，以及菜单里的激活函数；Leaky ReLU 的斜率是 0.01。`,
    "model-branches": () => "这个模型不是逐层全连接的一条链。请保存只有一个输入的普通多层感知机。",
    "model-layers": ({ shapes }) =>
      `这个文件里的张量（${shapes}）连不成一串线性层。请只保存一个多层感知机的权重和偏置。`,
    "model-type": ({ name, type }) =>
      `${quoted(name)} 的类型是 ${quoted(type)}。请不要量化，用 16、32 或 64 位浮点数保存模型。`,
    "model-values": () => "这个模型的权重里有 NaN 或无穷大，说明训练发散了。请调低学习率重新训练。",
    "model-size": (most) =>
      `这个模型太大了：最多 ${most.layers} 个隐藏层，每层 ${whole(most.units)} 个单元，共 ${whole(most.parameters)} 个参数。`,
    "model-inputs": ({ shape, inputs }) =>
      `这是 ${shape} 网络，而数据有 ${inputs} 个输入。请先打开训练它所用的数据并选好同样的列，再打开模型。`,
    "model-outputs": ({ shape, outputs, classifies }) =>
      `这是 ${shape} 网络，而数据有 ${outputs} 个${classifies ? "类别" : "目标"}。请先打开训练它所用的数据，再打开模型。`,
    "model-has-activation": () => "这个文件已写明激活函数，不能另选。",
  },
});

declare module "." {
  interface Catalogue extends ReturnType<typeof modelProblems> {}
}

addProblems(modelProblems);
