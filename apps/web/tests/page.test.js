import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { grid, png } from "./support/inputs.js";
import { clickCell } from "./support/mines.js";
import { isFirefox } from "./support/site.js";
import { phone, suite } from "./support/suite.js";

const views = ["circle", "route", "mines"];
const picture = { "p.png": png(grid(9, 9, (row) => (row === 1 ? 0 : 255))) };

function focusedRole(visitor) {
  return visitor.page.evaluate(() => document.activeElement.role);
}

suite("page", (test) => {
  test("the first load is under 2 MB, and the codecs come with the first picture", async (visitor) => {
    const { served } = visitor.site;
    const hasCodecs = () => [...served.keys()].some((name) => name.includes("codecs"));
    for (const view of views) await visitor.go(view);
    const bytes = [...served.values()].reduce((sum, size) => sum + size);
    assert.ok(bytes < 2e6, `${bytes} bytes`);
    assert.ok(!hasCodecs());
    await visitor.go("circle");
    await visitor.drop(picture);
    assert.ok(hasCodecs());
    if (isFirefox) return;
    const [download] = await Promise.all([
      visitor.page.waitForEvent("download"),
      visitor.click("CSV"),
    ]);
    assert.equal(download.suggestedFilename(), "p-circles.csv");
    assert.equal(await readFile(await download.path(), "utf8"), await visitor.savedText("CSV"));
  });

  test("a cut download is reported, and can be tried again", async (visitor) => {
    const failThenRetry = async (cut, act, result) => {
      visitor.site.cut = cut;
      await act();
      assert.match(await visitor.text("main"), /could not load/);
      visitor.site.cut = undefined;
      await visitor.click("Try again");
      assert.match(await visitor.answer(), result);
    };
    await failThenRetry(/wasm$/, () => visitor.go("mines"), /is safe/);
    await failThenRetry(/wasm$/, () => visitor.go("route"), /total \d/);
    await failThenRetry(/wasm$/, () => visitor.go("circle"), /radius \d/);
    await failThenRetry(/codecs/, () => visitor.drop(picture), /radius 3/);
    visitor.faults = visitor.faults.filter((fault) => !fault.includes("Failed to load resource"));
  });

  test(
    "on a phone, a swipe scrolls and never paints, and the answer stays in view",
    async (visitor) => {
      const panel = visitor.page.locator(".panel");
      for (const view of views) {
        await visitor.go(view);
        const { x, y } = await panel.boundingBox();
        await visitor.swipe([x + 4, 710], [x + 4, y + 5]);
        assert.ok((await panel.evaluate(({ scrollTop }) => scrollTop)) > 0, view);
        const answer = await visitor.answer();
        await visitor.swipe([200, 300], [200, 150]);
        assert.equal(await visitor.answer(), answer, view);
        const overflow = await visitor.page.evaluate(() =>
          ["html", ".toolbar"]
            .map((name) => document.querySelector(name))
            .some((box) => box.scrollWidth > 390 || box.scrollHeight > 720),
        );
        assert.ok(!overflow, view);
      }
      await visitor.go("circle");
      assert.ok(await visitor.button("Undo").isDisabled());
      const before = await panel.boundingBox();
      await visitor.drop({ "bad.txt": "2 2\n1\n" });
      assert.deepEqual(await panel.boundingBox(), before, "a notice moves no control");
      await visitor.click("Wall");
      await visitor.swipe([200, 300], [200, 150]);
      assert.ok(await visitor.button("Undo").isEnabled());
    },
    phone,
  );

  test("the focus survives its control, and Ctrl+Z any layout but not a dialog", async (visitor) => {
    await visitor.go("mines");
    await visitor.drop({ "board.txt": "3 1\n.*.*.\n.....\n.....\n" });
    await clickCell(visitor, 1, 2);
    for (const name of ["Take it back", "Dismiss"]) {
      await visitor.button(name).focus();
      await visitor.press("Enter");
      assert.equal(await focusedRole(visitor), "grid", name);
    }
    await visitor.go("circle");
    for (const key of ["Z", "я"]) {
      await visitor.click("Invert");
      await visitor.page.dispatchEvent("body", "keydown", { key, code: "KeyZ", ctrlKey: true });
      assert.ok(!(await visitor.isChecked("Invert")), key);
    }
    await visitor.click("Invert");
    await visitor.click("Paste");
    await visitor.button("Close").focus();
    await visitor.press("Control+z", "Escape");
    assert.ok(await visitor.isChecked("Invert"));
  });

  test(
    "the keyboard reaches the views and the theme, which is remembered",
    async (visitor) => {
      const scheme = () => visitor.page.evaluate(() => getComputedStyle(document.body).colorScheme);
      await visitor.go("circle");
      // Firefox's driver cannot set the system's scheme.
      const [first, other] = isFirefox ? ["light", "dark"] : ["dark", "light"];
      assert.equal(await scheme(), first);
      await visitor.press("Tab", "Tab", "Enter");
      assert.equal(await visitor.page.title(), "Route · gridsolve");
      await visitor.page.getByRole("link", { name: "Minesweeper" }).focus();
      await visitor.press("Tab", "Enter");
      await visitor.reload();
      assert.equal(await scheme(), other);
    },
    { colorScheme: "dark" },
  );
});
