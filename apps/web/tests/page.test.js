import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { builtPage } from "./support/site.js";
import { suite } from "./support/suite.js";

function bytesIn(path) {
  if (!statSync(path).isDirectory()) return statSync(path).size;
  return readdirSync(path).reduce((sum, name) => sum + bytesIn(join(path, name)), 0);
}

it("the built page is under 3 MB", () => {
  assert.ok(bytesIn(builtPage) < 3e6, `${bytesIn(builtPage)} bytes`);
});

suite("page", (test) => {
  test(
    "on a small phone, every view fits the width and shows its answer",
    async (visitor) => {
      for (const view of ["circle", "route", "mines"]) {
        await visitor.go(view);
        assert.equal(
          await visitor.page.evaluate(() => document.documentElement.scrollWidth),
          360,
          view,
        );
        const { y, height } = await visitor.page.locator(".figure, .headline").boundingBox();
        assert.ok(y + height <= 740, view);
      }
    },
    { viewport: { width: 360, height: 740 }, hasTouch: true },
  );

  test(
    "the keyboard reaches the views and the theme, which is remembered",
    async (visitor) => {
      const scheme = () => visitor.page.evaluate(() => getComputedStyle(document.body).colorScheme);
      await visitor.go("circle");
      assert.equal(await scheme(), "dark");
      await visitor.press("Tab", "Tab", "Enter");
      assert.equal(await visitor.page.title(), "Route · gridsolve");
      await visitor.page.getByRole("link", { name: "Minesweeper" }).focus();
      await visitor.press("Tab", "Enter");
      await visitor.reload();
      assert.equal(await scheme(), "light");
    },
    { colorScheme: "dark" },
  );
});
