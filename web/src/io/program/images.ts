/** How a program gets its digits: from IDX files beside it. */

import { SPLITS } from "../../engine/evaluation";
import { programText } from "../../i18n/program";
import { type IdxPrefix, idxName } from "../idx-files";
import type { Plan } from "./plan";
import { block, def, lines, list, type Piece, text } from "./python";

export function loadImages(rest: Piece): Piece {
  const words = programText();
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
          "return np.frombuffer(data, np.uint8, offset=4 + 4 * data[3])",
        ),
      ),
      `sys.exit(f${text(words.noIdx)})`,
    ),
    def(
      "load(split)",
      false,
      "prefix, rows = split",
      `x = read_idx(f"${idxName("{prefix}", "images")}").reshape(-1, 784)[rows]`,
      `y = read_idx(f"${idxName("{prefix}", "labels")}")[rows]`,
      rest,
    ),
  ];
}

export function imageRows({ settings, rows }: Plan): string {
  const isMnist = settings.data === "mnist";
  const [train, validation] = [rows.train.length, rows.validation.length];
  const ranges = {
    train: [0, train],
    validation: [train, train + validation],
    test: [0, rows.test.length],
  };
  return lines(
    `# ${programText().imageRows}`,
    SPLITS.map((split) => {
      const prefix: IdxPrefix = !isMnist ? "own" : split === "test" ? "t10k" : "train";
      const chosen = isMnist ? `slice(${ranges[split].join(", ")})` : list([...rows[split]]);
      return rows[split].length > 0 && `${split.toUpperCase()} = "${prefix}", ${chosen}`;
    }),
  );
}
