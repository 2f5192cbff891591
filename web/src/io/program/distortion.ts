/** cpp/data/digits/distortion.cpp in NumPy, with the same random numbers and the same rounding. */

import type { Settings } from "../../experiment/settings";
import { programText } from "../../i18n/program";
import { block, def, noted, type Piece } from "./python";

export function distortionConstants({ affine, elastic, thickness }: Settings): string {
  const constants = `AFFINE, ELASTIC, THICKNESS = np.float32([${affine}, ${elastic}, ${thickness}])`;
  return noted(constants, programText().distortion.strengths);
}

export function distortion({ mirror }: Settings): Piece {
  const text = programText().distortion;
  return [
    def(
      "change_thickness(sheets, change)",
      text.thickness,
      "around = [np.roll(sheets, by, axis) for by in (-1, 0, 1) for axis in (1, 2)]",
      "room = np.max(around, axis=0) - sheets",
      "room[:, :2] = room[:, -2:] = 0",
      "amount = room * np.int32(256 * abs(change)) // 256",
      "return np.where(change > 0, sheets + amount, np.maximum(sheets - amount, 0))",
    ),
    def(
      "random_warp(noise)",
      text.warp,
      "most = np.float32([0.36, 0.36, 0.24, 0.24, 2, 2])",
      "moves = (AFFINE * most * noise[:, :6]).T[..., None, None]",
      "turn, slant, stretch_x, stretch_y, shift_x, shift_y = moves",
      "bend = ELASTIC * np.float32(3.2) * noise[:, 6:56].reshape(-1, 5, 5, 2)",
      "knots = np.float32([-14, -7, 0, 7, 14])",
      "y = knots[:, None] * (1 + stretch_y)",
      "x = knots * (1 + stretch_x) + slant * y",
      "from_x = 16 + shift_x + np.cos(turn) * x - np.sin(turn) * y + bend[..., 0]",
      "from_y = 16 + shift_y + np.sin(turn) * x + np.cos(turn) * y + bend[..., 1]",
      "return from_x, from_y",
    ),
    def(
      "interpolate(mesh)",
      text.interpolate,
      "knot, offset = np.divmod(np.arange(28, dtype=np.int32), 7)",
      "mesh = 256 * mesh",
      block(
        `for _ in range(2)`,
        "start = np.int32(mesh[..., knot])",
        "step = np.int32((mesh[..., knot + 1] - start) / 7)",
        "mesh = (start + offset * step).swapaxes(1, 2)",
      ),
      "return mesh",
    ),
    def(
      "distort(images, rng)",
      text.distort,
      "draws = rng.randint(2**32, size=(len(images), 15), dtype=np.uint32)",
      'noise = (np.float32(draws.astype("<u4").view(np.uint8)) - 127.5) / 128',
      "sheets = np.pad(np.int32(images).reshape(-1, 28, 28), [(0, 0), (2, 2), (2, 2)])",
      "sheets = change_thickness(sheets, THICKNESS * noise[:, 0, None, None])",
      "x, y = map(interpolate, random_warp(noise[:, 1:]))",
      "each = np.arange(len(images))[:, None, None]",
      "left, top = np.clip(x // 256, 0, 30), np.clip(y // 256, 0, 30)",
      "blend = lambda first, second, place: first + (second - first) * (place % 256) // 256",
      "upper = blend(sheets[each, top, left], sheets[each, top, left + 1], x)",
      "lower = blend(sheets[each, top + 1, left], sheets[each, top + 1, left + 1], x)",
      mirror
        ? [
            "ink = blend(upper, lower, y)",
            "ink = np.where(noise[:, 57, None, None] > 0, ink[..., ::-1], ink).reshape(-1, 784)",
          ]
        : "ink = blend(upper, lower, y).reshape(-1, 784)",
      noted("return np.float32(ink * (ink >= 32))", text.faint),
    ),
  ];
}
