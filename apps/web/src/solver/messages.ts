// What passes between the page and a worker. A worker keeps nothing that a call depends on, so
// ending one cancels its work and loses nothing else.
import type { Doubt } from "./calls";

/** Bytes for a call. The worker reads a file and, if it is a picture, decodes it. */
export type Attachment = ArrayBufferView | File;

export interface Request {
  name: string;
  parameters: object;
  attachments: Attachment[];
}

export interface Failure {
  message: string;
  /** The line of a text input, from 1. */
  line?: number;
  remedy?: Doubt["remedy"];
  /** The input is valid, but has no answer. */
  no_answer?: boolean;
}

export type Response =
  | { kind: "started" }
  | { kind: "progress"; share: number }
  | { kind: "result"; result: unknown; bytes: ArrayBuffer }
  | { kind: "failure"; failure: Failure }
  | { kind: "crash"; message: string };
