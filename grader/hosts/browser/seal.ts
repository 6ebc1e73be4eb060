/** The ways from a worker to the network, to what its page has stored, to other tabs, and to a worker that has these. */
const WAYS_OUT = `fetch XMLHttpRequest WebSocket WebSocketStream WebTransport EventSource importScripts indexedDB caches
  navigator BroadcastChannel Worker Notification webkitRequestFileSystem webkitRequestFileSystemSync
  webkitResolveLocalFileSystemURL webkitResolveLocalFileSystemSyncURL`.split(/\s+/);

/** Takes from this worker, for good, all but its messages to the page. */
export function seal(): void {
  for (let scope = globalThis; scope; scope = Object.getPrototypeOf(scope)) {
    for (const name of WAYS_OUT) Reflect.deleteProperty(scope, name);
  }
}
