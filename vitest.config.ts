import { defineConfig } from "vitest/config";

const project = (name: string, testTimeout: number) => ({
  test: { name, include: [`tests/${name}/**/*.test.ts`], testTimeout, hookTimeout: testTimeout },
});

export default defineConfig({
  test: {
    maxWorkers: 2,
    retry: process.env.CI ? 1 : 0,
    projects: [project("web", 60_000), project("verify", 300_000)],
  },
});
