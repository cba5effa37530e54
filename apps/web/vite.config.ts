import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";
import manifest from "./package.json";

const fromHere = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const compiledIn =
  "== in the WebAssembly module ==\n\n" +
  "fmt, nlohmann/json, fast_float, musl and Emscripten (MIT); Highway (Apache-2.0);\n" +
  "libc++ (Apache-2.0 with LLVM exceptions).\n";

/** The bundled packages' licences ask to travel with the page. */
function licenses(): Plugin {
  const section = (name: string, path: string): string =>
    `== ${name} ==\n\n${readFileSync(fromHere(path), "utf8")}`;
  return {
    name: "licenses",
    generateBundle() {
      const packages = Object.keys(manifest.dependencies).map((name) =>
        section(name, `node_modules/${name}/LICENSE`),
      );
      const source = [section("gridsolve", "../../LICENSE"), ...packages, compiledIn].join("\n");
      this.emitFile({ type: "asset", fileName: "licenses.txt", source });
    },
  };
}

export default defineConfig({
  base: "./",
  plugins: [licenses()],
  resolve: { alias: { "@wasm": fromHere("../../build/wasm/apps/web") } },
  worker: { format: "es" },
  build: {
    outDir: fromHere("../../build/web"),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    target: "es2022",
  },
  preview: { host: "127.0.0.1", port: 8080 },
});
