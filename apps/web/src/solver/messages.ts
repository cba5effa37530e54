// What passes between the page and a worker. A worker keeps nothing that a call depends on, so
// ending one cancels its work and loses nothing else.
import type { Doubt } from "./calls";

/** Bytes for a call. The worker reads a file. */
export type Attachment = ArrayBufferView | File;

export function checkFileSize({ size }: Blob): void {
  const mostMebibytes = 512;
  if (size <= mostMebibytes * 2 ** 20) return;
  throw new Error(`the page reads at most ${mostMebibytes} MiB; use the gridsolve command`);
}

export interface Request {
  name: string;
  parameters: object;
  attachments: Attachment[];
}

export interface Failure extends Pick<Doubt, "text" | "line" | "remedy"> {
  /** The attachment that is at fault. */
  file?: number;
  /** The input is valid, but has no answer. */
  no_answer?: boolean;
  /** The input is a picture that only the larger module reads. */
  needs_codecs?: boolean;
}

export type Response =
  | { kind: "started" }
  | { kind: "progress"; share: number }
  | { kind: "result"; result: unknown; bytes: ArrayBuffer }
  | { kind: "failure"; failure: Failure }
  | { kind: "not loaded" }
  | { kind: "crash"; message: string };
