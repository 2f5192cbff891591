import { type CourseLesson, showing, training } from "./bilingual";

const sample = "data=mnist&subset=10000&testSubset=2000&stop=5&reader=yours&diagram=yours";
const trained = `${sample}&hidden=64,32&epoch=5&score=none`;

export const seeing: CourseLesson = {
  id: "seeing",
  title: { en: "What digit units see", zh: "神经元看到了什么" },
  summary: { en: "Look inside a network, and fool it.", zh: "看看网络的内部，再试着骗过它。" },
  steps: [
    {
      id: "first",
      title: { en: "A unit is a stencil", zh: "一个神经元，一块模板" },
      experiment: `${trained}&unit=1,1&${showing("panel-inside")}`,
      text: {
        en: "This network has been trained for you. A unit of its first layer has one weight for each pixel, so its weights make [a picture](#panel-inside). Ink on blue raises the unit's sum, and ink on orange lowers it.",
        zh: "这个网络已经训练好了。第一层的神经元对每个像素都有一个权重，所以它的权重本身就是[一幅图](#panel-inside)：笔迹落在蓝色处，加权和增大；落在橙色处，加权和减小。",
      },
      question: {
        ask: {
          en: "What will the digits that excite one unit most have in common?",
          zh: "最能激活同一个神经元的那些数字，会有什么共同点？",
        },
        choices: [
          { en: "They are always the same digit", zh: "一定是同一个数字" },
          { en: "They have ink in the same places", zh: "笔迹落在相同的位置" },
          { en: "Nothing", zh: "没有共同点" },
        ],
        answer: 1,
      },
      task: {
        en: "Go through a few units with the + button. For each, lay its favourite digits over its weights in your mind.",
        zh: "用 + 按钮逐个查看几个神经元，把最能激活它的数字和它的权重图对照着看。",
      },
      why: {
        en: "A unit knows nothing of digits. It asks one question, “how much ink lies on my blue, and not on my orange?”, and any digit with a stroke there will do.",
        zh: "神经元并不认识数字。它只回答一个问题：落在蓝色处的笔迹，比落在橙色处的多多少？哪个数字在那里有一笔，它就对哪个有反应。",
      },
    },
    {
      id: "deeper",
      title: { en: "Deeper units combine them", zh: "越深，越接近类别" },
      experiment: `${trained}&unit=3,1&${showing("panel-inside")}`,
      text: {
        en: "A deeper unit reads other units, so its weights make no picture. But we can search for the image that excites it most, by gradient ascent on the *pixels*, with the weights held still. [Here](#panel-inside) is the output unit for 0.",
        zh: "深层的神经元读的是别的神经元，它的权重画不成图。不过可以固定权重，对*像素*做梯度上升，找出最能激活它的图像。[这里](#panel-inside)是数字 0 的输出神经元。",
      },
      question: {
        ask: {
          en: "Will that image be a digit that a person might write?",
          zh: "找出来的图像，会像人写的数字吗？",
        },
        choices: [
          { en: "Yes, a perfect one", zh: "像，而且写得很标准" },
          { en: "Only roughly", zh: "只是大致像" },
        ],
        answer: 1,
      },
      task: {
        en: "Look at the other outputs. Then choose the second layer, and compare its units with the first layer's.",
        zh: "看看其他几个输出神经元。再切换到第二层，和第一层的神经元比一比。",
      },
      why: {
        en: "The network was never asked to draw a digit, only to tell it from the other nine. So it cares for the places where they differ, and ignores the rest. That is also how it can be fooled.",
        zh: "我们从来没有要求网络把数字画出来，只要求它把十个数字区分开。所以它只关心数字之间有差别的地方，其余一概不管。这也正是它会受骗的原因。",
      },
    },
    {
      id: "fool",
      title: { en: "Fool it", zh: "对抗样本" },
      experiment: `${trained}&${showing("panel-fool")}`,
      text: {
        en: "The same search can start from a real digit, and climb towards a *wrong* answer. Each pixel moves only a little, but every one of them moves the way that the gradient says. The result is an **adversarial example**.",
        zh: "同样的办法，也可以从一个真实的数字出发，朝着*错误*的答案上升。每个像素只改动一点点，但都顺着梯度的方向改。这样得到的图像叫作**对抗样本 (adversarial example)**。",
      },
      question: {
        ask: {
          en: "When the network's answer flips, what will you see?",
          zh: "网络改口的时候，在你看来这张图是什么？",
        },
        choices: [
          { en: "The other digit", zh: "变成了另一个数字" },
          { en: "The same digit, a little grubby", zh: "还是原来的数字，只是有点脏" },
          { en: "Only noise", zh: "一片噪声" },
        ],
        answer: 1,
      },
      task: {
        en: "In [the picture](#panel-fool), drag Strength down to the least and up again. Then choose another answer to aim at.",
        zh: "在[图中](#panel-fool)把强度调到最小，再慢慢加大。然后换一个想让它给出的答案。",
      },
      why: {
        en: "Hundreds of tiny pushes, all the same way, add up to a large change in a weighted sum. Random noise of the same size mostly cancels. A high test score says nothing about images that were made to deceive.",
        zh: "几百个微小的改动朝着同一个方向，在加权和里就累积成很大的变化；同样大小的随机噪声则大多互相抵消。测试成绩再高，也保证不了网络不被刻意制作的图像欺骗。",
      },
    },
    {
      id: "shuffle",
      title: { en: "It has no idea of “next to”", zh: "它不知道什么叫“相邻”" },
      experiment: `${sample}&hidden=128&${training("card-data", "panel-inside")}`,
      text: {
        en: "Now we shuffle the pixels, in the same way in every image, until no person could read [them](#card-data).",
        zh: "现在把像素的位置打乱，每张图都按同一种方式打乱，直到谁也认不出[它们](#card-data)。",
      },
      question: {
        ask: { en: "How will a new network do on those?", zh: "用这样的图从头训练，成绩会怎样？" },
        choices: [
          { en: "No better than guessing", zh: "和瞎猜差不多" },
          { en: "Clearly worse", zh: "明显变差" },
          { en: "Just as well", zh: "和原来一样好" },
        ],
        answer: 2,
      },
      task: {
        en: "[Train](#train), and note the test accuracy. Then [shuffle the pixels](#permute), and train again.",
        zh: "先[训练](#train)，记下测试准确率。然后[打乱像素](#permute)，重新训练。",
      },
      controls: ["permute"],
      why: {
        en: "About 92% both times. To a perceptron an image is a list, and a sum does not depend on the order of its terms. **Convolutional networks** are built to know which pixels are neighbours, and that is why they do better on images.",
        zh: "两次都在 92% 左右。对多层感知机来说，图像只是一串数，而求和与各项的顺序无关。**卷积神经网络 (convolutional network)** 在结构上就知道哪些像素彼此相邻，所以更擅长处理图像。",
      },
    },
  ],
};
