import { placeOf, type Position } from "./position";
import type { GameRecord, Move } from "./saved";

const setup = { rows: 16, columns: 16, mines: 40, kind: "logic" } as const;

function moves(action: Move[0], cells: number[]): Move[] {
  return cells.map((cell) => placeOf(setup, cell)).map(({ row, column }) => [action, row, column]);
}

/** A game played up to the first point at which single numbers no longer suffice. */
export const exampleGame: GameRecord = {
  setup,
  board: "16x16:5,7,u20906008129000830402000000a400804021010806004300381d000004a00008",
  moves: [
    ...moves("open", [117]),
    ...moves("flag", [35, 69, 129, 165, 177, 194, 195, 196, 166, 151, 17, 18, 38, 2]),
    ...moves(
      "chord",
      [51, 85, 86, 130, 146, 164, 180, 150, 52, 112, 178, 36, 70, 145, 161, 193, 20, 54, 32, 16],
    ),
  ],
  milliseconds: 0,
  helped: true,
};

export const examplePosition: Position = {
  rows: 16,
  columns: 16,
  mine_count: 40,
  tiles: [
    "HHH22F1001HHHHHH",
    "HHH3F31112HHHHHH",
    "HHHHF202F3HHHHHH",
    "HHHH4313F3HHHHHH",
    "2FFFF3F212HHHHHH",
    "1234F32211HHHHHH",
    "0001111F11HHHHHH",
    "0000001122HHHHHH",
    "000000001F2HHHHH",
    "00011100112HHHHH",
    "1111F101233HHHHH",
    "1F112211FFFHHHHH",
    "11112F223HHHHHHH",
    "0001F3HHHHHHHHHH",
    "00012HHHHHHHHHHH",
    "00001HHHHHHHHHHH",
  ].join(""),
};
