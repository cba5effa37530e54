"""How short and how quick `mines analyze --next` is, in stuck Expert positions from play."""

import statistics

from harness import BUILD, output_of, print_table, wants_full_run

SEED = 2026


def main() -> None:
    count = 20_000 if wants_full_run(__doc__) else 2_000
    printed = output_of([BUILD / "bench" / "bench_mines_next_move", str(count), str(SEED)])
    rows = [[float(field) for field in line.split()] for line in printed.splitlines()]
    seconds, steps, cases, unshown = zip(*rows, strict=True)
    print_table(
        f"Minesweeper: the next move in {count:,} stuck Expert positions",
        ["measure", "result", "target"],
        [
            ["steps, median", f"{statistics.median(steps):g}", "at most 3"],
            ["steps, most", f"{max(steps):g}", "none"],
            ["split into cases", f"{statistics.mean(cases):.2%}", "none"],
            ["a search that is not shown", f"{statistics.mean(unshown):.2%}", "under 1%"],
            ["ms, median", 1000 * statistics.median(seconds), "none"],
            ["ms, 99th percentile", 1000 * statistics.quantiles(seconds, n=100)[-1], "under 20"],
            ["ms, most", 1000 * max(seconds), "none"],
        ],
    )


if __name__ == "__main__":
    main()
