import { type CourseLesson, same } from "./bilingual";

const chain =
  "data=rows&task=regression&rows=2,2&hidden=1&activation=relu&optimizer=sgd&lr=0.01&batch=full&hide=card-data,card-training,card-result,diagnosis";
const open = `${chain}&weights=1.5,0,2,0`;

export const backpropagation: CourseLesson = {
  id: "backpropagation",
  title: { en: "Backpropagation by hand", zh: "手算反向传播" },
  summary: { en: "Work out the gradients, then check them.", zh: "算出梯度，再检验它。" },
  steps: [
    {
      id: "1",
      title: { en: "Start at the end", zh: "从最后一层算起" },
      experiment: open,
      text: {
        en: "**Backpropagation** finds every gradient by walking back from the loss. Take [a chain of two neurons](#card-network), with no bias:\n\n- the input is 2, and $w^{(1)} = 1.5$\n- so the hidden ReLU gives $a = 3$\n- $w^{(2)} = 2$, so the output is 6\n- the target is 2, so the miss is $\\delta = 4$, and the loss is 8.",
        zh: "**反向传播 (backpropagation)** 从损失出发往回走，求出每一个梯度。来看[串在一起的两个神经元](#card-network)，偏置都为零：\n\n- 输入是 2，$w^{(1)} = 1.5$\n- 所以隐藏的 ReLU 给出 $a = 3$\n- $w^{(2)} = 2$，所以输出是 6\n- 目标是 2，所以误差 $\\delta = 4$，损失是 8。",
      },
      question: {
        ask: {
          en: "The loss rises 4 times as fast as the output. How fast does it rise with $w^{(2)}$?",
          zh: "损失上升的速度是输出的 4 倍。那么它随 $w^{(2)}$ 上升得有多快？",
        },
        choices: same("4", "8", "12"),
        answer: 2,
      },
      task: {
        en: "Open [Step by step](#panel-steps), and press Next to walk forwards to the loss, then back as far as the last weight's gradient.",
        zh: "打开[逐步计算](#panel-steps)，逐步向前走到损失，再往回走到最后一个权重的梯度。",
      },
      why: {
        en: "$w^{(2)}$ multiplies $a$, so the output moves 3 times as fast as $w^{(2)}$, and the loss 4 times as fast as that. Rates along a chain multiply; this is the **chain rule**. $$\\frac{\\partial L}{\\partial w^{(2)}} = a \\cdot \\delta = 12$$",
        zh: "$w^{(2)}$ 乘的是 $a$，所以输出变化的速度是 $w^{(2)}$ 的 3 倍，损失又是输出的 4 倍。一环扣一环，变化率逐个相乘，这就是**链式法则 (chain rule)**。$$\\frac{\\partial L}{\\partial w^{(2)}} = a \\cdot \\delta = 12$$",
      },
      code: {
        lines: "dW.insert(0, ___)\ndb.insert(0, delta.sum(axis=0))",
        choices: ["weights[layer] * delta", "inputs[layer].T @ delta", "delta @ inputs[layer]"],
        answer: 1,
        why: {
          en: "A weight's gradient is its input times its neuron's `delta`. The product also adds up over the batch.",
          zh: "权重的梯度，等于它的输入乘以所属神经元的 `delta`。矩阵乘法还顺便对整批样本求了和。",
        },
      },
    },
    {
      id: "2",
      title: { en: "Pass the blame back", zh: "把责任往回传" },
      experiment: open,
      text: {
        en: "The hidden neuron has no target of its own. It affects the loss only through $w^{(2)} = 2$, so it takes its $\\delta$ from the output's, which is 4. Its ReLU is on the sloping side, where the slope is 1, and its input is 2.",
        zh: "隐藏神经元没有自己的目标。它只能通过 $w^{(2)} = 2$ 影响损失，所以它的 $\\delta$ 要从输出的 $\\delta$，也就是 4，推算出来。它的 ReLU 正处在斜坡一侧，斜率为 1；它的输入是 2。",
      },
      question: {
        ask: { en: "What is the gradient of $w^{(1)}$?", zh: "$w^{(1)}$ 的梯度是多少？" },
        choices: same("8", "16", "24"),
        answer: 1,
      },
      task: {
        en: "In [Step by step](#panel-steps), press Next until you reach the first weight's gradient.",
        zh: "在[逐步计算](#panel-steps)中一步步往下，走到第一个权重的梯度。",
      },
      why: {
        en: "Going back through the weight and the slope, the hidden $\\delta$ is 4 × 2 × 1 = 8. Times the input, that is 16. Each layer needs only the $\\delta$ of the one after it, so a single walk back finds all the gradients, even a million of them.",
        zh: "往回经过权重和斜率，隐藏神经元的 $\\delta$ 是 4 × 2 × 1 = 8，再乘以输入就是 16。每一层只需要后一层的 $\\delta$，所以哪怕有一百万个梯度，往回走一趟也就全有了。",
      },
      code: {
        lines: "if layer > 0:\n    da = ___\n    delta = da * slopes[layer - 1]",
        choices: ["delta @ weights[layer].T", "delta @ inputs[layer].T", "delta / weights[layer]"],
        answer: 0,
        why: {
          en: "The blame goes back along the same weights that carried the signal forwards. The transpose turns them round.",
          zh: "责任沿着向前传信号的那些权重原路返回，转置就是让它们掉个头。",
        },
      },
    },
    {
      id: "3",
      title: { en: "A closed gate", zh: "关上的闸门" },
      experiment: `${chain}&weights=-1.5,0,2,0&stop=500`,
      text: {
        en: "Now $w^{(1)} = -1.5$. The hidden neuron's sum is negative, so its ReLU gives 0.",
        zh: "现在 $w^{(1)} = -1.5$。隐藏神经元的加权和为负，ReLU 的输出是 0。",
      },
      question: {
        ask: { en: "What will training do to $w^{(1)}$?", zh: "训练会让 $w^{(1)}$ 怎样变化？" },
        choices: [
          { en: "Raise it until the unit wakes", zh: "逐渐增大，直到神经元醒来" },
          { en: "Lower it further", zh: "继续减小" },
          { en: "Nothing at all", zh: "纹丝不动" },
        ],
        answer: 2,
      },
      task: {
        en: "Find its gradient in [Step by step](#panel-steps). Then [train](#train), and click each line and unit in [the network](#card-network) to see which number has moved.",
        zh: "在[逐步计算](#panel-steps)中找到它的梯度。然后[训练](#train)，再逐个点击[网络图](#card-network)中的连线和神经元，看哪个数变了。",
      },
      why: {
        en: "On its flat side, ReLU's slope is 0, and one zero makes the whole product zero. Only the output's bias learns. A unit that is off for every example is called **dead**.",
        zh: "ReLU 平坦一侧的斜率是 0，连乘时只要有一个零，结果就是零。只有输出的偏置还在学习。对所有样本都不激活的神经元，叫作**死亡神经元 (dead unit)**。",
      },
      code: {
        lines:
          "for layer in reversed(range(len(weights))):\n    dW.insert(0, inputs[layer].T @ delta)\n    db.insert(0, delta.sum(axis=0))\n    if layer > 0:\n        da = delta @ weights[layer].T\n        delta = ___",
        choices: ["da", "da + slopes[layer - 1]", "da * slopes[layer - 1]"],
        answer: 2,
        why: {
          en: "The slope is the gate. This loop is the whole of backpropagation.",
          zh: "斜率就是那道闸门。这个循环就是反向传播的全部。",
        },
      },
    },
    {
      id: "4",
      title: { en: "Check it with a nudge", zh: "轻推一下来检验" },
      experiment: open,
      text: {
        en: "A gradient is a promise about small changes, so it can be checked. We are back at $w^{(1)} = 1.5$, where the loss is 8 and we worked out a gradient of 16.",
        zh: "梯度是对微小变化的一个预言，所以它是可以检验的。我们回到 $w^{(1)} = 1.5$：损失是 8，算出的梯度是 16。",
      },
      question: {
        ask: {
          en: "If $w^{(1)}$ rises by 0.01, about what will the loss be?",
          zh: "如果 $w^{(1)}$ 增加 0.01，损失大约是多少？",
        },
        choices: same("7.84", "8.01", "8.16"),
        answer: 2,
      },
      task: {
        en: "Set the first weight in [the network](#card-network) to 1.51. Then run the gradient check in [Layers](#panel-layers), which nudges the parameters for you.",
        zh: "把[网络图](#card-network)中的第一个权重改成 1.51。然后在[各层](#panel-layers)面板中运行梯度检验，它会替你逐个轻推参数。",
      },
      controls: ["edits"],
      goal: { conditions: [{ figure: "trainLoss", atLeast: 8.15, atMost: 8.17 }], epochs: 0 },
      why: {
        en: "The loss rose by 16 × 0.01, as promised. This **gradient check** runs the network twice for each parameter: too slow for training, but the best way to find a bug in your own backpropagation.",
        zh: "损失上升了 16 × 0.01，与预言一致。这种**梯度检验 (gradient check)** 对每个参数都要把网络运行两遍，用来训练太慢，但要查自己写的反向传播有没有错，它是最好的办法。",
      },
      code: {
        lines: "h = 1e-5\nup = loss_at(w + h)\ndown = loss_at(w - h)\ngradient = ___",
        choices: ["(up - down) / h", "(up - down) / (2 * h)", "(up + down) / (2 * h)"],
        answer: 1,
        why: {
          en: "The two points are `2 * h` apart. You have now written the forward pass, the loss, backpropagation and the update. Open [Code](#panel-code) to see them as one program that you can run.",
          zh: "两个点相距 `2 * h`。至此，前向传播、损失、反向传播和参数更新你都写过了。打开[代码](#panel-code)面板，它们已经拼成了一个可以直接运行的程序。",
        },
      },
    },
  ],
};
