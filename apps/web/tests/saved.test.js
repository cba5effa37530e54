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

async function store(visitor, entries) {
  await visitor.go("route");
  await visitor.page.evaluate((all) => Object.assign(localStorage, all), entries);
}

suite("saved games and links", (test) => {
  for (const [name, { storage, link, shows }] of fixtures) {
    test(`${name} still opens`, async (visitor) => {
      await store(visitor, storage);
      await visitor.go("mines");
      assert.deepEqual(await boardRows(visitor), shows.game);
      assert.equal(await visitor.text("[role=timer]"), shows.time);
      await visitor.click("Analyse");
      assert.deepEqual(await boardRows(visitor), shows.position);

      await visitor.go(link);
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

  test("a saved game that cannot be read is reported, and set aside", async (visitor) => {
    const key = "gridsolve.mines.game";
    const unreadable = [
      [first.storage[key].slice(0, 40), /saved game is damaged/],
      [first.storage[key].replace('"version":1', '"version":99'), /newer gridsolve/],
    ];
    await visitor.go("mines");
    for (const [text, message] of unreadable) {
      await visitor.page.evaluate((entries) => Object.assign(localStorage, entries), {
        [key]: text,
      });
      await visitor.reload();
      assert.match(await visitor.notices(), message);
      await visitor.click("Beginner");
      assert.equal(
        await visitor.page.evaluate((name) => localStorage[`${name}.unread`], key),
        text,
      );
    }
  });
});
