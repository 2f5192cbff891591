// An exception that leaves the module skips the clean-up of the call that threw it.
import { expect, test } from "vitest";
import { guarded } from "../../web/src/engine/module";
import { codeOf } from "../../web/src/i18n/problems";
import { engine, play } from "./engine";

const { core } = engine;

function refusalOf(call) {
  try {
    guarded(core, call);
  } catch (error) {
    return codeOf(error);
  }
}

test("a refusal leaves the module's stack where it was", async () => {
  const session = await play("#data=xor&epoch=1");
  const spec = session.makeSpec();
  spec.network.parameters = new Float32Array(3);
  const before = core.stackSave();
  expect(refusalOf(() => new core.Run(spec))).toBe("weight-count");
  expect(core.stackSave()).toBe(before);
  session.close();
});

test("refused arguments are freed: more of them pass than the module's gigabyte could hold", () => {
  const images = new Uint8Array(60_000_000);
  for (let i = 0; i < 20; i++) {
    expect(refusalOf(() => core.readIdx(images, images.subarray(0, 20)))).toBe("idx-not-idx");
  }
});

test("so are the rows of a refused experiment, and the weights of a refused file", async () => {
  const session = await play("#data=rows&rows=1,2,0;3,4,1&task=classification&epoch=0");
  const spec = session.makeSpec();
  spec.data.rows.values = new Float32Array(15_000_000);
  for (let i = 0; i < 20; i++) expect(refusalOf(() => new core.Run(spec))).toBe("bad-shape");
  const state = { ...session.save(), parameters: spec.data.rows.values };
  for (let i = 0; i < 20; i++)
    expect(refusalOf(() => session.run.load(state))).toBe("weight-count");
  session.close();
});
