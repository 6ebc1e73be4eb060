import { answerCalls } from "../runtime/answer-calls.ts";

const answer = answerCalls((message) => postMessage(message), console);
addEventListener("message", (event) => answer(event.data));
