import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";
import { grid, seeded } from "./support/inputs.js";

const source = fileURLToPath(new URL("../src/circle/shading.ts", import.meta.url));
const { maskPainter } = (await runnerImport(source)).module;
const shades = Uint32Array.from({ length: 256 }, (_, index) => index);

function packed(blocked) {
  const [rows, columns] = [blocked.length, blocked[0].length];
  const stride = 2 * Math.ceil(columns / 64);
  const words = new Uint32Array(rows * stride);
  blocked.forEach((row, y) =>
    row.forEach((isBlocked, x) => (words[y * stride + (x >> 5)] |= isBlocked ? 0 : 1 << x)),
  );
  return { rows, columns, words };
}

function shadeOf(blocked, top, left, stepY, stepX) {
  const cells = blocked.slice(top, top + stepY).flatMap((row) => row.slice(left, left + stepX));
  return Math.ceil(Math.sqrt(cells.filter(Boolean).length / cells.length) * 255);
}

test("a pixel's shade follows its share of blocked cells, at any zoom", () => {
  const random = seeded(3);
  const upTo = (most) => 1 + Math.floor(random() * most);
  for (let round = 0; round < 60; round++) {
    const [rows, columns, share] = [upTo(700), upTo(150), [0.002, 0.5, 1][round % 3]];
    const blocked = grid(rows, columns, () => random() < share);
    const [top, left] = [upTo(rows / 2) - 1, upTo(columns) - 1];
    const [stepY, stepX] = [upTo(round % 2 ? 600 : 6), upTo(round % 5 ? 6 : 50)];
    const [height, width] = [Math.ceil((rows - top) / stepY), upTo((columns - left) / stepX)];
    const pixels = new Uint32Array(height * width);
    maskPainter(packed(blocked), shades)({ left, top, width, height, stepX, stepY }, pixels);
    const shade = (y, x) => shadeOf(blocked, top + y * stepY, left + x * stepX, stepY, stepX);
    assert.deepEqual([...pixels], grid(height, width, shade).flat());
  }
});
