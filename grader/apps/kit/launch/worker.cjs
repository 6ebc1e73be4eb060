// Stands in for the engine's worker in a kit.
const { once } = require("node:events");
const { parentPort } = require("node:worker_threads");
const bundles = require("./bundles.cjs");

// A check of the visible cases is over before V8's optimising compilers pay off, and Node waits for them as it exits.
// Where marks are given, the engine runs just as it does for `dozen grade`.
const FOR_SHORT_RUNS = "--no-opt --no-wasm-dynamic-tiering --no-wasm-tier-up --no-incremental-marking";
once(parentPort, "message").then(([start]) => {
  if (!start.suite.staff) require("node:v8").setFlagsFromString(FOR_SHORT_RUNS);
  // Only now, since V8 refuses a cache that was saved under other flags.
  bundles.load("worker");
  parentPort.emit("message", start);
});

// A worker may be stopped the moment that it has answered, so its caches are saved first.
let sourceLength = 0;
parentPort.on("message", ({ files = {} }) => (sourceLength = Object.values(files).join("").length));
const answer = parentPort.postMessage.bind(parentPort);
parentPort.postMessage = (reply) => {
  bundles.renewCachesFor(sourceLength);
  bundles.saveCaches();
  answer(reply);
};
