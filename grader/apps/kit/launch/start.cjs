#!/usr/bin/env node
// A kit's entry. It keeps to syntax that any Node can read, so that one that is too old gets a sentence.
var OLDEST_NODE = 20;

function stop(message) {
  console.error(message);
  process.exit(2);
}

if (parseInt(process.versions.node, 10) < OLDEST_NODE) {
  stop(
    "This kit needs Node " + OLDEST_NODE + " or later and this computer has Node " + process.versions.node +
      ": install the LTS version from https://nodejs.org, then open a new terminal."
  );
}

try {
  var bundles = require("./bundles.cjs");
  bundles.load("main");
  bundles.saveCaches();
} catch (error) {
  if (error.code !== "ENOENT" && error.code !== "MODULE_NOT_FOUND") throw error;
  stop("Some of the kit's files are missing: unzip the whole kit into a new folder, and copy your own file into it.");
}
