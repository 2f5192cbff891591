/** Every question that the page can ask. A component asks one with `useQuery(name, parameters)`. */

import * as autoencoder from "./autoencoder";
import { points, thumbnails } from "./data";
import * as digits from "./digits";
import * as drawings from "./drawings";
import { blueprint, extraDigits, model, predictions } from "./exports";
import { figures } from "./figures";
import { history } from "./history";
import * as inspect from "./inspect";
import * as landscape from "./landscape";
import type { Query } from "./query";
import { examples, field, metrics, pieces, rowsInCell } from "./results";
import { baseline, columnRanges, importance, outputsFor } from "./table";

export const QUERIES = {
  points,
  thumbnails,

  field,
  pieces,
  metrics,
  rowsInCell,
  examples,
  figures,

  history,

  ...inspect,
  ...landscape,
  blueprint,
  model,
  predictions,
  extraDigits,
  baseline,
  importance,
  columnRanges,
  outputsFor,

  ...digits,
  ...drawings,
  ...autoencoder,
};

export type QueryName = keyof typeof QUERIES;
export type ParametersOf<Name extends QueryName> = Parameters<(typeof QUERIES)[Name]["answer"]>[1];
export type ResultOf<Name extends QueryName> =
  (typeof QUERIES)[Name] extends Query<never, infer Result> ? Result : never;
