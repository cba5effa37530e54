import { accessSync, constants } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../../../..", import.meta.url));
export const builtPage = join(root, "build/web");

// Not the server's root, since the page must work at any path.
const folder = "/some/deep/folder/";

const mediaTypes = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

async function serve(request, response) {
  const { pathname } = new URL(request.url, "http://127.0.0.1");
  const name = pathname.slice(folder.length) || "index.html";
  const body =
    pathname.startsWith(folder) && (await readFile(join(builtPage, name)).catch(() => null));
  response.writeHead(body ? 200 : 404, {
    "content-type": mediaTypes[extname(name)] ?? "application/octet-stream",
  });
  response.end(body || "");
}

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

function findBrowser() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = process.env.PATH.split(delimiter).flatMap((place) =>
    names.map((name) => join(place, name)),
  );
  const found = process.env.GRIDSOLVE_CHROMIUM ?? paths.find(isProgram);
  if (!found) throw new Error("no Chromium on PATH; install it, or set GRIDSOLVE_CHROMIUM");
  return found;
}

/** The built page on a loopback server, and a browser to look at it. */
export async function startSite() {
  const browser = await chromium.launch({
    executablePath: findBrowser(),
    args: ["--disable-gpu", "--disable-quic"],
  });
  const server = createServer(serve);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    browser,
    address: `http://127.0.0.1:${server.address().port}${folder}`,
    async stop() {
      await browser.close();
      server.closeAllConnections();
      server.close();
    },
  };
}
