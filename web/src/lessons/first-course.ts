/** The goals of the course as it was first released, by lesson and step. Hand-ins to them still count. */

import type { Terms } from "./format";

export const FIRST_COURSE: Record<string, Record<string, Terms> | undefined> = {
  neuron: {
    1: {
      experiment: "data=rows&rows=1,2,3&hidden=&weights=0.2,0.8,-0.5,2",
      controls: ["edits"],
      goal: { conditions: [{ figure: "output", atLeast: 5.3, atMost: 5.3 }], epochs: 0 },
    },
    2: {
      experiment: "data=gauss&hidden=&weights=1,-1,0",
      controls: ["edits"],
      goal: { conditions: [{ figure: "trainAccuracy", atLeast: 0.98 }], epochs: 0 },
    },
    3: {
      experiment: "data=gauss&hidden=&weights=1,1,2",
      controls: ["edits"],
      goal: { conditions: [{ figure: "trainAccuracy", atLeast: 0.98 }], epochs: 0 },
    },
  },
  layer: {
    2: {
      experiment:
        "data=rows&rows=1,2,3,2.5&outputs=3&hidden=&weights=0.2,0.5,-0.26,0.8,-0.91,-0.27,-0.5,0.26,0.17,1,-0.5,0.87,2,3,0.5",
      controls: ["edits"],
      goal: { conditions: [{ figure: "output", atLeast: 5, atMost: 5 }], epochs: 0 },
    },
    4: {
      experiment: "hidden=2",
      controls: ["hidden"],
      goal: { conditions: [{ figure: "parameters", atLeast: 25, atMost: 25 }], epochs: 0 },
    },
  },
  xor: {
    2: {
      experiment: "data=xor&activation=linear",
      controls: ["activation"],
      goal: { conditions: [{ figure: "testAccuracy", atLeast: 0.95 }], epochs: 200 },
    },
    3: {
      experiment: "data=xor&hidden=2&activation=relu",
      controls: ["hidden", "seed"],
      goal: {
        conditions: [
          { figure: "testAccuracy", atLeast: 0.95 },
          { figure: "units", atMost: 4 },
        ],
        epochs: 300,
      },
    },
    4: {
      experiment: "data=xor&hidden=",
      controls: ["features"],
      goal: { conditions: [{ figure: "testAccuracy", atLeast: 0.95 }], epochs: 200 },
    },
  },
  descent: {
    1: {
      experiment:
        "data=rows&task=regression&rows=-1,-1;1,3&hidden=&weights=0,0&optimizer=sgd&batch=full",
      controls: ["edits"],
      goal: { conditions: [{ figure: "trainLoss", atMost: 0.01 }], epochs: 0 },
    },
    2: {
      experiment:
        "data=rows&task=regression&rows=-1,-1;1,3&hidden=&weights=0,0&optimizer=sgd&batch=full",
      goal: { conditions: [{ figure: "trainLoss", atMost: 0.01 }], epochs: 40 },
    },
    3: {
      experiment:
        "data=rows&task=regression&rows=-1,-1;1,3&hidden=&weights=0,0&optimizer=sgd&lr=0.01&batch=full",
      controls: ["lr"],
      goal: { conditions: [{ figure: "trainLoss", atMost: 0.01 }], epochs: 10 },
    },
    4: {
      experiment: "optimizer=sgd&lr=0.0001",
      controls: ["lr"],
      goal: { conditions: [{ figure: "testAccuracy", atLeast: 0.95 }], epochs: 200 },
    },
  },
  backpropagation: {
    4: {
      experiment:
        "data=rows&task=regression&rows=2,2&hidden=1&activation=relu&weights=1.5,0,2,0&optimizer=sgd&lr=0.01&batch=full",
      controls: ["edits"],
      goal: { conditions: [{ figure: "trainLoss", atLeast: 8.15, atMost: 8.17 }], epochs: 0 },
    },
  },
  moons: {
    2: {
      experiment:
        "noise=0.2&scaling=range&scaleOn=all&hidden=4&activation=relu&output=sigmoid&optimizer=sgd&batch=full",
      controls: ["batch"],
      goal: { conditions: [{ figure: "testAccuracy", atLeast: 0.8 }], epochs: 5 },
    },
    3: {
      experiment:
        "noise=0.2&scaling=range&scaleOn=all&hidden=4&activation=relu&output=sigmoid&seed=4&optimizer=sgd",
      controls: ["seed"],
      goal: { conditions: [{ figure: "testAccuracy", atLeast: 0.95 }], epochs: 1000 },
    },
    4: {
      experiment:
        "noise=0.2&scaling=range&scaleOn=all&hidden=4&activation=relu&output=sigmoid&seed=2&optimizer=sgd",
      controls: ["hidden"],
      goal: { conditions: [{ figure: "testAccuracy", atLeast: 0.95 }], epochs: 1000 },
    },
  },
  curve: {
    2: {
      experiment: "data=sine&noise=0.05&hidden=1&activation=relu",
      controls: ["hidden", "seed"],
      goal: {
        conditions: [
          { figure: "testRmse", atMost: 0.1 },
          { figure: "units", atMost: 6 },
        ],
        epochs: 1000,
      },
    },
    4: {
      experiment:
        "data=wave&split=fresh&scaling=none&hidden=10&activation=relu&init=uniform&optimizer=sgd&batch=full",
      controls: ["scaling", "activation", "optimizer", "lr"],
      goal: { conditions: [{ figure: "testRmse", atMost: 0.12 }], epochs: 1000 },
    },
  },
  depth: {
    1: {
      experiment: "data=circle&hidden=4&init=zeros&optimizer=sgd",
      controls: ["init"],
      goal: { conditions: [{ figure: "testAccuracy", atLeast: 0.95 }], epochs: 150 },
    },
    2: {
      experiment:
        "data=circle&hidden=16,16,16,16,16,16,16,16&activation=relu&init=normal&optimizer=sgd",
      controls: ["init"],
      goal: { conditions: [{ figure: "testAccuracy", atLeast: 0.95 }], epochs: 100 },
    },
    3: {
      experiment: "data=circle&hidden=8,8,8,8,8,8,8,8&activation=sigmoid&optimizer=sgd",
      controls: ["activation"],
      goal: { conditions: [{ figure: "testAccuracy", atLeast: 0.95 }], epochs: 100 },
    },
    4: {
      experiment: "data=circle&hidden=8,8,8,8,8,8,8,8&activation=sigmoid&optimizer=sgd",
      controls: ["skip"],
      goal: { conditions: [{ figure: "testAccuracy", atLeast: 0.95 }], epochs: 400 },
    },
  },
  overfitting: {
    2: {
      experiment: "count=300&noise=0.3&test=90&hidden=32,32&activation=relu",
      goal: { conditions: [{ figure: "testLoss", atMost: 0.4 }], epochs: 300 },
    },
    3: {
      experiment:
        "count=300&noise=0.3&test=90&hidden=32,32&activation=relu&penalty=l2&lambda=0.0001",
      controls: ["lambda"],
      goal: {
        conditions: [
          { figure: "testLoss", atMost: 0.4 },
          { figure: "epoch", atLeast: 1000 },
        ],
        epochs: 1000,
      },
    },
    4: {
      experiment: "count=3000&noise=0.3&test=50&subset=30&hidden=32,32&activation=relu",
      controls: ["subset"],
      goal: { conditions: [{ figure: "testAccuracy", atLeast: 0.89 }], epochs: 50 },
    },
  },
  confusion: {
    2: {
      experiment: "data=gauss&classes=3&count=1000&noise=0.2&hidden=1",
      controls: ["hidden"],
      goal: { conditions: [{ figure: "lowestRecall", atLeast: 0.9 }], epochs: 100 },
    },
  },
  digits: {
    2: {
      experiment: "data=mnist&subset=10000&testSubset=2000&hidden=",
      controls: ["hidden"],
      goal: { conditions: [{ figure: "testAccuracy", atLeast: 0.91 }], epochs: 5 },
    },
    4: {
      experiment: "data=mnist&subset=1000&testSubset=2000&hidden=64&lr=0.003",
      controls: ["affine", "elastic"],
      goal: { conditions: [{ figure: "testAccuracy", atLeast: 0.89 }], epochs: 30 },
    },
  },
  debugging: {
    1: {
      experiment: "data=sine&activation=relu&optimizer=sgd&lr=3",
      controls: ["hidden", "lr", "batch"],
      goal: { conditions: [{ figure: "testRmse", atMost: 0.2 }], epochs: 300 },
    },
    2: {
      experiment: "data=circle&activation=relu&bias=-3",
      controls: ["bias", "lr", "batch"],
      goal: { conditions: [{ figure: "testAccuracy", atLeast: 0.95 }], epochs: 200 },
    },
    3: {
      experiment: "data=spiral&hidden=16,16&activation=relu&penalty=l2&lambda=0.3",
      controls: ["hidden", "batch", "lambda"],
      goal: { conditions: [{ figure: "testAccuracy", atLeast: 0.95 }], epochs: 300 },
    },
  },
};
