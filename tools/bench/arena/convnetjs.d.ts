/** The parts of ConvNetJS that the benchmark uses. */
declare module "convnetjs" {
  export class Vol {
    constructor(values: number[]);
    w: Float64Array;
  }
  export class Net {
    layers: { filters?: Vol[]; biases: Vol }[];
    makeLayers(definitions: object[]): void;
    forward(input: Vol): Vol;
  }
  export class Trainer {
    constructor(net: Net, options: object);
    train(input: Vol, target: number | number[]): void;
  }
}
