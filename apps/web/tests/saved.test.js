import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { boardRows, clickCell } from "./support/mines.js";
import { suite } from "./support/suite.js";

// What earlier releases wrote. Add a fixture for each new version, and never change an old one.
const folder = new URL("fixtures/", import.meta.url);
const fixtures = readdirSync(folder).map((name) => [
  name,
  JSON.parse(readFileSync(new URL(name, folder), "utf8")),
]);
const [[, first]] = fixtures;

/** In the entries, `{ file, text }` stands for a file, `{ map }` for a map and `{ set }` for a set. */
function putInDatabase(visitor, entries) {
  return visitor.page.evaluate(async (json) => {
    const revive = (_, value) =>
      value?.file
        ? new File([value.text], value.file)
        : value?.map && !Array.isArray(value)
          ? new Map(value.map)
          : value?.set
            ? new Set(value.set)
            : value;
    const done = (request, event) =>
      new Promise((resolve) => request.addEventListener(event, resolve));
    const opening = indexedDB.open("gridsolve");
    await done(opening, "success");
    const change = opening.result.transaction("work", "readwrite");
    for (const [key, value] of JSON.parse(json, revive)) change.objectStore("work").put(value, key);
    await done(change, "complete");
  }, JSON.stringify(entries));
}

async function store(visitor, entries) {
  await visitor.go("route");
  await visitor.page.evaluate((all) => void Object.assign(localStorage, all), entries);
}

suite("saved games and links", (test) => {
  for (const [name, { storage = {}, database = [], link, shows }] of fixtures) {
    test(`${name} still opens`, async (visitor) => {
      await store(visitor, storage);
      await putInDatabase(visitor, database);
      await visitor.reload();
      for (const [view, answer] of Object.entries(shows.answers ?? {})) {
        await visitor.go(view);
        assert.ok((await visitor.answer()).includes(answer), view);
      }
      await visitor.go("mines");
      assert.deepEqual(await boardRows(visitor), shows.game);
      assert.equal(await visitor.text("[role=timer]"), shows.time);
      await visitor.click("Analyse");
      assert.deepEqual(await boardRows(visitor), shows.position);

      await visitor.go(link);
      await visitor.reload();
      assert.deepEqual(await boardRows(visitor), shows.link);
      await visitor.click("Back to my game");
      assert.deepEqual(await boardRows(visitor), shows.game);
    });
  }

  test("a reload keeps the game, and its link deals the same board", async (visitor) => {
    await visitor.go("mines");
    await visitor.click("Expert");
    await clickCell(visitor, 3, 4);
    const opening = await boardRows(visitor);
    await visitor.press("h", "h", "h", "h");
    const later = await boardRows(visitor);
    assert.notDeepEqual(later, opening);
    await visitor.click("Copy a link to this board");
    await visitor.page.locator(".notice").waitFor();
    const [link] = /mines\/v1\/.*/.exec(await visitor.notices());

    await visitor.reload();
    assert.deepEqual(await boardRows(visitor), later);
    await visitor.click("Beginner");
    await visitor.go(link.replaceAll(",", "%2C"));
    assert.deepEqual(await boardRows(visitor), opening);
  });

  test("a game outlives the N key, a level and another tab", async (visitor) => {
    await store(visitor, first.storage);
    await visitor.go("mines");
    await visitor.page.getByRole("grid").focus();
    await visitor.press("n", "Control+z");
    assert.deepEqual(await boardRows(visitor), first.shows.game);
    await visitor.click("Expert");
    await visitor.reload();
    await visitor.click("Back to my game");
    assert.deepEqual(await boardRows(visitor), first.shows.game);

    const tab = Object.assign(Object.create(visitor), { page: await visitor.context.newPage() });
    await tab.go("mines");
    await clickCell(tab, 1, 4, "right");
    const newer = await boardRows(tab);
    await tab.page.close();
    await visitor.reload();
    assert.deepEqual(await boardRows(visitor), newer);
    assert.equal(newer[0], "1F2FH");
  });

  test("a damaged link says so, and leaves the game alone", async (visitor) => {
    await store(visitor, first.storage);
    const { link } = first;
    const damaged = [
      [link.slice(0, -3), /^link:1: the layout has 3 characters/],
      [
        link.replace(/.(?=.{4}$)/, (digit) => (digit === "1" ? "2" : "1")),
        /^link: .*changed on the way/,
      ],
      [link.slice(0, 12), /^link: it was cut short/],
      [link.replace("v1", "v99"), /^link: .*newer gridsolve \(version 99\)/],
      ["mines/%zz<script>", /^link: /],
    ];
    for (const [hash, message] of damaged) {
      await visitor.go(hash);
      assert.match(await visitor.notices(), message);
      assert.deepEqual(await boardRows(visitor), first.shows.game);
    }
  });

  test("a saved game that cannot be read is reported, and left as it is", async (visitor) => {
    const key = "gridsolve.mines.game";
    const text = first.storage[key].slice(0, 40);
    await store(visitor, { [key]: text });
    await visitor.go("mines");
    assert.match(await visitor.notices(), /saved game is damaged/);
    await visitor.click("Beginner");
    assert.equal(await visitor.page.evaluate((name) => localStorage[name], key), text);

    await putInDatabase(visitor, [["mines.game", { version: 99 }]]);
    await visitor.reload();
    assert.match(await visitor.notices(), /saved game is from a newer gridsolve/);
    await visitor.click("Expert");
    await visitor.reload();
    assert.equal((await boardRows(visitor))[0].length, 30);
    assert.match(await visitor.notices(), /newer gridsolve/);
  });

  test("says so if storage is denied or full, and works on", async (visitor) => {
    await visitor.go("route");
    await visitor.page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
    await visitor.paste({ text: "1 3 1\n1 5 1\n4 2 1\n" });
    assert.match(await visitor.notices(), /storage is full/);
    assert.match(await visitor.answer(), /total 12/);

    await visitor.page.addInitScript(() => {
      IDBFactory.prototype.open = () => {
        throw new DOMException("", "SecurityError");
      };
    });
    await visitor.reload();
    assert.match(await visitor.notices(), /denies the page storage/);
    assert.match(await visitor.answer(), /total \d/);
  });
});
