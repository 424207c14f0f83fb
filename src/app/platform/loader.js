// Starts the wasm, and stands by with a recovery screen in case it stops.
// The site build defines WASM, and PHRASES, which names each language's file.
/* global WASM, PHRASES */
import start from "six-twenties-app";

const PREFIX = "six-twenties/";
// The smallest module that needs reference types.
const PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0];
const root = document.documentElement;
const byId = (id) => document.getElementById(id);
// This runs at the top of the page, so the wasm and the phrases arrive while the rest is parsed.
const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
const fetched = new Set();
let invitation;
let rescue;

function recall(name) {
  try {
    return localStorage.getItem(`${PREFIX}device/${name}`);
  } catch {
    // Storage is blocked, which the app will say.
    return null;
  }
}

function preferredLanguage() {
  const wishes = [recall("language") ?? "", ...navigator.languages].map((tag) => tag.split("-")[0]);
  return wishes.find((language) => Object.hasOwn(PHRASES, language)) ?? "en";
}

// The app then finds the file in the browser's cache.
async function fetchPhrases(language) {
  if (fetched.has(language)) return;
  const response = await fetch(PHRASES[language]);
  if (!response.ok) throw new Error(response.statusText);
  await response.json();
  fetched.add(language);
}

async function acceptInvitation() {
  const offer = invitation;
  invitation = undefined;
  await offer?.prompt();
}

function stored() {
  try {
    return Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX)));
  } catch {
    return {};
  }
}

function exportAfterCrash() {
  try {
    rescue();
  } catch {
    // The wasm never started, or cannot run even that. The importer also reads the stored keys as they are.
    const text = JSON.stringify({ "six-twenties": 2, stored: stored() });
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    link.download = "six-twenties-rescued.json";
    link.click();
  }
}

function crashed() {
  root.lang = preferredLanguage();
  byId("crash-export").onclick = exportAfterCrash;
  byId("crash-restart").onclick = () => {
    // The screen that was open may be the cause.
    history.replaceState(null, "", "#/");
    location.reload();
  };
  // Last in the page, where the dialog in front is looked for.
  if (!byId("crash").open) document.body.appendChild(byId("crash")).showModal();
}

function canRunTheApp() {
  try {
    // This also throws in a browser that does not know the security policy's 'wasm-unsafe-eval'.
    new WebAssembly.Module(new Uint8Array(PROBE));
    return Boolean(WebAssembly.compileStreaming && window.HTMLDialogElement && Object.hasOwn);
  } catch {
    return false;
  }
}

function sayOutdated() {
  // A browser that has no dialogs would show this one as plain text.
  byId("crash").remove();
  document.querySelector("main").appendChild(byId("outdated").content);
}

async function run() {
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && crashed());
  addEventListener("unhandledrejection", ({ reason }) => reason instanceof WebAssembly.RuntimeError && crashed());
  // On a slow first visit, this comes before the wasm can listen.
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    invitation = event;
  });
  // For loader.rs.
  window.sixTwenties = {
    preferredLanguage,
    fetchPhrases,
    acceptInvitation,
    crashed,
    isInvited: () => Boolean(invitation),
    rescueWith: (exporter) => (rescue = exporter),
  };
  const [module] = await Promise.all([WebAssembly.compileStreaming(fetch(WASM)), fetchPhrases(preferredLanguage()), parsed]);
  await start({ module_or_path: module });
}

root.dataset.theme = recall("theme") ?? "system";
if (canRunTheApp()) run().catch(() => parsed.then(crashed));
else parsed.then(sayOutdated);
