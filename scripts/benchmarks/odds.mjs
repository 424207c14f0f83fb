import { execFileSync } from "node:child_process";
import { App } from "../../tests/e2e/table.mjs";
import { median, phone, report, site } from "./rig.mjs";

const RUNS = 5;
/** Each roll, and the same in icepool's terms. */
const ROLLS = {
  "100d20": "100 @ d(20)",
  "200d6": "200 @ d(6)",
  "30d100": "30 @ d(100)",
  "20d20kh10": "d(20).highest(20, 10)",
  "50d10kh25": "d(10).highest(50, 25)",
  "10d6!": "10 @ d(6).explode(depth=9)",
};

/** In a new process, since icepool keeps what it has worked out. Starting Python is not counted. */
function icepool(expression) {
  const program = `from icepool import d; from time import perf_counter as now; start = now(); mean = (${expression}).mean(); print((now() - start) * 1000, mean)`;
  const [time, mean] = execFileSync(process.env.ICEPOOL_PYTHON, ["-c", program]).toString().trim().split(" ");
  return { time: Number(time), mean };
}

/** From the change of address to the figure on the page, in an app that has just started. */
async function ours(context, roll) {
  const app = await new App(await context.newPage(), site).open("#/dice?roll=1");
  await app.page.waitForTimeout(1000);
  const result = await app.page.evaluate(
    (link) =>
      new Promise((resolve) => {
        const [start, figure] = [performance.now(), document.querySelector("[data-figure=mean]")];
        new MutationObserver(() => resolve({ time: performance.now() - start, mean: figure.value })).observe(figure, { attributes: true });
        location.hash = link;
      }),
    `#/dice?roll=${roll}`,
  );
  await app.page.close();
  return result;
}

export default async function odds() {
  const [context, ratios] = [await phone(), []];
  for (const [roll, expression] of Object.entries(ROLLS)) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) runs.push([await ours(context, roll), icepool(expression)]);
    if (runs.some(([one, other]) => one.mean !== other.mean)) throw new Error(`The means of ${roll} differ`);
    const [here, there] = [0, 1].map((side) => median(runs.map((pair) => pair[side].time)));
    ratios.push(there / here);
    report(`Odds of ${roll}`, `${(there / here).toFixed(1)}x faster (${here.toFixed(1)} ms against ${there.toFixed(0)})`);
  }
  report("Odds, geometric mean", `${(ratios.reduce((all, ratio) => all * ratio) ** (1 / ratios.length)).toFixed(1)}x faster`);
  await context.close();
}
