import assert from "node:assert/strict";
import { grid, png, seeded, table } from "./support/inputs.js";
import { command, suite } from "./support/suite.js";

async function assertLikeCommand(visitor, files, words) {
  const expected = command(`route ${words} --format json`, files).stdout;
  assert.equal(await visitor.savedText("JSON"), expected, words);
}

async function route(visitor) {
  const { total, cells } = JSON.parse(await visitor.savedText("JSON"));
  return `${total}: ${cells.join(" ")}`;
}

suite("route", (test) => {
  test("opens on an answer, and gives the command's in every mode", async (visitor) => {
    await visitor.go("route");
    assert.match(await visitor.answer(), /total \d+/);
    const random = seeded(11);
    const files = {
      "m.tsv": table(
        grid(97, 61, () => (random() * 20 - 5).toFixed(3)),
        "\t",
      ),
    };
    await visitor.paste({ text: files["m.tsv"].replaceAll("\n", "\r\n"), png: png([[0]]) });
    await assertLikeCommand(visitor, files, "m.tsv");
    for (const [label, mode] of Object.entries({ Seam: "seam", Align: "monotonic", Warp: "dtw" })) {
      await visitor.click(label);
      await assertLikeCommand(visitor, files, `m.tsv --mode ${mode}`);
    }
    await visitor.fill("Band", 3);
    await visitor.fill("Diagonal weight", 2);
    await visitor.click("Largest sum");
    const words = "route m.tsv --mode dtw --band 3 --diagonal-weight 2 --maximize --format csv";
    assert.equal(await visitor.savedText("CSV"), command(words, files).stdout);

    const picture = { "energy.png": png(grid(50, 70, () => random() * 256)) };
    await visitor.click("Seam");
    await visitor.drop(picture);
    await assertLikeCommand(visitor, picture, "energy.png --mode seam");
  });

  test("aligns two series, dropped together or one after the other", async (visitor) => {
    await visitor.go("route");
    const random = seeded(5);
    const series = (samples, features) => table(grid(samples, features, () => random().toFixed(4)));
    const files = { "a.csv": series(130, 3), "b.csv": series(171, 3) };
    await visitor.drop(files);
    await assertLikeCommand(visitor, files, "--series a.csv b.csv");
    await visitor.page.getByLabel("Metric").selectOption("cosine");
    await visitor.settle();
    await assertLikeCommand(visitor, files, "--series a.csv b.csv --metric cosine");

    const columns = { "c.csv": series(40, 1), "d.csv": series(55, 1) };
    await visitor.page.getByLabel("Metric").selectOption("euclidean");
    await visitor.paste({ text: columns["c.csv"] });
    await visitor.paste({ text: columns["d.csv"] });
    await visitor.click("Align them");
    await assertLikeCommand(visitor, columns, "--series c.csv d.csv");

    const answer = await visitor.answer();
    await visitor.drop({ "a.csv": files["a.csv"], "c.csv": columns["c.csv"] });
    assert.match(await visitor.notices(), /features/);
    assert.equal(await visitor.answer(), answer);
  });

  test("a doubtful table is read again as the user says, and the next one is not", async (visitor) => {
    await visitor.go("route");
    await visitor.paste({ text: "1,5\n2,5\n" });
    assert.match(await visitor.answer(), /total 11/);
    await visitor.click("Read the table another way…");
    await visitor.page.getByLabel("Decimal mark").selectOption("Comma");
    await visitor.click("Read");
    assert.match(await route(visitor), /^4:/);

    await visitor.paste({ text: "a,b,c\n1,2,3\n4,5,6\n" });
    assert.match(await visitor.answer(), /total 16/);
    await visitor.click("Read the table another way…");
    await visitor.fill("Columns to read", "c, a");
    await visitor.press("Enter");
    assert.match(await visitor.answer(), /total 13/);
  });

  test("a doubt or a refusal has a button, and names no option", async (visitor) => {
    await visitor.go("route");
    await visitor.paste({ text: "3\n1\n5\n6\n7\n" });
    assert.match(await route(visitor), /^22:/);
    await visitor.click("Read it as a contest file");
    assert.match(await route(visitor), /^18:/);

    await visitor.drop({ "a.csv": "1,2,3,4\n", "b.csv": "1,2,4\n" });
    assert.doesNotMatch(await visitor.notices(), /--/);
    await visitor.click("Swap rows and columns");
    assert.match(await route(visitor), /^1: 0,0 .* 3,2$/);
    await visitor.paste({ text: "1 2\n3 4\n5 6\n" });
    assert.ok(await visitor.isChecked("Grid"));
  });

  test(
    "in German, by the real clipboard: decimal commas are numbers",
    async (visitor) => {
      const column = (...cells) =>
        `<table>${cells.map((cell) => `<tr><td>${cell}</td></tr>`).join("")}</table>`;
      await visitor.go("route");
      await visitor.copyAndPaste(column("1,5", "2,25", "4,5"));
      assert.match(await route(visitor), /^8.25:/);
      await visitor.copyAndPaste(column("1,5", "4,75"));
      await visitor.click("Align them");
      assert.match(await route(visitor), /^1(\.0)?: 0,0 1,0 2,1$/);

      await visitor.copyAndPaste("<pre>1 1\n1 1\n1 1</pre>", () =>
        visitor.page.getByLabel("Metric").focus(),
      );
      await visitor.page.getByRole("application").focus();
      await visitor.press("ArrowRight", "Enter", "7", ",", "5", "Enter");
      assert.match(await route(visitor), /^10.5:/);
    },
    { locale: "de-DE" },
  );

  test("every example works in every mode, and a wide matrix can be transposed", async (visitor) => {
    await visitor.go("route");
    for (const example of ["Example matrix", "Example series"]) {
      await visitor.click(example);
      for (const mode of ["Align", "Seam", "Warp", "Grid"]) {
        await visitor.click(mode);
        assert.match(await visitor.answer(), /total -?\d/, `${example}, ${mode}`);
      }
    }
    const files = { "m.csv": "1,7,3,9\n4,5,6,2\n" };
    await visitor.drop(files);
    await visitor.click("Align");
    await visitor.click("Transpose it");
    await assertLikeCommand(visitor, files, "m.csv --mode monotonic --transpose");
  });

  test("the route follows edits and walls", async (visitor) => {
    await visitor.go("route");
    await visitor.paste({ text: "1 3 1\n1 5 1\n4 2 1\n" });
    assert.equal(await route(visitor), "12: 0,0 0,1 1,1 2,1 2,2");
    await visitor.page.mouse.click(...(await visitor.onCanvas(0.5, 0.5)));
    await visitor.settle();
    assert.equal(await route(visitor), "9: 0,0 1,0 2,0 2,1 2,2");

    await visitor.page.getByRole("application").focus();
    await visitor.press("ArrowRight", "ArrowRight", "Enter", "4", "0", "Enter");
    assert.match(await visitor.answer(), /total 44/);
    await visitor.press("w", "w");
    assert.match(await visitor.answer(), /total 44/, "the edit outlives a wall");
    await visitor.press("w", "ArrowLeft", "ArrowDown", "w");
    assert.match(await visitor.answer(), /No answer.*route/);
    await visitor.press("Delete");
    assert.match(await visitor.answer(), /total 9/);
    await visitor.press(...Array(7).fill("Control+z"));
    assert.match(await visitor.answer(), /total 12/);
  });

  test("64-bit totals stay exact, and a bad matrix loses nothing", async (visitor) => {
    await visitor.go("route");
    await visitor.drop({ "contest.txt": "2\n2\n9007199254740993 1\n3 1\n" });
    assert.match(await visitor.answer(), /total 9007199254740997/);

    const files = { "ragged.csv": "1,2,3\n4,5,6\n7,<i>x,9\n1,1,1\n" };
    await visitor.drop(files);
    assert.ok(command("route ragged.csv", files).message.startsWith(await visitor.notices()));
    assert.match(await visitor.notices(), /^ragged\.csv:3: .*<i>x/);
    assert.match(await visitor.answer(), /total 9007199254740997/);

    await visitor.page.getByRole("application").focus();
    await visitor.press("ArrowRight", "ArrowRight", "w");
    assert.match(await visitor.answer(), /would round sums/);
  });

  test("long work leaves the page alive, and can be cancelled", async (visitor) => {
    await visitor.go("route");
    const long = table(grid(600_000, 1, (row) => row % 7));
    await visitor.release({ "a.csv": long, "b.csv": long });
    await visitor.page.getByText("600000 × 600000").waitFor();
    await visitor.page.locator("progress[value]").waitFor();
    assert.ok(await visitor.button("CSV").isDisabled());
    assert.doesNotMatch(await visitor.answer(), /total \d/);
    await visitor.click("Cancel");
    assert.match(await visitor.answer(), /Cancelled/);
    await visitor.fill("Band", 1);
    assert.match(await visitor.answer(), /total 0/);

    await visitor.page.getByLabel("Band").blur();
    await visitor.page.getByLabel("Band").fill("");
    await visitor.button("Cancel").waitFor();
    assert.ok(await visitor.button("CSV").isDisabled());
    await visitor.click("Cancel");
    assert.equal(await visitor.valueOf("Band"), "1", "a cancelled setting goes back");
    assert.match(await visitor.answer(), /total 0/);
  });
});
