import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { boardRows, cellAt, clickCell, marked } from "./support/mines.js";
import { command, phone, suite } from "./support/suite.js";

// The start opens the two lower rows, whose 1-2-1 settles the top one.
const logicBoard = "3 1\n.*.*.\n.....\n.....\n";
// Either cell of the last column could be the mine.
const coinBoard = "1 1\n..*\n...\n";

suite("Minesweeper", (test) => {
  test("opens on a proof, and a whole game is won through hints", async (visitor) => {
    await visitor.go("mines");
    assert.match(await visitor.answer(), /Cell \(\d+,\d+\) is safe/);
    assert.notDeepEqual(await marked(visitor, "a clue"), []);

    await visitor.click("Beginner");
    await clickCell(visitor, 5, 5);
    assert.equal((await boardRows(visitor))[4][4], "0");
    await visitor.page.getByRole("grid").focus();
    const headline = visitor.page.locator(".headline");
    while (!(await visitor.answer()).includes("You won")) {
      for (const stage of [/A safe move exists/, /^Look/, /is safe/, /Your move|Cleared/]) {
        await visitor.page.keyboard.press("h");
        await visitor.page.waitForFunction(
          (source) => new RegExp(source).test(document.querySelector(".headline").textContent),
          stage.source,
        );
      }
    }
    assert.equal(await headline.textContent(), "Cleared");
    assert.match((await boardRows(visitor)).join(""), /^([0-8]*F){10}[0-8]*$/);
  });

  test("hints give no more than their stage, and the proof is the command's", async (visitor) => {
    await visitor.go("mines");
    await visitor.drop({ "board.txt": logicBoard });
    const files = { "p.mine": `5x3x2\n${(await boardRows(visitor)).join("\n")}\n` };
    const report = JSON.parse(command("mines analyze p.mine --next --format json", files).stdout);
    const { cell, steps, groups } = report.next_move;

    await visitor.click("Is there a safe move?");
    assert.match(await visitor.answer(), /3 cells can be opened/);
    assert.deepEqual(
      [...(await marked(visitor, "look here")), ...(await marked(visitor, "safe"))],
      [],
    );
    await visitor.click("Show me where");
    assert.ok((await marked(visitor, "look here")).includes(cell.join()));
    assert.deepEqual(await marked(visitor, "safe"), []);
    await visitor.click("Show me why");
    for (const { text } of steps) assert.ok((await visitor.answer()).includes(text));
    const lit = await marked(visitor, "a clue");
    assert.deepEqual(new Set(lit), new Set(steps.flatMap(({ numbers }) => numbers.map(String))));
    assert.deepEqual(await marked(visitor, "group A"), groups.A.map(String));
  });

  test("a cell that only the mine count settles is not sought among the numbers", async (visitor) => {
    await visitor.go("mines");
    await visitor.drop({ "board.txt": "1 2\n*....\n" });
    await visitor.click("Is there a safe move?");
    await visitor.click("Show me where");
    assert.match(await visitor.answer(), /Look at the mine count/);
    assert.deepEqual(await marked(visitor, "look here"), []);
  });

  test("flags, chords, undo, odds and the timer", async (visitor) => {
    await visitor.go("mines");
    await visitor.drop({ "board.txt": logicBoard });
    await clickCell(visitor, 1, 2, "right");
    await clickCell(visitor, 2, 2);
    assert.deepEqual(await boardRows(visitor), ["1F2HH", "11211", "00000"]);
    assert.equal(await visitor.page.getByLabel("Mines left: 1").count(), 1);
    await visitor.page
      .getByRole("timer")
      .getByText(/0:0[1-9]/)
      .waitFor();
    await visitor.click("Show the odds");
    assert.deepEqual(await marked(visitor, "100% a mine"), ["1,4"]);
    assert.deepEqual(await marked(visitor, "0% a mine"), ["1,5"]);
    await visitor.click("Undo");
    assert.equal((await boardRows(visitor))[0], "HFHHH");

    await clickCell(visitor, 2, 2);
    await visitor.press("ArrowUp", "ArrowRight", "ArrowRight", "f", "ArrowRight", "Space");
    assert.match(await visitor.answer(), /You won.*3BV4/);
  });

  test("a loss tells whether the guess was needed", async (visitor) => {
    await visitor.go("mines");
    await visitor.drop({ "board.txt": logicBoard });
    await clickCell(visitor, 1, 2);
    assert.match(await visitor.answer(), /No guess was needed.*certain to be a mine/);
    assert.equal((await boardRows(visitor))[0], "H*H*H");
    await visitor.click("Take it back");
    assert.equal((await boardRows(visitor))[0], "HHHHH");

    await visitor.drop({ "board.txt": coinBoard });
    assert.match(await visitor.notices(), /needs a guess/);
    await clickCell(visitor, 1, 3);
    assert.match(await visitor.answer(), /A guess was needed.*50% safe.*no better side/);
  });

  test("the engine plays Expert to the end, and a hopeless size is refused", async (visitor) => {
    await visitor.go("mines");
    await visitor.click("Expert");
    await visitor.click("Fast");
    await visitor.click("Watch");
    await visitor.page.getByText("You won.").waitFor();
    assert.equal((await boardRows(visitor)).join("").split("F").length - 1, 99);

    await visitor.click("Custom");
    for (const [label, value] of Object.entries({ Columns: 4, Rows: 4, Mines: 13 }))
      await visitor.fill(label, value);
    await visitor.click("New game");
    assert.match(await visitor.notices(), /fit/);
    await visitor.fill("Mines", 3);
    await visitor.fill("Columns", "");
    await visitor.press("3", "0", "0");
    assert.match(await visitor.text(".refusal"), /from 1 to 200/);
    await visitor.click("New game");
    assert.equal((await boardRows(visitor)).length, 16, "the game is still there");

    await visitor.drop({ "board.txt": logicBoard });
    await clickCell(visitor, 1, 1, "middle");
    assert.equal((await boardRows(visitor))[0], "HHHHH");
    await clickCell(visitor, 1, 2);
    await visitor.click("Play again");
    assert.deepEqual(await boardRows(visitor), Array(3).fill("HHHHH"));
  });

  test("the editor analyses a position as the command does", async (visitor) => {
    await visitor.go("mines");
    const files = { "p.mine": "4x3x4\n1HHH\nHH3H\nHH1H\n" };
    await visitor.paste({ text: files["p.mine"] });
    assert.match(await visitor.answer(), /Best move: \(2,1\).*70% safe, and wins 70%/);
    const saved = JSON.parse(await visitor.savedText("JSON"));
    assert.deepEqual(
      saved,
      JSON.parse(command("mines analyze p.mine --explain --next --format json", files).stdout),
    );

    await clickCell(visitor, 1, 1);
    await visitor.press("4");
    assert.match(await visitor.answer(), /impossible/);
    assert.deepEqual(await marked(visitor, "in conflict"), ["1,1"]);
    await visitor.click("Number 2");
    await clickCell(visitor, 1, 1);
    await visitor.reload();
    await visitor.click("Analyse");
    assert.deepEqual(await boardRows(visitor), ["2HHH", "HH3H", "HH1H"]);

    await clickCell(visitor, 1, 1);
    await visitor.press("?", "1", ".", "Backspace", "Backspace", "Backspace", "2");
    const bad = { "bad.mine": "4x3x4\n1HHH\nHH3\nHH1H\n" };
    await visitor.drop(bad);
    assert.equal(await visitor.notices(), command("mines analyze bad.mine", bad).message);
    assert.deepEqual(await boardRows(visitor), ["2HHH", "HH3H", "HH1H"]);
  });

  test("a screenshot opens in Analyse, with the command's next move", async (visitor) => {
    const png = readFileSync(new URL("../../../examples/screenshot.png", import.meta.url));
    const json = (words) =>
      JSON.parse(command(`mines ${words} --format json`, { "s.png": png }).stdout);
    await visitor.go("mines");
    await visitor.paste({ png });
    await visitor.reload();
    const { rows, mines_left } = json("read s.png");
    assert.deepEqual(await boardRows(visitor), rows);
    assert.equal(await visitor.valueOf("Counter"), String(mines_left ?? ""));
    await visitor.page.getByRole("img", { name: "The screenshot" }).waitFor();
    const { steps } = json("analyze s.png --next").next_move;
    for (const { text } of steps) assert.ok((await visitor.answer()).includes(text));

    await visitor.paste({ text: "4x1\n12HH\n" });
    assert.match(await visitor.answer(), /impossible.*mark the sides/);
    await visitor.click("top");
    assert.doesNotMatch(await visitor.answer(), /impossible/);
  });

  test("a best time needs one sitting", async (visitor) => {
    const win = async (interruption) => {
      await visitor.click("Custom");
      for (const [label, value] of Object.entries({ Columns: 3, Rows: 1, Mines: 1 }))
        await visitor.fill(label, value);
      await visitor.page.getByLabel("Boards").selectOption("Random layout");
      await visitor.settle();
      // A 1 in the first cell means that the last is safe. A 0 wins at once.
      do {
        await visitor.click("New game");
        await clickCell(visitor, 1, 1);
      } while ((await visitor.answer()).includes("You won"));
      await interruption();
      await clickCell(visitor, 1, 3);
    };
    await visitor.go("mines");
    await win(() => visitor.page.evaluate(() => localStorage.clear()).then(() => visitor.reload()));
    assert.match(await visitor.answer(), /sets no best time/);
    assert.equal(await visitor.text(".list"), "");
    await win(() => {});
    assert.match(await visitor.text(".list"), /^3×1, 1 mineRandom layout\d/);
  });

  test(
    "on a phone, a tap opens and a long press flags",
    async (visitor) => {
      await visitor.go("mines");
      await visitor.drop({ "board.txt": logicBoard });
      await cellAt(visitor, 1, 1).tap();
      const { x, y } = await cellAt(visitor, 1, 2).boundingBox();
      const touch = await visitor.context.newCDPSession(visitor.page);
      await touch.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [{ x: x + 9, y: y + 9 }],
      });
      await visitor.page.getByRole("gridcell", { name: "flag" }).waitFor();
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await visitor.click("Tap to flag");
      await cellAt(visitor, 1, 4).tap();
      await visitor.settle();
      assert.equal((await boardRows(visitor))[0], "1FHFH");
    },
    phone,
  );
});
