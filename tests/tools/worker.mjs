// Asks the offline worker for the page, with a stand-in host, cache and clock, and prints which
// answer came. The arguments are the site's host name, and what that host does.
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";

const [hostname, behaviour] = process.argv.slice(2);
const scope = `http://${hostname}/`;
const fresh = new Response("fresh data-offline-worker </html>");
const host = {
  quick: async () => fresh,
  slow: () => new Promise((resolve) => setTimeout(resolve, 0, fresh)),
  cut: async () => new Response("fresh data-offline-worker"),
};
const listeners = {};

runInNewContext(readFileSync("assets/js/service-worker.js", "utf8"), {
  RELEASE: "release-1",
  fetch: host[behaviour],
  setTimeout: (then) => behaviour === "slow" && then(),
  caches: {
    keys: async () => [`hangman ${scope} release-1`],
    match: async () => new Response("cached"),
  },
  self: {
    registration: { scope },
    location: { hostname },
    addEventListener: (name, listener) => (listeners[name] = listener),
  },
});
listeners.fetch({
  request: { url: scope },
  respondWith: async (answer) => console.log((await (await answer).text()).split(" ")[0]),
});
