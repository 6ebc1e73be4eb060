// Two threads that build the same suite tell each other what they work out, and start from opposite ends.
// Neither waits for the other, so one that is slow or gone costs only time.
import { BroadcastChannel, type MessagePort, receiveMessageOnPort } from "node:worker_threads";
import type { Partner } from "./memo.ts";

/** What each of the two is told. */
export interface Pairing {
  channel: string;
  fromTheEnd: boolean;
}

let pairs = 0;

export function newPair(): [Pairing, Pairing] {
  const channel = `suite ${++pairs}`;
  return [
    { channel, fromTheEnd: false },
    { channel, fromTheEnd: true },
  ];
}

export function joinPartner({ channel, fromTheEnd }: Pairing): Partner & Pick<BroadcastChannel, "close"> {
  const port = new BroadcastChannel(channel);
  return {
    fromTheEnd,
    tell: (...entry) => port.postMessage(entry),
    // Node takes a channel here too, though its declarations do not say so.
    hear: () => receiveMessageOnPort(port as unknown as MessagePort)?.message,
    close: () => port.close(),
  };
}
