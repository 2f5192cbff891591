/** Many runs side by side, each as a small picture of what it learnt. */

import "./wall.css";
import { Fragment } from "preact";
import { useMemo } from "preact/hooks";
import type { Miniature } from "../engine/miniature";
import { drawMiniature } from "../plots/miniature";
import { Canvas } from "./canvas";

export interface Tile {
  key: string;
  /** Without one the tile keeps its place, empty. */
  miniature?: Miniature;
  /** Written under the picture. */
  caption: string;
  /** What it shows, or what a click does, in words. */
  label: string;
  onOpen?(): void;
}

function WallTile({ miniature, caption, label, onOpen }: Tile) {
  // A canvas draws whenever it renders, and a wall renders for each run that arrives.
  const picture = useMemo(
    () => miniature && <Canvas draw={(sheet) => drawMiniature(sheet, miniature)} />,
    [miniature],
  );
  const contents = (
    <>
      <span class="stage">{picture}</span>
      <small>{caption}</small>
    </>
  );
  return onOpen ? (
    <button type="button" class="wall-tile" title={label} aria-label={label} onClick={onOpen}>
      {contents}
    </button>
  ) : (
    <div class="wall-tile" role="img" title={label} aria-label={label}>
      {contents}
    </div>
  );
}

interface Props {
  tiles: Tile[];
  /** Makes it a table, with the tiles given row by row. Otherwise they fill whatever width there is. */
  heads?: { corner: string; columns: string[]; rows: string[] };
  /** Its name in the list of figures to export. */
  figure?: string;
}

export function Wall({ tiles, heads, figure }: Props) {
  const count = heads?.columns.length ?? 0;
  return (
    <div class={heads ? "wall headed" : "wall"} style={{ "--columns": count }} data-figure={figure}>
      {heads && <small class="wall-row">{heads.corner}</small>}
      {heads?.columns.map((head, column) => (
        <b key={column}>{head}</b>
      ))}
      {tiles.map((tile, at) => (
        <Fragment key={tile.key}>
          {heads && at % count === 0 && <small class="wall-row">{heads.rows[at / count]}</small>}
          <WallTile {...tile} />
        </Fragment>
      ))}
    </div>
  );
}
