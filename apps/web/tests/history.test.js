import assert from "node:assert/strict";
import { grid, png, seeded, table } from "./support/inputs.js";
import { command, suite } from "./support/suite.js";

const stepsOfAWalk = 30;

/**
 * Makes random changes, undos, redos and reloads, and after each compares the page's answer with
 * the command's for the state that it should be in. A change returns the next state.
 */
async function walk(visitor, random, first, changes, expected) {
  let [states, at] = [[first], 0];
  const log = [];
  for (let step = 0; step < stepsOfAWalk; step++) {
    const roll = random();
    if (roll < 0.25 && at > 0) {
      await visitor.click("Undo");
      at--;
    } else if (roll < 0.5 && at < states.length - 1) {
      await visitor.click("Redo");
      at++;
    } else if (roll > 0.92) {
      await visitor.reload();
      [states, at] = [[states[at]], 0];
    } else {
      const change = changes[Math.floor(random() * changes.length)];
      states = [...states.slice(0, at + 1), { ...states[at], ...(await change(states[at])) }];
      at++;
    }
    log.push(roll.toFixed(2));
    const { stdout, message } = expected(states[at]);
    if (message.includes("no route")) assert.match(await visitor.answer(), /No answer/, log.join());
    else assert.equal(await visitor.savedText("JSON"), stdout, log.join());
  }
}

async function enter(visitor, label, value) {
  await visitor.page.getByRole("application").focus();
  await visitor.fill(label, value);
}

suite("history", (test) => {
  test("random edits, undos and reloads of a mask give the command's answers", async (visitor) => {
    const random = seeded(21);
    const upTo = (most) => Math.floor(random() * most);
    const open = async () => {
      const picture = png(
        grid(30 + upTo(20), 40 + upTo(20), (row, column) =>
          row + column === 0 ? 0 : 255 * random() ** 0.05,
        ),
      );
      await visitor.drop({ "m.png": picture });
      return { picture, threshold: undefined, invert: false, count: 1 };
    };
    const flip = (label, key) => async (state) => {
      await visitor.click(label);
      return { [key]: !state[key] };
    };
    const set = (label, key, least) => async (state) => {
      const value = least + (((state[key] ?? least) - least + 1 + upTo(8)) % 10);
      await enter(visitor, label, value);
      return { [key]: value };
    };
    await visitor.go("circle");
    const changes = [
      open,
      flip("Invert", "invert"),
      flip("May cross the border", "isOpen"),
      set("Threshold", "threshold", 200),
      set("Number of circles", "count", 1),
    ];
    await walk(
      visitor,
      random,
      await open(),
      changes,
      ({ picture, threshold, invert, isOpen, count }) => {
        const options = [
          threshold && `--threshold ${threshold}`,
          invert && "--invert",
          isOpen && "--border open",
          count > 1 && `--top ${count}`,
        ];
        return command(["circle m.png --format json", ...options].filter(Boolean).join(" "), {
          "m.png": picture,
        });
      },
    );
  });

  test("random edits, undos and reloads of a matrix give the command's answers", async (visitor) => {
    const random = seeded(8);
    const upTo = (most) => Math.floor(random() * most);
    const side = 4;
    const open = async () => {
      const cells = grid(side, side, () => upTo(90) + 0.5);
      await visitor.paste({ text: table(cells, "\t") });
      return { cells, walls: grid(side, side, () => false) };
    };
    const atSomeCell = (keys, key, next) => async (state) => {
      const [row, column] = [upTo(side), upTo(side)];
      await visitor.page.getByRole("application").focus();
      const way = [
        "Shift+ArrowUp",
        "Shift+ArrowLeft",
        ...Array(row).fill("ArrowDown"),
        ...Array(column).fill("ArrowRight"),
      ];
      for (const press of way) await visitor.page.keyboard.press(press);
      await visitor.settle();
      const value = next(state[key][row][column]);
      await keys(value);
      const changed = (cells, to) =>
        grid(side, side, (y, x) => (y === row && x === column ? to : cells[y][x]));
      return { walls: changed(state.walls, false), [key]: changed(state[key], value) };
    };
    const edit = atSomeCell(
      (value) =>
        visitor.page
          .getByLabel(/^Cell \d/)
          .fill(String(value))
          .then(() => visitor.settle()),
      "cells",
      (old) => old + 100,
    );
    const wall = atSomeCell(
      () => visitor.press("w"),
      "walls",
      (old) => !old,
    );
    const transpose = async ({ cells, walls }) => {
      await visitor.click("Transpose");
      return {
        cells: grid(side, side, (y, x) => cells[x][y]),
        walls: grid(side, side, (y, x) => walls[x][y]),
      };
    };
    const goal = async ({ minimize }) => {
      await visitor.click(minimize ? "Largest sum" : "Smallest sum");
      return { minimize: !minimize };
    };
    await visitor.go("route");
    await walk(
      visitor,
      random,
      await open(),
      [open, edit, wall, transpose, goal],
      ({ cells, walls, minimize }) => {
        const walled = grid(side, side, (y, x) =>
          walls[y][x] ? `${minimize ? "" : "-"}inf` : cells[y][x],
        );
        return command(`route m.csv --format json --${minimize ? "minimize" : "maximize"}`, {
          "m.csv": table(walled),
        });
      },
    );
  });

  test("a held key draws one step, and a painting survives a reload", async (visitor) => {
    const { keyboard } = visitor.page;
    await visitor.go("circle");
    await visitor.click("Blank");
    const blank = await visitor.savedText("JSON");
    await visitor.page.getByRole("application").focus();
    await keyboard.down("Shift");
    for (let repeat = 0; repeat < 12; repeat++) await keyboard.down("ArrowDown");
    await keyboard.up("ArrowDown");
    await keyboard.up("Shift");
    await visitor.settle();
    const painted = await visitor.savedText("JSON");
    assert.notEqual(painted, blank);
    await visitor.press("Control+z");
    assert.equal(await visitor.savedText("JSON"), blank);
    await visitor.press("Control+Shift+z");
    await visitor.reload();
    assert.equal(await visitor.savedText("JSON"), painted);
  });
});
