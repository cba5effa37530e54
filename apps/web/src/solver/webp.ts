// The command reads no WebP, so the browser decodes it, into a format that the readers know.

export async function isWebp(file: Blob): Promise<boolean> {
  const [start, kind] = await Promise.all([file.slice(0, 4).text(), file.slice(8, 12).text()]);
  return start === "RIFF" && kind === "WEBP";
}

export async function webpAsPam(file: Blob): Promise<Blob> {
  const options = { colorSpaceConversion: "none", premultiplyAlpha: "none" } as const;
  const bitmap = await createImageBitmap(file, options).catch(() => {
    throw new Error("this WebP is damaged or cut off; save or copy it again");
  });
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext("2d");
  if (!context) throw new Error("the browser has no memory left for this picture");
  context.drawImage(bitmap, 0, 0);
  const header = `P7\nWIDTH ${width}\nHEIGHT ${height}\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n`;
  return new Blob([header, context.getImageData(0, 0, width, height).data]);
}
