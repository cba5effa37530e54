import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";
import manifest from "./package.json";

const fromHere = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const compiledIn =
  "== in the WebAssembly modules ==\n\n" +
  "fmt, nlohmann/json, fast_float, musl and Emscripten (MIT); Highway (Apache-2.0);\n" +
  "libc++ (Apache-2.0 with LLVM exceptions); utfcpp (Boost); zlib, libpng, giflib, libtiff and\n" +
  "libjpeg-turbo (below). This software is based in part on the work of the Independent JPEG Group.\n";

/** Where Debian and Ubuntu keep the terms of those libraries. */
const systemTerms = {
  fmt: "/usr/share/doc/libfmt-dev/copyright",
  "nlohmann/json": "/usr/share/doc/nlohmann-json3-dev/copyright",
  fast_float: "/usr/share/doc/libfast-float-dev/copyright",
  utfcpp: "/usr/share/doc/libutfcpp-dev/copyright",
  Highway: "/usr/share/doc/libhwy-dev/copyright",
  "Emscripten, musl and libc++": "/usr/share/doc/emscripten/copyright",
  "Apache-2.0": "/usr/share/common-licenses/Apache-2.0",
};

const codecSources = "../../build/codecs";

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
      const libraries = Object.entries(systemTerms)
        .filter(([, path]) => existsSync(path))
        .map(([name, path]) => section(name, path));
      const codecs = readdirSync(fromHere(codecSources)).map((name) =>
        section(name, `${codecSources}/${name}/debian/copyright`),
      );
      const own = section("gridsolve", "../../LICENSE");
      const source = [own, ...packages, compiledIn, ...libraries, ...codecs].join("\n");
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
