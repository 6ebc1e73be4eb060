import { Console } from "node:console";
import { Writable } from "node:stream";
import { fileURLToPath } from "node:url";
import { parentPort } from "node:worker_threads";
import { readAsset } from "../../../hosts/node/assets.ts";
import { answerCalls } from "../runtime/answer-calls.ts";
import type { FromWorker } from "../runtime/protocol.ts";

const send = (message: FromWorker): void => parentPort!.postMessage(message);

// A worker's own standard output lags behind its answers, and is lost if it is stopped.
const printed = new Writable({
  write(chunk: Buffer, _encoding, done) {
    send({ kind: "printed", text: chunk.toString() });
    done();
  },
});

/** This runs from play/terminal/, in dist/ or in a kit's engine. */
const asset = (name: string): Promise<Uint8Array> => readAsset(name, fileURLToPath(new URL("../..", import.meta.url)));

parentPort!.on("message", answerCalls(send, new Console({ stdout: printed, ignoreErrors: false }), { asset }));
