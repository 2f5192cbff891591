/** Questions about the inside of the network. Everything exported here is a query. */

import type { Activation } from "../../experiment/activations";
import type { Address, Focus, Grid, SpaceView } from "../core/core.mjs";
import { generatedDigit, imageOf } from "../digits/reading";
import { shuffled } from "../pixel-order";
import type { Session } from "../session";
import { FOLLOWS_HISTORY, IGNORES_WEIGHTS, query, resting } from "./query";

/** The most inputs and units of one layer that the diagram gets the weights of. */
const MAPPED_UNITS = 64;

/** The multiply-adds that all the tiles may take, so that a huge network gets coarser ones. */
const TILE_WORK = 1e8;

/** Pictures change on every other frame, and figures more slowly. */
const PICTURES = resting(25, 250);
const FIGURES = resting(120, 400);
const SENTENCE = resting(1500, 1500);

export const weights = query(
  ({ core, run, network }, wanted: { withGradients: boolean }) => ({
    maps: core.weightMaps(run, MAPPED_UNITS, wanted.withGradients),
    switches: [...network.widths.slice(2).keys()].map(
      (depth) => network.switches[depth] ?? new Float32Array(),
    ),
  }),
  PICTURES,
);

function fieldsOfUnits({ core, run }: Session, grid: Grid, units: number) {
  const side = Math.max(6, Math.floor(Math.sqrt(TILE_WORK / run.parameterCount())));
  const height = Math.min(grid.height, side);
  const width = height === 1 ? grid.width : Math.min(grid.width, side);
  return { width, height, columns: core.unitFields(run, { ...grid, width, height }, units) };
}

/** For the inputs and each layer, [units × cells]. Without a grid, the first layer's pictures. */
export const tiles = query((session, wanted: { grid?: Grid; units: number }) => {
  if (wanted.grid) return fieldsOfUnits(session, wanted.grid, wanted.units);
  const pictures = session.core.incomingWeights(session.run, wanted.units);
  return { width: 28, height: 28, columns: [new Float32Array(), pictures] };
}, PICTURES);

export const unitField = query((session, wanted: { grid: Grid; column: number; unit: number }) => {
  const { grid, column, unit } = wanted;
  const { width, height, columns } = fieldsOfUnits(session, grid, unit + 1);
  return { width, height, column, unit, values: columns[column]?.slice(unit * width * height) };
});

type Typed = "typed" | "typedTarget";

export const trace = query(
  ({ core, run }, focus: Omit<Focus, Typed> & Record<Typed, readonly number[]>) =>
    core.trace(run, {
      ...focus,
      typed: new Float32Array(focus.typed),
      typedTarget: new Float32Array(focus.typedTarget),
    }),
  FIGURES,
);

/** The inputs of the data's first row, and then each layer's outputs. */
export const firstExample = query(({ core, run, settings }, _: null): Float32Array[] => {
  if (settings.data === "mnist" && core.rowCount(run) === 0) {
    // Until MNIST has come, a generated digit stands in.
    const image = imageOf(core, generatedDigit(core, 5, 1));
    const inputs = shuffled(image, core.encoderOf(run).pixelOrder);
    return [Float32Array.from(inputs, (shade) => shade / 255)];
  }
  const address = { layer: 0, input: 0, unit: 0 };
  const nothingTyped = { typed: new Float32Array(), typedTarget: new Float32Array() };
  const { inputs, layers } = core.trace(run, {
    row: 0,
    position: 0,
    ...nothingTyped,
    address,
    terms: 1,
    window: 1,
  });
  return [inputs, ...layers.map(({ output }) => output)];
}, PICTURES);

export const rowCount = query(({ core, run }, _: null) => core.rowCount(run));

export const update = query(({ core, run }, address: Address) => ({
  ...core.nextUpdate(run, address),
  address,
  step: run.position().step,
}));

export const layers = query(({ core, run }, _: null) => core.layerHealth(run), FIGURES);

/** For each layer, the size of its gradient at each point of the history so far. */
export const gradientHistory = query(
  (session, _: null) => {
    const records = session.history.slice(0, session.recordsSoFar);
    const sizesOf = (layer: number) => new Float32Array(records.map((r) => r.gradientSize[layer]));
    return {
      epochs: new Float64Array(records.map((record) => record.epochs)),
      sizes: Array.from(records[0]?.gradientSize ?? [], (_, layer) => sizesOf(layer)),
    };
  },
  { ...FIGURES, ...FOLLOWS_HISTORY },
);

export const gradientCheck = query(({ core, run }, _: null) => ({
  epoch: run.position().epoch,
  layers: core.checkGradient(run),
}));

export const findings = query(({ core, run }, _: null) => core.diagnose(run), SENTENCE);

export const spaces = query(
  ({ core, run }, views: SpaceView[]) =>
    views.map((view) => ({ view, ...core.hiddenSpace(run, view) })),
  PICTURES,
);

/** An activation's values and slopes at even steps from −reach to reach. */
export const activationGraph = query(
  ({ core }, { name, reach }: { name: Activation; reach: number }) =>
    core.activated(
      name,
      new Float32Array(401).map((_, i) => reach * (i / 200 - 1)),
    ),
  IGNORES_WEIGHTS,
);
