// The build puts this inside the page, with NO_SCRIPT, so it runs even if no other file arrives.
/* global NO_SCRIPT */
(() => {
  const root = document.documentElement;
  const asked = new Set();

  // The browser may have cached a filter's page in the place of one of our files, and reloading
  // does not clear that. So a failed start fetches them all anew, for the next one.
  function refreshCache() {
    if ("ready" in root.dataset) return;
    const named = Array.from(document.head.children, ({ src, href = src }) => href);
    for (const href of [...named, ...(window.hangmanAhead?.keys() ?? [])]) {
      if (!href || asked.has(href)) continue;
      asked.add(href);
      // In the default mode, an unused preload would be the answer.
      fetch(href, { cache: "reload", mode: "same-origin" })
        .then((response) => response.blob())
        .catch(() => {});
    }
  }

  for (const name of ["error", "unhandledrejection", "mpy:done"]) {
    addEventListener(name, refreshCache, true);
  }

  addEventListener("load", () => {
    if (root.dataset.theme) return; // the boot script ran, and speaks for itself
    if (location.protocol === "file:") {
      // From disk no hash can be checked, so the boot script was refused. So was its preload,
      // which would answer for the same address.
      const src = `${document.querySelector("[integrity][src]").src}?`;
      document.head.append(Object.assign(document.createElement("script"), { src }));
    } else if (!getComputedStyle(root).getPropertyValue("--page")) {
      document.body.append(NO_SCRIPT);
    }
  });
})();
