// Runs before the first paint: picks theme and language, starts PyScript, and says so if Python
// never gets going. It is a classic script because a module would not load from disk at all.
(() => {
  const NOTICES = {
    en: {
      disk: "The game cannot run straight from disk. In its folder, run “python3 -m tools serve” and open the address that it prints.",
      failed: "The game could not be loaded. Check your connection, then reload the page.",
      slow: "The game is taking long to load. Wait a little more, or check your connection and reload the page.",
    },
    ru: {
      disk: "Игра не запускается прямо с диска. Выполните в её папке «python3 -m tools serve» и откройте адрес, который появится.",
      failed: "Не удалось загрузить игру. Проверьте соединение и обновите страницу.",
      slow: "Игра загружается слишком долго. Подождите ещё немного или проверьте соединение и обновите страницу.",
    },
  };
  const FONTS = {
    en: [["Nunito", "a"]],
    ru: [
      ["Nunito", "а"],
      ["'Nunito marks'", "0"],
    ],
  };
  const PATIENCE_MILLISECONDS = 20_000;
  const root = document.documentElement;
  const assets = new URL("../", document.currentScript.src);
  const { offlineWorker } = document.currentScript.dataset; // only the built site has one

  const add = (parent, tag, properties) =>
    parent.appendChild(Object.assign(document.createElement(tag), properties));

  const preload = (path) =>
    add(document.head, "link", {
      rel: "preload",
      as: "fetch",
      crossOrigin: "anonymous",
      href: new URL(path, assets),
    });

  function savedSettings() {
    try {
      return { ...JSON.parse(localStorage.getItem("hangman:save")).settings };
    } catch {
      return {};
    }
  }

  function showNotice(reason) {
    if ("ready" in root.dataset) return;
    if (!document.body) return addEventListener("DOMContentLoaded", () => showNotice(reason));
    document.body.replaceChildren();
    const textContent = NOTICES[root.lang][reason];
    const notice = add(document.body, "p", { className: "fatal", role: "alert", textContent });
    notice.dataset.testid = "notice";
  }

  async function startPyScript() {
    // PyScript also prepares a Pyodide side. Unless that side drops its plugins too, and its
    // worker hook is cleared, it downloads them all and needs 'unsafe-eval'.
    const plugins = "codemirror deprecations-manager donkey error py-editor py-game py-terminal";
    const textContent = JSON.stringify({ plugins: plugins.split(" ").map((name) => `!${name}`) });
    add(document.head, "py-config", { textContent });
    const { hooks } = await import(new URL("vendor/pyscript/core.js", assets));
    hooks.worker.onBeforeRunAsync.clear();
  }

  const { language, theme } = savedSettings();
  root.dataset.theme = theme ?? "system";
  root.lang = [
    new URLSearchParams(location.search).get("lang"),
    language,
    ...navigator.languages.map((tag) => tag.split("-")[0]),
    "en",
  ].find((code) => Object.hasOwn(NOTICES, code));

  if (location.protocol === "file:") return showNotice("disk");

  // Python will ask for these. They wait for the interpreter, so as not to share a slow line with
  // it, and then come while Python starts.
  preload("vendor/micropython/micropython.wasm").onload = () => {
    preload(`languages/${root.lang}/strings.json`);
    preload(`languages/${root.lang}/questions.txt`);
    // A font that came after the text would shift it.
    for (const [face, sample] of FONTS[root.lang] ?? FONTS.en) {
      document.fonts.load(`1em ${face}`, sample).catch(() => {});
    }
  };

  const slow = setTimeout(showNotice, PATIENCE_MILLISECONDS, "slow");
  const finish = () => {
    clearTimeout(slow);
    if (!("ready" in root.dataset)) showNotice("failed");
    // Where storage is blocked this is refused, and the game simply stays online.
    else if (offlineWorker) navigator.serviceWorker?.register(offlineWorker).catch(() => {});
  };
  // "mpy:done" comes even if main.py raised, so only the ready flag tells success.
  for (const name of ["mpy:done", "unhandledrejection"]) addEventListener(name, finish);
  addEventListener("DOMContentLoaded", startPyScript);
})();
