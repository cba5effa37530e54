/** The board on screen, as rows of a position: digits, H and F, and * for a mine that shows. */
export function boardRows(visitor) {
  return visitor.page.getByRole("row").evaluateAll((rows) =>
    rows.map((row) => {
      const labels = [...row.querySelectorAll("[role=gridcell]")].map(
        (cell) => cell.ariaLabel.split(",")[0],
      );
      const tiles = { hidden: "H", flag: "F", "wrong flag": "F", mine: "*", "exploded mine": "*" };
      return labels.map((label) => tiles[label] ?? label).join("");
    }),
  );
}

/** Counted from 1, as on screen. */
export function cellAt(visitor, row, column) {
  return visitor.page
    .getByRole("row")
    .nth(row - 1)
    .getByRole("gridcell")
    .nth(column - 1);
}

export async function clickCell(visitor, row, column, button = "left") {
  await cellAt(visitor, row, column).click({ button });
  await visitor.settle();
}

/** The cells that carry a mark, such as "a clue", as "row,column". */
export async function marked(visitor, mark) {
  const columns = (await boardRows(visitor))[0].length;
  const labels = await visitor.page
    .getByRole("gridcell")
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  const name = (cell) => `${Math.floor(cell / columns) + 1},${(cell % columns) + 1}`;
  return labels.flatMap((label, cell) => (label.split(", ").includes(mark) ? [name(cell)] : []));
}
