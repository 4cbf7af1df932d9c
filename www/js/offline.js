// Hands the site to the service worker, and tells it which build this tab still needs.

try {
  const build = new URL("../", import.meta.url).href;
  const untilClosed = () => new Promise(() => {});
  navigator.locks.request(build, { mode: "shared" }, untilClosed).catch(() => {});
  const { active } = await navigator.serviceWorker.register("sw.js");
  active?.postMessage("sweep");
} catch {
  // Plain HTTP and sandboxed frames get no service worker. The page works there, but only online.
}
