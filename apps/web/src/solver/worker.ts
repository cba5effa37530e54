import createModule, { type Module } from "@wasm/gridsolve.js";
import wasmAddress from "@wasm/gridsolve.wasm?url";
import type { Attachment, Failure, Request, Response } from "./messages";
import { type Decoded, decodePicture } from "./pictures";

const mostFileBytes = 512 * 2 ** 20;
const progressMilliseconds = 50;

function respond(response: Response, transfer: Transferable[] = []): void {
  postMessage(response, { transfer });
}

function onReply(json: Uint8Array, view: Uint8Array): void {
  const reply = JSON.parse(new TextDecoder().decode(json)) as {
    result?: unknown;
    failure?: Failure;
  };
  const bytes = view.slice().buffer;
  if (reply.failure) respond({ kind: "failure", failure: reply.failure });
  else respond({ kind: "result", result: reply.result, bytes }, [bytes]);
}

let lastProgress = 0;

function onProgress(share: number): void {
  if (performance.now() - lastProgress < progressMilliseconds) return;
  lastProgress = performance.now();
  respond({ kind: "progress", share });
}

/** For each attachment of the running call. The module fetches rows, to spare a whole copy. */
let callPictures: (Decoded | undefined)[] = [];

const loading = createModule({
  locateFile: () => wasmAddress,
  onReply,
  onProgress,
  pixelsOf: (index) => callPictures[index]?.pixels,
});

/** Spares the threshold slider a decode at each step. */
let lastPicture: { key: string; decoded: Decoded } | undefined;

async function load(
  attachment: Attachment,
): Promise<{ bytes: ArrayBufferView; decoded?: Decoded }> {
  if (!(attachment instanceof File)) return { bytes: attachment };
  const { name, size, lastModified } = attachment;
  if (size > mostFileBytes) {
    throw new Error(
      `the page reads at most ${mostFileBytes / 2 ** 20} MiB; use the gridsolve command`,
    );
  }
  const key = `${name} ${size} ${lastModified}`;
  const decoded = lastPicture?.key === key ? lastPicture.decoded : await decodePicture(attachment);
  lastPicture = decoded && { key, decoded };
  if (!decoded) return { bytes: new Uint8Array(await attachment.arrayBuffer()) };
  performance.mark("decoded");
  return { bytes: new Uint8Array(), decoded };
}

function pass(module: Module, { buffer, byteOffset, byteLength }: ArrayBufferView): void {
  const address = module._gridsolve_add_buffer(byteLength);
  if (address === 0) throw new Error("the browser has no memory left for this input");
  module.HEAPU8.set(new Uint8Array(buffer, byteOffset, byteLength), address);
}

async function answer({ name, parameters, attachments }: Request): Promise<void> {
  const module = await loading.catch(() => {
    throw new Error("the solver did not load; it needs a browser with WebAssembly SIMD");
  });
  respond({ kind: "started" });
  const loaded = await Promise.all(attachments.map(load));
  callPictures = loaded.map(({ decoded }) => decoded);
  const pictures = callPictures.map((decoded) => decoded?.picture ?? null);
  pass(module, new TextEncoder().encode(JSON.stringify({ name, parameters, pictures })));
  for (const { bytes } of loaded) pass(module, bytes);
  module._gridsolve_call();
}

addEventListener("message", (event: MessageEvent<Request>) => {
  answer(event.data).catch((error: unknown) => {
    respond({ kind: "crash", message: error instanceof Error ? error.message : String(error) });
  });
});
