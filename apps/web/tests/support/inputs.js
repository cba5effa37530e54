import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";

/** One of the fuzzer's sample pictures. */
export function seedPicture(name) {
  return readFileSync(new URL(`../../../../tests/fuzz/seeds/pictures/${name}`, import.meta.url));
}

/** Repeatable numbers from 0 up to 1 (Park and Miller's generator). */
export function seeded(seed) {
  let state = seed;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

export function grid(rows, columns, cell) {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => cell(row, column)),
  );
}

export function table(cells, separator = ",") {
  return cells.map((row) => `${row.join(separator)}\n`).join("");
}

export function contestMask(cells) {
  return `${cells.length} ${cells[0].length}\n${table(cells, "")}`;
}

// Node 18 has no zlib.crc32.
function crc32(bytes) {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

function bigEndian(value) {
  return Buffer.from([value >>> 24, value >>> 16, value >>> 8, value]);
}

function chunk(name, data) {
  const body = Buffer.concat([Buffer.from(name), data]);
  return Buffer.concat([bigEndian(data.length), body, bigEndian(crc32(body))]);
}

export const pngTypes = { grey: 0, rgba: 6 };

/** A PNG of rows of bytes. `size` may lie about them. */
export function png(rows, { depth = 8, type = pngTypes.grey, size } = {}) {
  const bytesPerPixel = (type === pngTypes.rgba ? 4 : 1) * (depth / 8);
  const [width, height] = size ?? [rows[0].length / bytesPerPixel, rows.length];
  const header = [bigEndian(width), bigEndian(height), Buffer.from([depth, type, 0, 0, 0])];
  const unfiltered = rows.flatMap((row) => [Buffer.from([0]), Buffer.from(row)]);
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", Buffer.concat(header)),
    chunk("IDAT", deflateSync(Buffer.concat(unfiltered))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}
