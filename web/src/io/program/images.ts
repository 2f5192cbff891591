/** How a program gets its digits: from IDX files beside it. */

import { range } from "d3-array";
import { SPLITS, type Split } from "../../engine/evaluation";
import type { Settings } from "../../experiment/settings";
import { programText } from "../../i18n/program";
import { idxName, ownPrefix } from "../idx-files";
import type { Plan } from "./plan";
import { abridged, block, def, indent, lines, list, type Piece, text } from "./python";

/** MNIST's rows in each split, as cpp/data/splits.cpp gives them, known before it is downloaded. */
export function mnistRows({ subset, testSubset, validation: percent }: Settings): Plan["rows"] {
  const count = Math.min(subset || 60_000, 60_000);
  const train = count - Math.min(Math.ceil((count * percent) / 100), count - 1);
  return {
    train: Int32Array.from(range(train)),
    validation: Int32Array.from(range(train, count)),
    test: Int32Array.from(range(Math.min(testSubset || 10_000, 10_000))),
  };
}

export function loadImages(rest: Piece): Piece {
  const words = programText();
  const gather = (read: string) => `np.concatenate([${read}[rows] for name, rows in split])`;
  return [
    def(
      "read_idx(name)",
      words.readIdx,
      block(
        "for folder in Path(), Path(sys.argv[0]).parent",
        block(
          'for path in filter(Path.is_file, [folder / name, folder / f"{name}.gz"])',
          "data = path.read_bytes()",
          'data = gzip.decompress(data) if path.suffix == ".gz" else data',
          "values = np.frombuffer(data, np.uint8, offset=4 + 4 * data[3])",
          "return values if data[3] == 1 else values.reshape(-1, 784)",
        ),
      ),
      `sys.exit(f${text(words.noIdx)})`,
    ),
    def(
      "load(split)",
      false,
      `x = ${gather(`read_idx(f"${idxName("{name}", "images")}")`)}`,
      `y = ${gather(`read_idx(f"${idxName("{name}", "labels")}")`)}`,
      rest,
    ),
  ];
}

const NUMBERS_IN_A_LINE = 12;

export function imageRows({ settings, rows }: Plan, limit: number): string {
  const own = ownPrefix(settings);
  const inMnist = (split: Split) => {
    const [first, count] = [rows[split][0], rows[split].length];
    const main = `("${split === "test" ? "t10k" : "train"}", slice(${first}, ${first + count}))`;
    return list(own && split === "train" ? [main, `("${own}", slice(None))`] : [main]);
  };
  const inOwnFiles = (split: Split) => {
    const line = (i: number) =>
      `${rows[split].subarray(i * NUMBERS_IN_A_LINE, (i + 1) * NUMBERS_IN_A_LINE).join(", ")},`;
    const count = Math.ceil(rows[split].length / NUMBERS_IN_A_LINE);
    return `[("${own}", [\n${indent(abridged(count, limit, line))}\n])]`;
  };
  const partsOf = settings.data === "mnist" ? inMnist : inOwnFiles;
  return lines(
    `# ${programText().imageRows}`,
    SPLITS.map((split) => rows[split].length > 0 && `${split.toUpperCase()} = ${partsOf(split)}`),
  );
}
