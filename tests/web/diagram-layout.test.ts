import { expect, test } from "vitest";
import { layOut } from "../../web/src/app/network/layout";

test.each([0, 20, 40, 300])("in a card %i pixels high, every picture has an area", (height) => {
  const { columns, heatMaps } = layOut([2, 8, 64, 1], { width: 600, height }, [30, 30], 1.4, []);
  const boxes = [...columns.flatMap(({ tiles }) => tiles), ...heatMaps.filter(Boolean)];
  expect(Math.min(...boxes.flatMap(({ width, height }) => [width, height]))).toBeGreaterThan(0);
});
