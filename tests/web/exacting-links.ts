// Links that use every source of chance and every kind of change, for tests of exact replay.
import { readLink, writeLink } from "../../web/src/experiment/link";

const clicked = Array.from({ length: 30 }, (_, i) => ({
  kind: "add",
  x: (i * 1237) % 4096,
  y: (i * i * 389) % 4096,
  label: i % 3,
  step: i < 20 ? 0 : 5 * i,
}));

const edits = [
  { kind: "settings", patch: { lr: 0.03 }, step: 300 },
  { kind: "weight", index: 5, value: -1.25, step: 450 },
  { kind: "erase", index: 2, added: true, step: 500 },
  { kind: "unit", layer: 0, unit: 3, on: false, step: 600 },
];

function withChanges(link, changes) {
  const work = readLink(link);
  return writeLink({ ...work, experiment: { ...work.experiment, changes } });
}

export const EXACTING_LINKS = {
  points: withChanges("#data=spiral&hidden=12,7&dropout=0.2&epoch=100", [...clicked, ...edits]),
  digits:
    "#data=mnist&subset=2000&testSubset=500&hidden=48,20&affine=0.5&elastic=0.5&thickness=0.5&generated=200&dropout=0.1&epoch=2",
  playground: "#data=pg-gauss&pgSeed=0.29600&noise=0.3&features=x,y,sinx&optimizer=sgd&epoch=30",
  normalised:
    "#data=spiral&count=900&hidden=9,6,7&activation=mish,relu,tanh&norm=batch,layer,batch&batch=300&dropout=0.1&epoch=20",
  wide: "#data=hills&hidden=70,70&skip=true&activation=gelu,sine&optimizer=adamw&schedule=cosine&clip=1&penalty=l1&epoch=20",
};
