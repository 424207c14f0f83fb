// Drives WebKitGTK, the nearest thing to an iPhone's browser that runs on Linux, through WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs in the page. The last dialog that is open hides all else. */
function find(selector, name) {
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const nameOf = (each) => each.ariaLabel ?? (each.labels?.[0] ?? each.querySelector(".caption > b") ?? each).textContent.trim();
  const found = [...front.querySelectorAll(selector)].find((each) => nameOf(each) === name);
  found?.scrollIntoView({ block: "center" });
  found?.focus();
  if (found?.type === "text") found.select();
  return found;
}

export async function webkit() {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
  const stop = () => process.kill(-driver.pid);
  let base = `http://127.0.0.1:${port}/session`;
  async function send(path, body) {
    const response = await fetch(base + path, { method: "POST", body: JSON.stringify(body ?? {}) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  try {
    await expect(async () => (base += `/${(await send("", { capabilities: {} })).sessionId}`)).toPass({ timeout: 60_000 });
  } catch (error) {
    stop();
    throw error;
  }
  const run = (code, ...args) => send("/execute/sync", { script: `return (${code})(...arguments)`, args });
  const act = (selector, name, action, body) =>
    expect(async () => {
      const found = await run(find, selector, name);
      expect(found, name).toBeTruthy();
      await send(`/element/${Object.values(found)[0]}/${action}`, body);
    }).toPass({ timeout: 15_000 });
  const TAB = "\uE004";
  return {
    run,
    stop,
    open: (url) => send("/url", { url }),
    reload: () => send("/refresh"),
    shows: (selector, pattern) => expect.poll(() => run((place) => document.querySelector(place)?.textContent, selector), { timeout: 15_000 }).toMatch(pattern),
    async tap(...names) {
      for (const name of names) await act("a, button, input, summary", name, "click");
    },
    async fill(entries) {
      for (const [name, text] of Object.entries(entries)) await act("input", name, "value", { text: text + TAB });
    },
  };
}
