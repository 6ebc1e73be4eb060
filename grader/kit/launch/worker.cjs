// Stands in for the engine's worker in a kit.
const { parentPort } = require("node:worker_threads");
const bundles = require("./bundles.cjs");

// A worker may be stopped the moment that it has answered, so its caches are saved first.
const answer = parentPort.postMessage.bind(parentPort);
parentPort.postMessage = (reply) => {
  bundles.saveCaches();
  answer(reply);
};

bundles.load("worker");

// One check is over before V8's optimising compilers pay off, and they would take as long again. Code in the sandbox
// that runs for long is still optimised. A cache made under other flags is refused, so a run that makes one does without.
if (bundles.allCached()) require("node:v8").setFlagsFromString("--no-opt --wasm-tiering-budget=200000000");
