// Seeded mixes of data, networks and training, from the sensible to the hopeless.
import seedrandom from "seedrandom";

const DATA = [
  "data=moons",
  "data=moons&noise=0.25",
  "data=moons&count=100",
  "data=circle",
  "data=circle&features=x2,y2",
  "data=circle&scaling=none",
  "data=xor",
  "data=xor&count=100&scaling=standard",
  "data=gauss",
  "data=gauss&classes=5",
  "data=spiral",
  "data=spiral&classes=3",
  "data=rings",
  "data=checker",
  "data=plane",
  "data=hills",
  "data=sine",
  "data=parabola",
  "data=wave",
  "data=zigzag",
];
const HIDDEN = ["", "3", "4", "8", "16", "4,4", "8,8", "8,8", "16,16", "8,8,8", "8,8,8,8,8,8"];
const ACTIVATIONS = ["relu", "relu", "tanh", "tanh", "sigmoid", "leaky", "gelu", "sine"];
const RATES = {
  sgd: [0.01, 0.03, 0.1, 0.3, 1],
  momentum: [0.003, 0.01, 0.03, 0.1],
  rmsprop: [0.001, 0.003, 0.01],
  adam: [0.001, 0.003, 0.01, 0.03, 0.1],
  adamw: [0.003, 0.01, 0.03],
};
const EXTRAS = [
  ...["", "", "", "", "&penalty=l2&lambda=0.0001", "&penalty=l1&lambda=0.0001", "&clip=1"],
  ...["&schedule=cosine", "&schedule=step", "&init=normal", "&init=centered", "&dropout=0.1"],
];

export function variedLinks(seed, count) {
  const random = seedrandom(seed);
  const oneOf = (options) => options[Math.floor(random() * options.length)];
  return Array.from({ length: count }, () => {
    const [hidden, optimizer] = [oneOf(HIDDEN), oneOf(Object.keys(RATES))];
    return (
      `#${oneOf(DATA)}&hidden=${hidden}&activation=${oneOf(ACTIVATIONS)}&optimizer=${optimizer}` +
      `&lr=${oneOf(RATES[optimizer])}&batch=${oneOf([4, 10, 32, 32, "full"])}` +
      `&stop=${oneOf([100, 300, 1000])}&seed=${Math.floor(random() * 1000)}` +
      `&dataSeed=${Math.floor(random() * 1000)}${hidden ? oneOf(EXTRAS) : ""}`
    );
  });
}

export const trainsWell = ({ train, test }) =>
  [train, test].every((score) => (score.accuracy ?? score.r2) >= 0.9);
