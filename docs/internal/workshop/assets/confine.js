// Comes before a learner's program in its worker, and takes away the ways to the stored work and to
// the network. Without fetch, net/http uses Go's own network in memory, so a program can serve itself.
"use strict";

for (const name of ["indexedDB", "caches", "fetch", "XMLHttpRequest", "WebSocket", "WebTransport", "EventSource", "BroadcastChannel", "Worker", "importScripts"]) {
  for (let scope = self; scope; scope = Object.getPrototypeOf(scope)) delete scope[name];
}

// lastWords puts an error of the browser's as Go would. The browser's stack can overflow before Go's does.
function lastWords({ name = "Error", message }) {
  const overflow = "runtime: goroutine stack exceeds the limit\nfatal error: stack overflow";
  return new TextEncoder().encode(/stack|recursion/i.test(message) ? `\n${overflow}\n` : `\nfatal error: ${name}: ${message}\n`);
}
