import { defineConfig } from "vitest/config";
import usual from "./vitest.config.js";

export default defineConfig({ test: { ...usual.test, include: ["grader/**/*.long.ts"], testTimeout: 1_800_000 } });
