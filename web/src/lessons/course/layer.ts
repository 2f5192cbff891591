import { type CourseLesson, same, showing } from "./bilingual";

const oneExample = "preset=layer&rows=1,2,3,2.5";

export const layer: CourseLesson = {
  id: "layer",
  title: { en: "A layer and a batch", zh: "层与批" },
  summary: { en: "From loops to the matrix product.", zh: "从循环到矩阵乘法。" },
  steps: [
    {
      id: "1",
      title: { en: "Neurons side by side", zh: "并排的神经元" },
      experiment: `${oneExample}&symbols=W&${showing("card-network")}`,
      text: {
        en: "A **layer** is several neurons that read the same inputs. Each has its own weights and its own bias. [This layer](#card-network) has 4 inputs $x$, and 3 neurons with outputs $z$. Weights and biases together are its **parameters**.",
        zh: "读取同一组输入的几个神经元组成一**层 (layer)**，每个神经元都有自己的权重和偏置。[这一层](#card-network)有 4 个输入 $x$ 和 3 个神经元，输出记作 $z$。权重和偏置统称为**参数 (parameter)**。",
      },
      question: {
        ask: { en: "How many parameters does it have?", zh: "它一共有多少个参数？" },
        choices: same("7", "12", "15"),
        answer: 2,
      },
      task: {
        en: "Count the lines in [the network](#card-network). Each is a weight, and the dot where they meet is a bias.",
        zh: "数一数[网络图](#card-network)中的连线。每条线是一个权重，连线汇合处的小圆点是偏置。",
      },
      why: {
        en: "Every input is joined to every neuron, which makes 4 × 3 = 12 weights, and each neuron adds a bias: 15 in all. The weights fit in a table $W$, with a row for each input and a column for each neuron.",
        zh: "每个输入都连到每个神经元，共 4 × 3 = 12 个权重；每个神经元再加一个偏置，总共 15 个。这些权重正好排成一个矩阵 $W$：每个输入占一行，每个神经元占一列。",
      },
      code: {
        lines: "z = b.copy()\nfor j in range(3):\n    for i in range(4):\n        z[j] += ___",
        choices: ["x[i] * W[i, j]", "x[j] * W[i, j]", "x[i] * W[j, j]"],
        answer: 0,
        why: {
          en: "`W[i, j]` joins input `i` to neuron `j`. It is the first lesson's loop, run once for each neuron.",
          zh: "`W[i, j]` 连接输入 `i` 和神经元 `j`。这就是第一课的那个循环，只不过每个神经元各跑一遍。",
        },
      },
    },
    {
      id: "2",
      title: { en: "Each neuron is a dot product", zh: "每个神经元就是一个点积" },
      experiment: `${oneExample}&symbols=w,b&${showing("card-network")}`,
      text: {
        en: "Multiplying two lists item by item and adding up is called a **dot product**. For the first neuron, whose numbers are shown, $$z_1 = w \\cdot x + b = 4.8$$ The other two have weights of their own, and give 1.21 and 2.385.",
        zh: "把两列数逐项相乘再求和，叫作**点积 (dot product)**。图中标出了第一个神经元的参数：$$z_1 = w \\cdot x + b = 4.8$$ 另外两个神经元各有自己的权重，输出是 1.21 和 2.385。",
      },
      question: {
        ask: {
          en: "If you change one weight, how many of the outputs change?",
          zh: "只改一个权重，会有几个输出跟着变？",
        },
        choices: [
          { en: "One", zh: "一个" },
          { en: "Two", zh: "两个" },
          { en: "All three", zh: "三个都变" },
        ],
        answer: 0,
      },
      task: {
        en: "Press one $w$ in [the network](#card-network), and change it so that $z_1$ becomes 5.",
        zh: "点击[网络图](#card-network)中的某个 $w$，只改这一个，让 $z_1$ 变成 5。",
      },
      controls: ["edits"],
      goal: { conditions: [{ figure: "output", atLeast: 5, atMost: 5 }], epochs: 0 },
      hints: [
        {
          en: "$x_1$ is 1, so $w_1$ goes into the sum as it is.",
          zh: "$x_1$ 是 1，所以 $w_1$ 会原样加进总和。",
        },
        { en: "Change it from 0.2 to 0.4.", zh: "把它从 0.2 改成 0.4。" },
      ],
      why: {
        en: "A weight belongs to one neuron, so the other outputs stay as they were. The neurons of a layer never wait for each other, which is why a computer can work them all out at once.",
        zh: "一个权重只属于一个神经元，所以其他输出保持不变。同一层的神经元互不依赖，计算机因此可以把它们同时算出来。",
      },
      code: {
        lines: "z = b.copy()\nfor j in range(3):\n    z[j] += ___",
        choices: ["x * W[:, j]", "np.dot(x, W[j])", "np.dot(x, W[:, j])"],
        answer: 2,
        why: {
          en: "`W[:, j]` is neuron `j`'s column. `np.dot` has replaced the inner loop.",
          zh: "`W[:, j]` 是神经元 `j` 的那一列。`np.dot` 取代了内层循环。",
        },
      },
    },
    {
      id: "3",
      title: { en: "A batch is a matrix", zh: "一批样本就是一个矩阵" },
      experiment: `preset=layer&matrices=true&${showing("panel-steps")}`,
      text: {
        en: "A **batch** is several examples at once, one in each row. This one, $X$, has 3 examples of 4 inputs, so its shape is 3 × 4. The **matrix product** takes the dot product of each of its rows with each column of the weights: $$Z = XW + b$$",
        zh: "一次送入的多个样本叫作一**批 (batch)**，每个样本占一行。这一批 $X$ 有 3 个样本，每个 4 个输入，形状是 3 × 4。**矩阵乘法 (matrix product)** 就是用它的每一行与权重的每一列做点积：$$Z = XW + b$$",
      },
      question: {
        ask: {
          en: "With 100 examples in the batch, what shape would the weights have?",
          zh: "如果一批有 100 个样本，权重矩阵的形状是什么？",
        },
        choices: same("4 × 3", "100 × 3", "100 × 4"),
        answer: 0,
      },
      task: {
        en: "Point at a number of $Z$ in [the product](#panel-steps), to light the row of $X$ and the column of $W$ that made it. Then tick “One row of W for each unit”.",
        zh: "在[算式](#panel-steps)中指向 $Z$ 的某个数，算出它的 $X$ 的那一行和 $W$ 的那一列就会亮起来。然后勾选“W 的每一行对应一个神经元”。",
      },
      why: {
        en: "Every example uses the same weights, so they stay 4 × 3, and only the result gains rows. The inner sizes must match. Many books store a *row* for each neuron; their weights are 3 × 4, and must be flipped, or **transposed**, before the product.",
        zh: "所有样本共用同一组权重，所以它始终是 4 × 3，只有结果的行数会增加。相乘的两个矩阵，前者的列数必须等于后者的行数。许多教材让每个神经元占一*行*，权重就成了 3 × 4，相乘之前必须先把行列互换，这叫**转置 (transpose)**。",
      },
      code: {
        lines: "# X: 3 × 4, a row an example\n# R: 3 × 4, a row a neuron\nZ = ___ + b",
        choices: ["X @ R", "X @ R.T", "R @ X.T"],
        answer: 1,
        why: {
          en: "`@` is the matrix product and `.T` the transpose. Both loops are gone. `R @ X.T` would run too, but with examples in columns, so the biases would go to the wrong places.",
          zh: "`@` 是矩阵乘法，`.T` 是转置，两层循环都不见了。`R @ X.T` 也能运行，但样本变成了列，偏置就会加错位置。",
        },
      },
    },
    {
      id: "4",
      title: { en: "Layers feed layers", zh: "一层接一层" },
      experiment: `data=moons&hidden=2&score=none&${showing("card-network")}`,
      text: {
        en: "One layer's outputs can be the next one's inputs. A layer between the inputs and the output is called **hidden**. [This network](#card-network) has 2 inputs, 2 hidden units and 1 output, with 9 parameters.",
        zh: "一层的输出可以作为下一层的输入。夹在输入和输出之间的层叫作**隐藏层 (hidden layer)**。[这个网络](#card-network)有 2 个输入、2 个隐藏神经元和 1 个输出，共 9 个参数。",
      },
      question: {
        ask: {
          en: "How many parameters does each new hidden unit bring?",
          zh: "每增加一个隐藏神经元，会多出几个参数？",
        },
        choices: same("2", "3", "4"),
        answer: 2,
      },
      task: {
        en: "Add [hidden units](#hidden) until the network has 25 parameters.",
        zh: "增加[隐藏神经元](#hidden)，直到网络正好有 25 个参数。",
      },
      controls: ["hidden"],
      goal: { conditions: [{ figure: "parameters", atLeast: 25, atMost: 25 }], epochs: 0 },
      why: {
        en: "Each brings 2 weights in, 1 bias and 1 weight out. However large a network grows, running it forwards is one matrix product for each layer.",
        zh: "每个神经元带来 2 个输入权重、1 个偏置和 1 个输出权重。无论网络多大，向前计算时每一层都只是一次矩阵乘法。",
      },
      code: {
        lines: "a = x\nfor layer in range(len(weights)):\n    z = ___ + biases[layer]\n    a = z",
        choices: ["a @ weights[layer]", "a * weights[layer]", "weights[layer] @ a"],
        answer: 0,
        why: {
          en: "This is the **forward pass**, all but one ingredient. The next lesson shows what is missing.",
          zh: "这就是**前向传播 (forward pass)**，不过还缺一样东西。下一课就来看缺的是什么。",
        },
      },
    },
  ],
};
