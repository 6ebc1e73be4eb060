// Vitest runs this before each test file.
import { afterAll } from "vitest";
import { tuneForBatches } from "../../hosts/node/tuning.ts";
import "./share-languages.ts";
import { tidyUp } from "./tidy.ts";

tuneForBatches();
afterAll(tidyUp);
