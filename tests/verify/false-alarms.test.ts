import { expect, test } from "vitest";
import { report } from "../web/engine";
import { trainsWell, variedLinks } from "./varied-runs";

// The thresholds in cpp/inspect/diagnosis.cpp were set on the runs of the seed "calibration".
test("at most 2% of varied runs that train well raise a finding", async () => {
  const alarms = [];
  let healthy = 0;
  for (const link of variedLinks("unseen", 250)) {
    const result = await report(link);
    if (!trainsWell(result)) continue;
    healthy++;
    if (result.findings.length > 0) alarms.push(`${link} ${result.findings}`);
  }
  console.info(`${alarms.length} of ${healthy} runs that train well raise a finding`, alarms);
  expect(healthy).toBeGreaterThanOrEqual(100);
  expect(alarms.length / healthy).toBeLessThanOrEqual(0.02);
});
