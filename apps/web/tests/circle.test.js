import assert from "node:assert/strict";
import { contestMask, grid, png, pngTypes, seeded, seedPicture, table } from "./support/inputs.js";
import { command, suite } from "./support/suite.js";

async function largest(visitor) {
  return JSON.parse(await visitor.savedText("JSON")).circles[0];
}

async function assertLikeCommand(visitor, files, options = "") {
  const words = `circle ${Object.keys(files)[0]} --format json ${options}`.trim();
  assert.equal(await visitor.savedText("JSON"), command(words, files).stdout, options);
}

suite("circle", (test) => {
  test("opens on an answer, and gives the command's for every option", async (visitor) => {
    await visitor.go("circle");
    assert.match(await visitor.answer(), /radius \d/);
    await visitor.drop({ "sample.txt": "5 6\n011110\n111110\n011111\n111111\n011110\n" });
    assert.deepEqual(await largest(visitor), { x: 3, y: 2, radius: 2, radius_squared: 4 });

    const random = seeded(7);
    const isFree = (row, column) => row !== 150 && column !== 71 && random() > 0.002;
    const files = {
      "mask.txt": contestMask(grid(211, 333, (row, column) => Number(isFree(row, column)))),
    };
    await visitor.drop(files);
    await assertLikeCommand(visitor, files);
    await visitor.click("Pixel");
    await assertLikeCommand(visitor, files, "--model pixel");
    await visitor.click("Exact");
    await visitor.click("May cross the border");
    await assertLikeCommand(visitor, files, "--model exact --border open");
    await visitor.click("May cross the border");
    await visitor.fill("Number of circles", 30);
    await assertLikeCommand(visitor, files, "--model exact --top 30");
    await visitor.click("Corner");
    await assertLikeCommand(visitor, files, "--top 30");
    assert.equal(await visitor.page.getByRole("radio", { name: "Mark circle" }).count(), 30);
    await visitor.click("Clearest spots");
    await assertLikeCommand(visitor, files, "--peaks 30");
    await visitor.click("In each region");
    assert.equal(
      await visitor.savedText("CSV"),
      command("circle mask.txt --components --format csv", files).stdout,
    );
  });

  test("reads pictures and fractions as the command does", async (visitor) => {
    await visitor.go("circle");
    const pixel = (row, column) => [
      row * 4,
      column * 3,
      200,
      row === 50 && column === 60 ? 0 : 255,
    ];
    const picture = png(
      grid(60, 80, pixel).map((row) => row.flat()),
      { type: pngTypes.rgba },
    );
    const files = { "image.png": picture };
    await visitor.paste({ png: picture });
    await assertLikeCommand(visitor, files);
    await visitor.fill("Threshold", 120);
    await assertLikeCommand(visitor, files, "--threshold 120");
    await visitor.click("Invert");
    await assertLikeCommand(visitor, files, "--threshold 120 --invert");

    await visitor.drop({ "saved.png": await visitor.saved("PNG") });
    assert.match(await visitor.text(".status"), /^saved\.png1200 × 900/);

    const fractions = {
      "depth.csv": table(grid(70, 90, (row, column) => Math.sin(row * column * 0.002))),
    };
    await visitor.drop(fractions);
    await visitor.fill("Threshold", 0.25);
    await assertLikeCommand(visitor, fractions, "--threshold 0.25");

    const deep = {
      "deep.png": png(
        grid(9, 24, (row, byte) => (byte % 2 && row !== 2 ? 1 : 0)),
        { depth: 16 },
      ),
    };
    await visitor.drop(deep);
    await assertLikeCommand(visitor, deep);
    assert.equal(await visitor.button("Read the table another way…").count(), 0);
  });

  test("shows the threshold in use, and finds one for a picture with no black", async (visitor) => {
    await visitor.go("circle");
    const isInside = (row, column) => Math.hypot(row - 30, column - 40) < 20;
    const grey = { "grey.png": png(grid(60, 90, (...cell) => (isInside(...cell) ? 60 : 255))) };
    await visitor.drop(grey);
    assert.equal(await visitor.valueOf("Threshold"), "158");
    await visitor.click("Make the dark part free");
    await assertLikeCommand(visitor, grey, "--threshold 158 --invert");

    const jpeg = { "image.jpg": seedPicture("turned.jpg") };
    await visitor.drop(jpeg);
    assert.equal(await visitor.valueOf("Threshold"), "128");
    await assertLikeCommand(visitor, jpeg);
    await visitor.page.getByLabel("Threshold", { exact: true }).focus();
    await visitor.press("ArrowUp");
    assert.equal(await visitor.valueOf("Threshold"), "129");

    const stack = { "stack.tif": seedPicture("bands.tif") };
    await visitor.drop(stack);
    await visitor.click("Choose a page…");
    await visitor.fill("Page", 1);
    await visitor.press("Enter");
    assert.match(await visitor.text(".status"), /^stack\.tif/);
  });

  test("the example has an answer under every setting", async (visitor) => {
    await visitor.go("circle");
    for (const name of ["Pixel", "Clearest spots", "Exact", "In each region", "Pixel"]) {
      await visitor.click(name);
      assert.match(await visitor.answer(), /radius \d/, name);
    }
    await visitor.fill("Number of circles", 3);
    assert.match(await visitor.answer(), /radius \d/);
  });

  test("the circle follows the brush, by mouse and by keyboard", async (visitor) => {
    const { mouse } = visitor.page;
    await visitor.go("circle");
    await visitor.click("Blank");
    assert.equal((await largest(visitor)).radius, 240);

    await mouse.move(...(await visitor.onCanvas(0.5, 0.01)));
    await mouse.down();
    await mouse.move(...(await visitor.onCanvas(0.5, 0.999)), { steps: 4 });
    await visitor.settle();
    assert.match(
      await visitor.answer(),
      /radius 15\d/,
      "half the sheet is left, before the release",
    );
    await mouse.up();
    await visitor.click("Undo");
    assert.equal((await largest(visitor)).radius, 240);

    await visitor.page.getByRole("application").focus();
    await visitor.press("+", "Space");
    assert.ok((await largest(visitor)).radius < 220);
    await visitor.click("Erase");
    await visitor.page.getByRole("application").focus();
    await visitor.press("Space");
    assert.equal((await largest(visitor)).radius, 240);
  });

  test("zooms about the pointer, and pans", async (visitor) => {
    const { mouse } = visitor.page;
    const cellAt = async (point) => {
      await mouse.move(point[0] + 0.01, point[1]);
      await visitor.settle();
      return /x (\d+), y (\d+)/
        .exec(await visitor.text(".status"))
        .slice(1)
        .map(Number);
    };
    await visitor.go("circle");
    const [here, there] = [await visitor.onCanvas(0.3, 0.4), await visitor.onCanvas(0.6, 0.4)];
    const [thereBefore, before] = [await cellAt(there), await cellAt(here)];
    await mouse.wheel(0, -700);
    await visitor.settle();
    const isNear = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]) < 2;
    assert.ok(isNear(await cellAt(here), before));
    assert.ok((await cellAt(there))[0] < thereBefore[0] - 100);

    await visitor.click("Move");
    await mouse.move(...here);
    await mouse.down();
    await mouse.move(...there);
    await mouse.up();
    assert.ok(isNear(await cellAt(there), before));
  });

  test("a bad file gets the command's message, and loses nothing", async (visitor) => {
    await visitor.go("circle");
    const answer = await visitor.answer();
    const name = "<b>wall.txt";
    const files = { [name]: "3 4\n1111\n111\n1111\n" };
    await visitor.drop(files);
    assert.equal(await visitor.notices(), command(`circle ${name}`, files).message);
    assert.match(await visitor.notices(), /^<b>wall\.txt:3: /);

    const picture = png(grid(40, 40, (row, column) => row * column));
    await visitor.drop({ "cut.png": picture.subarray(0, picture.length / 2) });
    assert.match(await visitor.notices(), /^cut\.png: this PNG file is cut off/);
    await visitor.drop({ "giant.png": png([[0]], { size: [60_000, 60_000] }) });
    assert.match(await visitor.notices(), /^giant\.png: .*60000 rows/);
    await visitor.drop({ "empty.txt": "" });
    assert.match(await visitor.notices(), /^empty\.txt: .*empty/);
    assert.equal(await visitor.answer(), answer);
  });
});
