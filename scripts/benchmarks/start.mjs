import { host } from "../../tests/e2e/host.mjs";
import { App } from "../../tests/e2e/table.mjs";
import { median, phone, playing, report, site, slow } from "./rig.mjs";

const RUNS = 5;
const LINE = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

function watchForTheFirstScreen() {
  const painted = (selector) =>
    new Promise((resolve) => {
      const drawn = () => document.querySelector(selector) && requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      new MutationObserver(drawn).observe(document, { childList: true, subtree: true });
    });
  globalThis.firstScreen = painted("main h1");
  globalThis.game = painted("#main h1");
}

async function visit(context, url) {
  const page = await context.newPage();
  const devtools = await slow(page, 4);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", LINE);
  await page.addInitScript(watchForTheFirstScreen);
  await page.goto(url, { waitUntil: "commit" });
  return { page, ready: await page.evaluate(() => globalThis.firstScreen) };
}

async function cold(url, more) {
  const context = await phone();
  const { page, ready } = await visit(context, url);
  const times = { ready, ...(await more?.(page)) };
  await context.close();
  return times;
}

async function repeat(context, url) {
  const { page, ready } = await visit(context, url);
  await page.waitForTimeout(1000);
  await page.close();
  return ready;
}

async function milestones(page) {
  await page.waitForFunction(() => performance.getEntriesByType("resource").some(({ name }) => name.includes("/later-")));
  return page.evaluate(async () => {
    const arrival = (stem) => performance.getEntriesByType("resource").find(({ name }) => name.includes(stem)).responseEnd;
    return { frame: performance.getEntriesByName("first-contentful-paint")[0].startTime, game: await globalThis.game, later: arrival("/later-") };
  });
}

export default async function start() {
  const oneButton = await host("target/bench/one-button");
  const compare = (what, ours, theirs) =>
    report(what, `${(median(ours) / median(theirs)).toFixed(2)}x (${median(ours).toFixed(0)} ms against ${median(theirs).toFixed(0)})`);
  const [ours, theirs] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    theirs.push((await cold(oneButton.url)).ready);
    ours.push(await cold(site.url, milestones));
  }
  const each = (milestone) => ours.map((times) => times[milestone]);
  compare("Cold start", each("ready"), theirs);
  compare("  until the game can be played", each("game"), theirs);
  report("  frame painted, last wasm file in", `${["frame", "later"].map((name) => median(each(name)).toFixed(0)).join(", ")} ms`);

  const example = await new App(await (await phone()).newPage(), site).open();
  await example.exampleParty();
  await example.page.waitForFunction(() => navigator.serviceWorker.controller);
  const rival = await phone();
  await repeat(rival, oneButton.url);
  for (const [name, app] of Object.entries({ "example party": example, usual: await playing("usual"), tenfold: await playing("tenfold"), "two years": await playing("two-years") })) {
    const [context, ours, theirs] = [app.page.context(), [], []];
    await app.page.close();
    for (let run = 0; run < RUNS; run++) {
      theirs.push(await repeat(rival, oneButton.url));
      ours.push(await repeat(context, site.url));
    }
    compare(`Repeat start, ${name}`, ours, theirs);
    await context.close();
  }
  oneButton.stop();
}
