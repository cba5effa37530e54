import createSolver, { type Module } from "@wasm/solver.js";
import solverAddress from "@wasm/solver.wasm?url";
import createWithCodecs from "@wasm/solver_with_codecs.js";
import withCodecsAddress from "@wasm/solver_with_codecs.wasm?url";
import {
  type Attachment,
  checkFileSize,
  type Failure,
  type Request,
  type Response,
} from "./messages";
import { isWebp, webpAsPam } from "./webp";

const progressMilliseconds = 50;
/** A module that declares a function with a vector as its result, and nothing else. */
const simdProbe = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);

function respond(response: Response, transfer: Transferable[] = []): void {
  postMessage(response, { transfer });
}

let needsCodecs = false;

function onReply(json: Uint8Array, view: Uint8Array): void {
  const reply = JSON.parse(new TextDecoder().decode(json)) as {
    result?: unknown;
    failure?: Failure;
  };
  const bytes = view.slice().buffer;
  if (reply.failure?.needs_codecs) needsCodecs = true;
  else if (reply.failure) respond({ kind: "failure", failure: reply.failure });
  else respond({ kind: "result", result: reply.result, bytes }, [bytes]);
}

let lastProgress = 0;

function onProgress(share: number): void {
  if (performance.now() - lastProgress < progressMilliseconds) return;
  lastProgress = performance.now();
  respond({ kind: "progress", share });
}

/** If the download fails it says so, and the page ends this worker. */
async function load(create: typeof createSolver, address: string): Promise<Module | undefined> {
  try {
    const response = await fetch(address);
    const wasmBinary = await response.arrayBuffer();
    return await create({ wasmBinary, locateFile: () => address, onReply, onProgress });
  } catch {
    const hasSimd = typeof WebAssembly !== "undefined" && WebAssembly.validate(simdProbe);
    const message = "the solver needs a browser with WebAssembly SIMD";
    respond(hasSimd ? { kind: "not loaded" } : { kind: "crash", message });
    return undefined;
  }
}

let loading = load(createSolver, solverAddress);

async function bytesOf(attachment: Attachment): Promise<ArrayBufferView> {
  if (!(attachment instanceof File)) return attachment;
  checkFileSize(attachment);
  const readable = (await isWebp(attachment)) ? await webpAsPam(attachment) : attachment;
  return new Uint8Array(await readable.arrayBuffer());
}

function call(module: Module, buffers: ArrayBufferView[]): void {
  for (const { buffer, byteOffset, byteLength } of buffers) {
    const address = module._gridsolve_add_buffer(byteLength);
    if (address === 0) throw new Error("the browser has no memory left for this input");
    module.HEAPU8.set(new Uint8Array(buffer, byteOffset, byteLength), address);
  }
  module._gridsolve_call();
}

async function answer(request: Request): Promise<void> {
  const { name, parameters, attachments } = request;
  const [module, ...buffers] = await Promise.all([loading, ...attachments.map(bytesOf)]);
  if (!module) return;
  respond({ kind: "started" });
  call(module, [new TextEncoder().encode(JSON.stringify({ name, parameters })), ...buffers]);
  if (!needsCodecs) return;
  needsCodecs = false;
  loading = load(createWithCodecs, withCodecsAddress);
  await answer(request);
}

addEventListener("message", (event: MessageEvent<Request>) => {
  answer(event.data).catch((error: unknown) => {
    respond({ kind: "crash", message: error instanceof Error ? error.message : String(error) });
  });
});
