// The browser stands in for the command's image libraries. What the pixels mean is left to the
// same C++ as there.

export interface Picture {
  rows: number;
  columns: number;
  is_lossy: boolean;
  /** Whether the file says that all pixels are opaque greys, so that one channel tells all. */
  is_grey: boolean;
  warnings: string[];
}

export interface Decoded {
  picture: Picture;
  /** Red, green, blue and alpha, row after row. */
  pixels: Uint8ClampedArray;
}

const mostPixels = 100_000_000;
const longestSide = 16_384;
const headBytes = 1024;

const signatures = [
  { name: "PNG", pattern: /^\x89PNG/, isLossy: false },
  { name: "JPEG", pattern: /^\xff\xd8\xff/, isLossy: true },
  { name: "GIF", pattern: /^GIF8[79]a/, isLossy: false },
  { name: "WebP", pattern: /^RIFF.{4}WEBP/s, isLossy: true },
];

/** Offsets in a PNG file. */
const png = {
  width: 16,
  height: 20,
  depth: 24,
  colorType: 25,
  greyColorType: 0,
  paletteColorType: 3,
};

function checkSize(columns: number, rows: number): void {
  if (Math.max(rows, columns) <= longestSide && rows * columns <= mostPixels) return;
  throw new Error(
    `this picture is ${columns} x ${rows}, but the page takes at most ${longestSide} pixels a ` +
      `side and ${mostPixels / 1e6} million in all; use the gridsolve command for it`,
  );
}

/** Refuses a giant before it is decoded, and tells what the browser's 8-bit colours will lose. */
function inspectPng(head: Uint8Array): string[] {
  if (head.length <= png.colorType) return [];
  const view = new DataView(head.buffer);
  checkSize(view.getUint32(png.width), view.getUint32(png.height));
  if (head[png.depth] === 16) {
    return ["the browser cuts 16-bit values down to 0-255; the gridsolve command reads them whole"];
  }
  return head[png.colorType] === png.paletteColorType ? [paletteWarning] : [];
}

function isOpaqueGreyPng(head: string): boolean {
  // Transparency is declared before the first pixels.
  const pixelsAt = head.indexOf("IDAT");
  const isOpaque = pixelsAt >= 0 && !head.slice(0, pixelsAt).includes("tRNS");
  return isOpaque && head.charCodeAt(png.colorType) === png.greyColorType;
}

const paletteWarning =
  "the page reads a palette by brightness; the gridsolve command reads one with colours by index";

function hasColour(pixels: Uint8ClampedArray): boolean {
  for (let at = 0; at < pixels.length; at += 4) {
    if (pixels[at] !== pixels[at + 1] || pixels[at] !== pixels[at + 2]) return true;
  }
  return false;
}

/** The command takes a JPEG's pixels as they are stored; a browser would turn them by its Exif. */
function withoutExif(file: Blob, head: string): Blob {
  const at = head.indexOf("Exif\0\0");
  return at < 0 ? file : new Blob([file.slice(0, at), "-", file.slice(at + 1)]);
}

/** The pixels of a picture, or nothing if the file is of another kind. */
export async function decodePicture(file: Blob): Promise<Decoded | undefined> {
  const head = new Uint8Array(await file.slice(0, headBytes).arrayBuffer());
  const headText = String.fromCharCode(...head);
  const kind = signatures.find(({ pattern }) => pattern.test(headText));
  if (!kind) return undefined;
  const doubts =
    kind.name === "PNG" ? inspectPng(head) : kind.name === "GIF" ? [paletteWarning] : [];

  const options = { colorSpaceConversion: "none", premultiplyAlpha: "none" } as const;
  const stored = kind.name === "JPEG" ? withoutExif(file, headText) : file;
  const bitmap = await createImageBitmap(stored, options).catch(() => {
    throw new Error(`this ${kind.name} is damaged or cut off; save or copy it again`);
  });
  const { width: columns, height: rows } = bitmap;
  checkSize(columns, rows);
  const context = new OffscreenCanvas(columns, rows).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("the browser has no memory left for this picture");
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  const pixels = context.getImageData(0, 0, columns, rows).data;
  const warnings = doubts.filter((doubt) => doubt !== paletteWarning || hasColour(pixels));
  const is_grey = kind.name === "PNG" && isOpaqueGreyPng(headText);
  return { picture: { rows, columns, is_lossy: kind.isLossy, is_grey, warnings }, pixels };
}
