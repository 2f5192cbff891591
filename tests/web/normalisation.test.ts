// Normalisation through links and files. tests/cpp/ compares its numbers with PyTorch's.
import { expect, test } from "vitest";
import { modelOf, packModel, unpackModel } from "../../web/src/engine/digits/model";
import { reportOn, workOf } from "../../web/src/engine/report";
import { Session } from "../../web/src/engine/session";
import { readFile, writeFile } from "../../web/src/experiment/file";
import { readLink } from "../../web/src/experiment/link";
import { DEFAULT_VIEW } from "../../web/src/experiment/view";
import { glassnet } from "./command";
import { engine, play } from "./engine";

async function reportOf(link, epochs) {
  const session = await play(link, epochs);
  const report = reportOn(session, DEFAULT_VIEW);
  session.close();
  return report;
}

test("ten sigmoid layers learn with batch normalisation, and not without", async () => {
  for (const seed of [1, 2, 3]) {
    const link = `#hidden=${Array(10).fill(8)}&activation=sigmoid&optimizer=sgd&seed=${seed}`;
    expect((await reportOf(link, 200)).test.accuracy).toBeLessThan(0.6);
    expect((await reportOf(`${link}&norm=batch`, 200)).test.accuracy).toBeGreaterThan(0.85);
  }
});

test("a saved file keeps the running statistics, and goes on as the run would have", async () => {
  const link = "#norm=batch,layer&dropout=0.1&patience=50";
  const first = await play(link, 3);
  const bytes = writeFile({ ...workOf(first, DEFAULT_VIEW), progress: first.save() });
  const second = await Session.open(engine, readFile(bytes));
  expect(second.run.parameters()).toHaveLength(second.run.parameterCount() + 2 * 8);
  expect(second.run.parameters()).toEqual(first.run.parameters());
  second.playTo({ epoch: 6 });
  expect(second.fingerprint).toBe((await reportOf(link, 6)).fingerprint);
  for (const session of [first, second]) session.close();
});

test("a packed reader keeps its running statistics exactly", async () => {
  const session = await play("#norm=batch", 3);
  const model = modelOf(session.run);
  const { parameters } = unpackModel(engine.core, packModel(engine.core, model));
  expect(parameters.slice(137)).toEqual(model.parameters.slice(-32));
  session.close();
});

test("a Playground run keeps its starting weights under normalisation", async () => {
  const sessions = await Promise.all(
    ["", "&norm=layer"].map((norm) =>
      Session.open(engine, readLink(`#data=pg-gauss&hidden=2${norm}`)),
    ),
  );
  const [plain, normalised] = sessions.map(({ run }) => [...run.parameters()]);
  expect(normalised).toEqual(plain.toSpliced(6, 0, 1, 1, 0, 0));
  for (const session of sessions) session.close();
});

test.for(["batch=1", "subset=1"])("with %s, batch normalisation says what it needs", (keys) => {
  const { status, stderr } = glassnet("run", `#norm=batch&${keys}`);
  expect([status, stderr]).toEqual([2, expect.stringContaining("at least two examples")]);
});
