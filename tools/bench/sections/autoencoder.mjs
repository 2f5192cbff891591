// The autoencoder's preset, from a link to its finished map.
import { atMost } from "../figures.mjs";

/** @type {import("../figures.mjs").Section} */
export async function* autoencoder({ address, browser }) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  const start = performance.now();
  await page.goto(`${address}#preset=autoencoder&epoch=8`);
  await page.getByTestId("epoch").getByText("8", { exact: true }).waitFor({ timeout: 120_000 });
  await page.getByTestId("fingerprint").waitFor();
  const seconds = (performance.now() - start) / 1000;
  await page.close();
  yield {
    What: "The preset `autoencoder`, from its link to its last epoch",
    Measured: atMost(seconds, " s", 20),
  };
}
