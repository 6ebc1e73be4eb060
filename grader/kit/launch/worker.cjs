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
