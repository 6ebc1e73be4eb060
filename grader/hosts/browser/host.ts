import type { Host, WorkerListener, WorkerPort } from "../../core/ports.ts";

/** `base` is the address of the folder that holds the assets and the entries. */
export function browserHost(base: string | URL): Host {
  return {
    async asset(name) {
      const response = await fetch(new URL(name, base));
      if (!response.ok) throw new Error(`${name} could not be loaded (${response.status}).`);
      return new Uint8Array(await response.arrayBuffer());
    },
    spawn: (entry, listener) => spawnAt(new URL(entry, base), listener, { type: "module" }),
  };
}

export function spawnAt<Sent, Received>(
  address: string | URL,
  { onMessage, onDeath }: WorkerListener<Received>,
  options?: WorkerOptions,
): WorkerPort<Sent> {
  const worker = new Worker(address, options);
  worker.addEventListener("message", ({ data }) => onMessage(data));
  worker.addEventListener("error", ({ message = "" }) => onDeath({ kind: "error", message }));
  return { send: (message) => worker.postMessage(message), stop: async () => worker.terminate() };
}
