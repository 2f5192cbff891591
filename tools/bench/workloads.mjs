// The experiments that the benchmark times, as links.

const DIGITS = "#data=mnist&activation=relu";
export const MNIST = `${DIGITS}&hidden=128&optimizer=sgd&lr=0.1&batch=32`;
const MNIST_ADAM = `${DIGITS}&optimizer=adam&lr=0.001&batch=128`;

/** TensorFlow Playground's problem: 250 points, a tanh output, squared error and SGD in tens. */
export const POINTS =
  "#data=circle&count=250&test=0&scaling=none&activation=tanh&output=tanh&optimizer=sgd&lr=0.03&batch=10";

/** @type {(link: string, changes: string) => string} */
export const withSettings = (link, changes) => {
  const pairs = new Map([...new URLSearchParams(link.slice(1)), ...new URLSearchParams(changes)]);
  return `#${[...pairs].map((pair) => pair.join("=")).join("&")}`;
};

export const SMALL = [
  { id: "tiny", name: "2-4-4-1", link: `${POINTS}&hidden=4,4`, target: 20 },
  { id: "deep", name: "six layers of 8", link: `${POINTS}&hidden=8,8,8,8,8,8`, target: 20 },
  { id: "wide", name: "three layers of 64", link: `${POINTS}&hidden=64,64,64`, target: 20 },
];

/** @type {{ id: string, name: string, link: string, site?: string, target: number }[]} */
export const TRAINING = [
  { id: "sgd", name: "MNIST, 784-128-10, SGD, batch 32", link: MNIST, target: 12 },
  {
    id: "adam",
    name: "MNIST, 784-128-10, Adam, batch 128",
    link: `${MNIST_ADAM}&hidden=128`,
    target: 10,
  },
  {
    id: "large",
    name: "MNIST, 784-512-256-10, Adam, batch 128",
    link: `${MNIST_ADAM}&hidden=512,256`,
    target: 6,
  },
  {
    id: "fashion",
    name: "Fashion-MNIST, 784-128-10, SGD, batch 32",
    link: MNIST,
    site: "/fashion/",
    target: 4,
  },
  ...SMALL.map((each) => ({ ...each, name: `250 points, ${each.name}` })),
];
