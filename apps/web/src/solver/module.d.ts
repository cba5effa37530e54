// The modules that Emscripten builds from ../../bindings; bindings/entry.cpp is their other side.
declare module "@wasm/*.js" {
  export interface Hooks {
    wasmBinary: ArrayBuffer;
    locateFile: () => string;
    /** Both arrays are views of the module's memory, valid until the hook returns. */
    onReply: (json: Uint8Array, bytes: Uint8Array) => void;
    onProgress: (share: number) => void;
  }
  export interface Module {
    HEAPU8: Uint8Array;
    _gridsolve_add_buffer: (size: number) => number;
    _gridsolve_call: () => void;
  }
  export default function createModule(hooks: Hooks): Promise<Module>;
}
