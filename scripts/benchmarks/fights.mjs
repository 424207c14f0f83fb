// The simulator: the skirmish, and the example party against monsters.
import { readFileSync } from "node:fs";
import { App } from "../../tests/e2e/table.mjs";
import { median, phone, report, site, slow } from "./rig.mjs";

const RUNS = 5;
const [{ link: SKIRMISH }] = JSON.parse(readFileSync("tests/reference/estimates/skirmish.json", "utf8"));

/** Each link, and the fights that it runs. */
const CASES = {
  "The first reference skirmish": [SKIRMISH, 200_000],
  "The party against 6 ghouls": ["#/danger?monster=classic/ghoul&number=6", 2_000],
  "The party against a troll": ["#/danger?monster=classic/troll&number=1", 2_000],
  "The party against 100 orcs": ["#/danger?monster=classic/orc&number=100", 2_000],
  "All rules, against 12 orcs": ["#/danger?monster=classic/orc&number=12&rules=yes", 13_000],
};

/** From the change of address, in an app that has just started: the first estimate, the last, and the longest stall. */
async function run(context, link, rate) {
  const app = await new App(await context.newPage(), site).open("#/rules?id=criticals");
  await app.page.waitForTimeout(1500);
  await slow(app.page, rate);
  const times = await app.page.evaluate(
    (link) =>
      new Promise((resolve) => {
        const [start, main, times] = [performance.now(), document.querySelector("main"), { stall: 0 }];
        new PerformanceObserver((tasks) => (times.stall = Math.max(times.stall, ...tasks.getEntries().map((task) => task.duration)))).observe({ type: "longtask" });
        new MutationObserver(() => {
          if (!main.querySelector(".headway")) return;
          times.first ??= performance.now() - start;
          if (!main.querySelector("[aria-busy]")) resolve({ ...times, last: performance.now() - start });
        }).observe(main, { subtree: true, childList: true, attributes: true });
        location.hash = link;
      }),
    link,
  );
  await app.page.close();
  return times;
}

export default async function fights() {
  const context = await phone();
  for (const [name, [link, count]] of Object.entries(CASES)) {
    for (const rate of name.startsWith("All") ? [1] : [1, 4]) {
      const runs = [];
      for (let each = 0; each < RUNS; each++) runs.push(await run(context, link, rate));
      const [first, last, stall] = ["first", "last", "stall"].map((time) => median(runs.map((times) => times[time])).toFixed(0));
      const speed = Math.round((count * 1000) / last).toLocaleString("en");
      report(`${name}${rate > 1 ? ", slowed" : ""}`, `first ${first} ms, all ${last} ms, ${speed} fights a second, longest task ${stall} ms`);
    }
  }
  await context.close();
}
