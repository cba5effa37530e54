import { accessSync, constants } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import playwright from "playwright-core";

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

export const isFirefox = process.env.GRIDSOLVE_BROWSER === "firefox";

async function serve(site, request, response) {
  const { pathname } = new URL(request.url, "http://127.0.0.1");
  const name = pathname.slice(folder.length) || "index.html";
  const body =
    pathname.startsWith(folder) && (await readFile(join(builtPage, name)).catch(() => null));
  response.writeHead(body ? 200 : 404, {
    "content-type": mediaTypes[extname(name)] ?? "application/octet-stream",
    "content-length": body ? body.length : 0,
  });
  site.served.set(name, body ? body.length : 0);
  if (site.cut?.test(name))
    response.write(body.subarray(0, body.length / 2), () => response.destroy());
  else response.end(body || "");
}

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

function findBrowser(variable, names) {
  const paths = process.env.PATH.split(delimiter).flatMap((place) =>
    names.map((name) => join(place, name)),
  );
  const found = process.env[variable] ?? paths.find(isProgram);
  if (!found) throw new Error(`no ${names[0]} on PATH; install it, or set ${variable}`);
  return found;
}

function launch() {
  if (isFirefox) {
    // Playwright's other Firefox driver needs its own build of the browser.
    return playwright._bidiFirefox.launch({
      executablePath: findBrowser("GRIDSOLVE_FIREFOX", ["firefox-esr", "firefox"]),
      // Canvases then give back noise, as under `resistFingerprinting`.
      firefoxUserPrefs: {
        "privacy.fingerprintingProtection": true,
        "privacy.fingerprintingProtection.overrides":
          "+CanvasRandomization,+CanvasImageExtractionPrompt,+CanvasExtractionBeforeUserInputIsBlocked",
      },
    });
  }
  return playwright.chromium.launch({
    executablePath: findBrowser("GRIDSOLVE_CHROMIUM", [
      "chromium",
      "chromium-browser",
      "google-chrome",
    ]),
    args: ["--disable-gpu", "--disable-quic"],
  });
}

/**
 * The built page on a loopback server, and a browser to look at it. `served` has the size of each
 * file that was asked for, and files whose names match `cut` break off halfway.
 */
export async function startSite() {
  const site = { browser: await launch(), served: new Map(), cut: undefined };
  const server = createServer((request, response) => serve(site, request, response));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return Object.assign(site, {
    address: `http://127.0.0.1:${server.address().port}${folder}`,
    async stop() {
      await site.browser.close();
      server.closeAllConnections();
      server.close();
    },
  });
}
