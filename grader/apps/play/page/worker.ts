import { browserHost } from "../../../hosts/browser/host.ts";
import { answerCalls } from "../runtime/answer-calls.ts";

const answer = answerCalls(
  (message) => postMessage(message),
  console,
  browserHost(new URL("assets/", import.meta.url)),
);
addEventListener("message", (event) => answer(event.data));
