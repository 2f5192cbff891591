/** The data sets that a link can name, and what the settings table needs to know about each. */

export type Task = "classification" | "regression" | "autoencoder" | "none";

interface DataSet {
  /**
   * Drawn by a C++ generator, placed by hand, typed into the link, read from a file, images, or
   * drawn as TensorFlow Playground draws them.
   */
  origin: "generator" | "hand" | "typed" | "table" | "images" | "playground";
  task: Task;
  dimensions: number;
  count?: number;
  noise?: number;
  /** The default, if the number can be chosen. */
  classes?: number;
}

const pattern = { origin: "generator", task: "classification", dimensions: 2 } as const;
const surface = { ...pattern, task: "regression", noise: 0 } as const;
const curve = { ...surface, dimensions: 1, count: 100, noise: 0.1 } as const;
const images = { origin: "images", task: "classification", dimensions: 784 } as const;
const playground = { ...pattern, origin: "playground", noise: 0 } as const;

const sets = {
  moons: { ...pattern, noise: 0.15 },
  circle: pattern,
  xor: pattern,
  gauss: { ...pattern, classes: 2 },
  spiral: { ...pattern, classes: 2 },
  rings: { ...pattern, classes: 3 },
  checker: { ...pattern, classes: 2, noise: 0 },
  plane: surface,
  hills: surface,
  noise: { ...pattern, count: 100, classes: 2 },
  empty: { ...pattern, origin: "hand" },
  wave: { ...curve, noise: 0.3 },
  sine: curve,
  parabola: curve,
  step: curve,
  zigzag: curve,
  sketch: { ...curve, origin: "hand" },
  mnist: images,
  images,
  rows: { origin: "typed", task: "none", dimensions: 2 },
  table: { ...pattern, origin: "table" },
  "pg-circle": playground,
  "pg-xor": playground,
  "pg-gauss": playground,
  "pg-spiral": playground,
  "pg-plane": { ...playground, task: "regression" },
  "pg-hills": { ...playground, task: "regression" },
} satisfies Record<string, DataSet>;

export type DataName = keyof typeof sets;
export const DATA_SETS: Record<DataName, DataSet> = sets;
export const DATA_NAMES = Object.keys(sets) as DataName[];
