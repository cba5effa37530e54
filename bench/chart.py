"""Draws docs/images/speed.png from the first table of docs/benchmarks.md."""

from dataclasses import dataclass
from itertools import dropwhile, takewhile

from harness import ROOT, wants_full_run
from matplotlib.figure import Figure

OURS = "#f06914"
PEER = "#aab3c2"
INK = "#242a38"


@dataclass
class Comparison:
    task: str
    ours: float
    peer_name: str
    peer: float


def read_comparisons() -> list[Comparison]:
    lines = (ROOT / "docs/benchmarks.md").read_text().splitlines()
    table = takewhile(lambda line: "|" in line, dropwhile(lambda line: "|" not in line, lines))
    rows = [[cell.strip(" `") for cell in line.split("|")[1:]] for line in table][2:]
    return [Comparison(row[0], float(row[1]), row[2], float(row[3])) for row in rows]


def draw(comparisons: list[Comparison]) -> Figure:
    figure = Figure(figsize=(9, 0.62 * len(comparisons) + 0.8), dpi=130, layout="constrained")
    axes = figure.add_subplot()
    for place, item in enumerate(comparisons):
        peer_bar = axes.barh(place - 0.19, item.peer, 0.36, color=PEER)
        our_bar = axes.barh(place + 0.19, item.ours, 0.36, color=OURS)
        ratio = item.peer / item.ours
        factor = f"{ratio:.0f}" if ratio >= 10 else f"{ratio:.1f}"
        axes.bar_label(peer_bar, [f"{item.peer_name}  {item.peer:g} ms"], padding=5, color=INK)
        ours = f"gridsolve  {item.ours:g} ms, {factor}x faster"
        axes.bar_label(our_bar, [ours], padding=5, color=INK, fontweight="bold")
    axes.set_yticks(range(len(comparisons)), [item.task for item in comparisons], color=INK)
    axes.set_xlim(0, 1.3 * max(item.peer for item in comparisons))
    axes.invert_yaxis()
    axes.set_xticks([])
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    figure.suptitle(
        "Time from Python on one thread, in the same process as the fastest peer", color=INK
    )
    return figure


if __name__ == "__main__":
    wants_full_run(__doc__)
    draw(read_comparisons()).savefig(ROOT / "docs/images/speed.png")
