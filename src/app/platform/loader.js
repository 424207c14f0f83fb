// Starts the wasm, and stands by with a recovery screen in case it stops.
/* global WASM */
import start from "six-twenties-app";
import { download } from "./files.js";
import { load, preferred } from "./language.js";

const PREFIX = "six-twenties/";
const root = document.documentElement;
const byId = (id) => document.getElementById(id);

function stored() {
  try {
    return Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX)));
  } catch {
    return {};
  }
}

function exportAfterCrash() {
  try {
    globalThis.rescueSixTwenties();
  } catch {
    // The wasm never started, or cannot run even that. The importer also reads the stored keys as they are.
    download("six-twenties-rescued.json", JSON.stringify({ "six-twenties": 2, stored: stored() }));
  }
}

function crashed() {
  root.lang = preferred();
  byId("crash-export").onclick = exportAfterCrash;
  byId("crash-restart").onclick = () => {
    // The screen that was open may be the cause.
    history.replaceState(null, "", "#/");
    location.reload();
  };
  if (!byId("crash").open) byId("crash").showModal();
}

addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && crashed());
addEventListener("unhandledrejection", ({ reason }) => reason instanceof WebAssembly.RuntimeError && crashed());
try {
  root.dataset.theme = localStorage.getItem(`${PREFIX}device/theme`) ?? "system";
} catch {
  // Storage is blocked, which the app will say.
}

// This runs at the top of the page, so the wasm and the phrases arrive while the rest is parsed.
const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
Promise.all([WebAssembly.compileStreaming(fetch(WASM)), load(preferred()), parsed])
  .then(([module]) => start({ module_or_path: module }))
  .catch(() => parsed.then(crashed));
