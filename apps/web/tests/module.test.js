// The WebAssembly module against the command, on inputs that reach the different kernels. Its
// compiler and its vector code are not the command's, and no C++ test runs them.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { contestMask, grid, seeded, table } from "./support/inputs.js";
import { root } from "./support/site.js";
import { command } from "./support/suite.js";

async function loadModule(name) {
  const built = (extension) => readFileSync(join(root, `build/wasm/apps/web/${name}.${extension}`));
  // All that the module asks of a worker.
  globalThis.self ??= { location: { href: "" } };
  const { default: create } = await import(
    `data:text/javascript;base64,${built("js").toString("base64")}`
  );
  let reply;
  const module = await create({
    wasmBinary: built("wasm"),
    locateFile: (name) => name,
    onReply: (json, bytes) => (reply = { ...JSON.parse(Buffer.from(json)), bytes: bytes.slice() }),
    onProgress: () => {},
  });
  return (name, parameters, ...attachments) => {
    const message = JSON.stringify({ name, parameters });
    for (const bytes of [message, ...attachments].map((part) => Buffer.from(part))) {
      const address = module._gridsolve_add_buffer(bytes.length);
      module.HEAPU8.set(bytes, address);
    }
    module._gridsolve_call();
    return reply;
  };
}

const attempt = await loadModule("solver_with_codecs");

function call(...message) {
  const reply = attempt(...message);
  assert.equal(reply.failure, undefined);
  return reply;
}

const random = seeded(3);

const masks = {
  sparse: [300, 411, () => random() > 0.0005],
  dense: [200, 257, () => random() > 0.05],
  noise: [130, 190, () => random() > 0.4],
  ring: [260, 240, (y, x) => Math.abs(Math.hypot(x - 120, y - 130) - 70) < 40],
  pegs: [250, 330, (y, x) => x % 23 > 0 || y % 19 > 0],
  stripes: [280, 300, (y, x) => (x + 2 * y) % 90 > 3],
  "wider than float32 can square": [40, 9000, () => random() > 0.0001],
};

const questions = [
  ...["corner", "pixel", "exact"].flatMap((model) => [
    { model, count: 1 },
    { model, count: 1, open_border: true },
    { model, count: 1, components: true },
  ]),
  { model: "corner", count: 15 },
  { model: "exact", count: 15 },
  { model: "pixel", count: 15, peaks: true },
];

for (const [name, [rows, columns, isFree]] of Object.entries(masks)) {
  it(`circles in a mask: ${name}`, () => {
    const text = contestMask(grid(rows, columns, (y, x) => Number(isFree(y, x))));
    const { bytes } = call("circle.read", {}, text);
    for (const {
      model,
      count,
      open_border = false,
      components = false,
      peaks = false,
    } of questions) {
      const flags = [
        open_border && "--border open",
        components && "--components",
        count > 1 && `--${peaks ? "peaks" : "top"} ${count}`,
      ];
      const words = ["circle m --format json --model", model, ...flags].filter(Boolean).join(" ");
      const { result } = call(
        "circle.solve",
        { rows, columns, model, count, open_border, components, peaks },
        bytes,
      );
      assert.equal(result.json, command(words, { m: text }).stdout, words);
    }
  });
}

const data = process.env.GRIDSOLVE_DATA;

for (const [name, folder] of Object.entries({
  "the fuzzer's seeds": join(root, "tests/fuzz/seeds/pictures"),
  "other people's masks": data && join(data, "masks"),
  "other people's faulty files": data && join(data, "faults"),
})) {
  it(`pictures are read or refused as by the command: ${name}`, { skip: !folder }, () => {
    const pictures = readdirSync(folder).filter((file) => /\.(png|jpe?g|gif|tiff?)$/.test(file));
    assert.ok(pictures.length > 0);
    for (const file of pictures) {
      const picture = readFileSync(join(folder, file));
      const expected = command("circle p --pixel-size 1 --format json", { p: picture });
      const { result, bytes, failure } = attempt("circle.read", {}, picture);
      if (failure) {
        assert.ok(expected.message.includes(failure.text), `${file}: ${failure.text}`);
        continue;
      }
      const plain = {
        model: "corner",
        count: 1,
        open_border: false,
        components: false,
        peaks: false,
      };
      const { json } = call("circle.solve", { ...result, ...plain }, bytes).result;
      const disc = (text) => JSON.parse(text).circles.map(({ x, y, radius }) => [x, y, radius]);
      assert.deepEqual(disc(json), disc(expected.stdout), file);
    }
  });
}

const matrices = {
  ties: () => Math.floor(random() * 3),
  fractions: () => (random() - 0.3).toFixed(5),
  "integers past 2^53": () => 2n ** 54n + BigInt(Math.floor(random() * 9)),
};

for (const [name, cell] of Object.entries(matrices)) {
  it(`routes through a matrix: ${name}`, () => {
    const text = table(grid(150, 83, cell));
    const { result: read, bytes } = call("route.read", {}, text);
    const [{ shape }] = read.matrices;
    for (const mode of ["manhattan", "dtw", "monotonic", "seam"]) {
      for (const minimize of [false, true]) {
        const options = { mode, minimize, open_begin: false, open_end: false };
        const { result } = call("route.solve", { ...options, shapes: [shape], edits: [] }, bytes);
        const words = `route m --format json --mode ${mode} --${minimize ? "minimize" : "maximize"}`;
        assert.equal(result.json, command(words, { m: text }).stdout, words);
      }
    }
  });
}

it("the same boards from a seed, and the same analysis where they need a guess", () => {
  const expert = { rows: 16, columns: 30, mines: 99, start: [7, 7] };
  for (let seed = 0; seed < 12; seed++) {
    const dealt = call("mines.deal", { ...expert, seed, kind: "logic" }).result.board;
    const generated = command(`mines generate --start 8,8 --seed ${seed}`).stdout;
    assert.equal(dealt, call("mines.read", { max_side: 30 }, generated).result.board.board);

    const lucky = call("mines.deal", { ...expert, seed, kind: "luck" }).result.board;
    const stuck = JSON.parse(
      command("mines solve b --format json", { b: lucky }).stdout,
    ).stuck_position;
    if (stuck === undefined) continue;
    const { position } = call("mines.read", { max_side: 30 }, stuck).result;
    const { json } = call("mines.analyze", {
      position,
      explain: true,
      next_move: false,
      trust_flags: false,
    }).result;
    const printed = command("mines analyze p --explain --format json", { p: stuck }).stdout;
    // The two C libraries may round a logarithm differently.
    const rounded = (_, value) => (typeof value === "number" ? Number(value.toFixed(9)) : value);
    assert.deepEqual(JSON.parse(json, rounded), JSON.parse(printed, rounded));
  }
});
