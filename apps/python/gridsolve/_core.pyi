from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._doubts import Doubt

_Array: TypeAlias = NDArray[Any]
_Cell: TypeAlias = tuple[int, int]
_Level: TypeAlias = tuple[int, int, int]
_Circle: TypeAlias = tuple[Any, Any, float, float]
_Sphere: TypeAlias = tuple[Any, Any, Any, float, float]
_Board: TypeAlias = tuple[NDArray[np.bool_], _Cell | None]

# model, border, a cell's depth, height and width, threads, background
MaskSettings: TypeAlias = tuple[str, str, list[float], int | None, int]
# mode, minimize, band, ties, diagonal weight, open begin, open end, accumulated, memory, threads
RouteFields: TypeAlias = tuple[float, NDArray[np.int64], NDArray[np.int64] | None]
# An array (series, samples, features), or an array (samples, features) for each series
Collection: TypeAlias = _Array | list[_Array]

version: str
hidden: int
flagged: int
max_side: int

def largest_circle(mask: _Array, settings: MaskSettings, /) -> _Circle | None: ...
def pack_circles(
    mask: _Array, settings: MaskSettings, count: int | None, min_radius: float | None, /
) -> list[_Circle]: ...
def circles_by_region(
    cells: _Array, settings: MaskSettings, by_label: bool, /
) -> list[tuple[int, _Circle]]: ...
def largest_sphere(mask: _Array, settings: MaskSettings, /) -> _Sphere | None: ...
def spheres_by_region(
    cells: _Array, settings: MaskSettings, by_label: bool, /
) -> list[tuple[int, _Sphere]]: ...
def distance_map(
    cells: _Array, settings: MaskSettings, dtype: np.dtype[Any], labels: bool, signed: bool, /
) -> _Array: ...
def local_thickness(
    cells: _Array, settings: MaskSettings, dtype: np.dtype[Any], labels: bool, /
) -> _Array: ...
def distance_transform(
    mask: _Array, settings: MaskSettings, distances: _Array | None, indices: _Array | None, /
) -> None: ...
def clearance_peaks(
    mask: _Array, settings: MaskSettings, count: int | None, min_radius: float | None, /
) -> list[tuple[Any, ...]]: ...
def doubt_mask(mask: _Array, may_be_labels: bool, /) -> list[Doubt]: ...
def doubt_labels(labels: _Array, /) -> list[Doubt]: ...
def distance_pass(
    block: _Array, axis: int, settings: MaskSettings, labels: _Array | None, /
) -> None: ...

class RouteGoal:
    minimize: bool
    keeps_integers: bool
    heaviest_weight: float
    largest_penalty: float

class RouteSettings:
    def __init__(
        self,
        mode: str,
        minimize: bool | None,
        band: int | str | None,
        ties: str | None,
        diagonal_weight: float,
        open_begin: bool,
        open_end: bool,
        accumulated: bool,
        steps: str | list[tuple[int, int, float, float]] | None,
        window: str | _Array | None,
        normalize: bool,
        memory: int | None,
        threads: int | None,
    ) -> None: ...
    def goal(self) -> RouteGoal: ...

def best_route(values: Any, settings: RouteSettings, /) -> RouteFields: ...
def ctc_align(
    scores: _Array, token_row: _Array, blank: int, memory: int | None, threads: int | None
) -> tuple[float, _Array, _Array, _Array]: ...
def best_routes(items: list[_Array], settings: RouteSettings, /) -> list[RouteFields]: ...
def dtw(a: _Array, b: _Array, metric: str, settings: RouteSettings, /) -> RouteFields: ...
def doubt_series(
    a: _Array,
    a_names: list[str] | None,
    a_direction: int,
    b: _Array,
    b_names: list[str] | None,
    b_direction: int,
    open_ended: bool,
    /,
) -> list[Doubt]: ...
def dtw_distance(a: _Array, b: _Array, metric: str, band: int | str | None, /) -> float: ...
def dtw_matrix(
    xs: Collection,
    ys: Collection | None,
    metric: str,
    band: int | str | None,
    threads: int | None,
    /,
) -> _Array: ...
def dtw_nearest(
    queries: Collection,
    references: Collection,
    k: int,
    metric: str,
    band: int | str | None,
    threads: int | None,
    /,
) -> tuple[_Array, _Array]: ...
def dtw_search(
    query: _Array,
    recording: _Array,
    k: int,
    band: int | str | None,
    standardize: bool,
    threads: int | None,
    /,
) -> tuple[_Array, _Array]: ...
def warp(cells: NDArray[np.int64], b: _Array, /) -> _Array: ...
def level_named(name: str, /) -> _Level: ...
def parse_position(text: str, /) -> tuple[_Array, int | None, list[Doubt]]: ...
def read_picture(
    rows: _Array, /
) -> tuple[list[str], list[str], list[tuple[int, int]], int | None, list[Doubt]]: ...
def parse_boards(text: str, /) -> tuple[list[_Board], list[Doubt]]: ...
def analyze(
    tiles: _Array,
    mine_count: int | None,
    trust_flags: bool,
    density: float,
    explain: bool,
    moves: int,
    effort: str,
    next_move: bool,
    cut: str,
    mines_left: int | None,
    unsure: list[tuple[int, int]],
    /,
) -> tuple[
    _Array,
    list[_Cell],
    list[_Cell],
    list[_Cell],
    bool,
    float | None,
    list[tuple[int, int, float, float | None, str, float | None]],
    list[tuple[_Cell, bool, list[_Cell], bool, str, dict[str, list[_Cell]]]],
    tuple[
        _Cell, list[tuple[str, list[_Cell], list[_Cell], list[_Cell], bool]], dict[str, list[_Cell]]
    ]
    | None,
    list[_Cell],
]: ...
def generate(
    level: _Level,
    seed: int,
    count: int,
    start: _Cell | None,
    uniform: bool,
    without_count: bool,
    difficulty: str | None,
    threads: int | None,
    /,
) -> list[_Board]: ...
def solve(
    mines: _Array, start: _Cell | None, /
) -> tuple[bool, bool, Any, int, _Array | None, bool]: ...
def simulate(
    level: _Level,
    rules: str,
    seed: int,
    first_game: int,
    games: int,
    start: _Cell | None,
    effort: str,
    threads: int | None,
    /,
) -> tuple[int, int, float, tuple[float, float], int, float]: ...

class Game:
    @staticmethod
    def on_board(mines: _Array, start: _Cell | None, /) -> Game: ...
    @staticmethod
    def random(level: _Level, seed: int, rules: str, /) -> Game: ...
    def open(self, row: int, column: int, /) -> list[_Cell]: ...
    def flag(self, row: int, column: int, /) -> list[_Cell]: ...
    def chord(self, row: int, column: int, /) -> list[_Cell]: ...
    def state(self) -> int: ...
    def visible(self) -> NDArray[np.int8]: ...
    def mine_count(self) -> int: ...
    def board(self) -> _Board: ...
