// Times the page from the drop of a 3000 x 3000 picture to its answer in the document.
import assert from "node:assert/strict";
import { png, pngTypes, seeded } from "./support/inputs.js";
import { startSite } from "./support/site.js";
import { command } from "./support/suite.js";
import { Visitor } from "./support/visitor.js";

const side = 3000;
const rounds = 3;
const targetMilliseconds = 300;
const random = seeded(1);

const families = {
  "all free": () => true,
  "0.01% blocked": () => random() >= 0.0001,
  "1% blocked": () => random() >= 0.01,
  "50% blocked": () => random() >= 0.5,
  "one disc": (y, x) => Math.hypot(x - 1400, y - 1600) < 1200,
  "diagonal stripes": (y, x) => (x + y) % 200 >= 10,
};

const inColour = "1% blocked, in colour";

function picture(isFree) {
  const row = (y) => new Uint8Array(side).map((_, x) => (isFree(y, x) ? 255 : 0));
  return png(Array.from({ length: side }, (_, y) => row(y)));
}

/** From the drop to the moment at which the answer is in the document, and final. */
async function millisecondsFor(visitor, files) {
  await visitor.page.evaluate(() => {
    const main = document.querySelector("main");
    addEventListener("drop", () => performance.mark("opened"), { capture: true, once: true });
    const observer = new MutationObserver(() => {
      if (main.classList.contains("stale")) return;
      window.milliseconds = performance.measure("answer", "opened").duration;
      observer.disconnect();
    });
    observer.observe(main, { attributeFilter: ["class"] });
  });
  await visitor.drop(files);
  return visitor.page.evaluate(() => window.milliseconds);
}

function pictureOf(name) {
  if (name !== inColour) return picture(families[name]);
  const colour = () => (families["1% blocked"]() ? 0xff80c0ff : 0xff000000);
  const row = () => new Uint8Array(new Uint32Array(side).map(colour).buffer);
  return png(Array.from({ length: side }, row), { type: pngTypes.rgba });
}

const site = await startSite();
try {
  console.log(`\n### The page: a dropped ${side} x ${side} PNG to its answer\n`);
  console.log(`| Mask | First, ms | Best of ${rounds}, ms | Target, ms |\n|---|---|---|---|`);
  const chosen = process.argv.slice(2);
  for (const name of chosen.length > 0 ? chosen : [...Object.keys(families), inColour]) {
    const visitor = await Visitor.arrive(site);
    await visitor.go("circle");
    const files = { "mask.png": pictureOf(name) };
    const times = [];
    while (times.length < rounds) times.push(Math.round(await millisecondsFor(visitor, files)));
    assert.equal(
      await visitor.savedText("JSON"),
      command("circle mask.png --format json", files).stdout,
    );
    console.log(`| ${name} | ${times[0]} | ${Math.min(...times)} | ${targetMilliseconds} |`);
    await visitor.context.close();
  }
} finally {
  await site.stop();
}
