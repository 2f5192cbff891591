// If this fails, the bits of a replay have changed. Raise ENGINE in experiment/work.ts, and then
// renew the fingerprints: npx vitest run golden -u
import { expect, test } from "vitest";
import { ENGINE } from "../../web/src/experiment/work";
import { play } from "./engine";
import { EXACTING_LINKS } from "./exacting-links";

test("this engine replays to its golden fingerprints", async () => {
  const golden = { engine: ENGINE };
  for (const [name, link] of Object.entries(EXACTING_LINKS)) {
    const session = await play(link);
    golden[name] = session.fingerprint;
    session.close();
  }
  const text = `${JSON.stringify(golden, null, 2)}\n`;
  await expect(text).toMatchFileSnapshot("../fixtures/golden-fingerprints.json");
});
