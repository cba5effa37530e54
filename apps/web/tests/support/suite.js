import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { isFirefox, root, startSite } from "./site.js";
import { Visitor } from "./visitor.js";

/**
 * Calls `define` with a function that declares a test. Each test gets a new visitor, and fails on
 * any console error or outside request. Only Chromium's driver can emulate a touch screen.
 */
export function suite(title, define) {
  describe(title, () => {
    let site;
    before(async () => (site = await startSite()));
    after(() => site?.stop());
    define((name, body, browserOptions) =>
      it(
        name,
        { skip: isFirefox && browserOptions?.hasTouch && "needs a touch screen" },
        async () => {
          const visitor = await Visitor.arrive(site, browserOptions);
          try {
            await body(visitor);
            assert.deepEqual(visitor.faults, []);
          } finally {
            site.cut = undefined;
            await visitor.context.close();
          }
        },
      ));
  });
}

export const phone = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

/** Runs the real command in a folder that holds `files`. */
export function command(words, files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "gridsolve-web-"));
  try {
    for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
    const program = join(root, "build/release/gridsolve");
    const { error, stdout, stderr } = spawnSync(program, words.split(" "), {
      cwd,
      encoding: "utf8",
      maxBuffer: 2 ** 26,
    });
    if (error) throw new Error(`cannot run ${program}; build it first`, { cause: error });
    return { stdout, message: stderr.replace(/^gridsolve: /, "").trim() };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
