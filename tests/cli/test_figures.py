"""What --plot draws, and where."""

import os

import numpy as np
import pytest
from PIL import Image
from pytest import approx
from svg_figure import MINUS, ORANGE, Panel, SvgFigure, numbers

FREE, BLOCKED = (250, 250, 252), (74, 82, 98)
WALL, OUTSIDE, SAFE = (28, 30, 36), (218, 220, 225), (0, 104, 178)

ROOM = np.ones((40, 60), bool)
ROOM[:, 36] = ROOM[15, 36:] = False
MATRIX = np.array([[3, -1, 4, 1, 5], [9, 2, 6, 5, 3], [5, 8, 97, 9, 3], [2, 3, 8, 4, 6]])
POSITION = "6x4x6\nFFHHHH\n121HFH\n001HHH\n001HHH\n"


@pytest.fixture
def draw(run, tmp_path):
    """Returns a command's JSON and its figure. Keywords are arrays, saved as NAME.npy."""

    def draw_figure(*arguments, stdin=b"", **arrays):
        for name, array in arrays.items():
            np.save(tmp_path / f"{name}.npy", array)
        answer = run(*arguments, "--plot", "out.svg", "--format", "json", stdin=stdin).json
        return answer, SvgFigure(tmp_path / "out.svg")

    return draw_figure


@pytest.mark.parametrize("model", ["corner", "pixel", "exact"])
def test_circles_lie_where_the_axes_say_and_carry_their_labels(draw, model):
    options = ["--components", "--model", model, "--pixel-size", "0.5x0.75"]
    answer, figure = draw("circle", "room.npy", *options, room=ROOM)
    (panel,) = figure.panels
    np.testing.assert_array_equal(
        panel.colours(ROOM.shape), np.where(ROOM[..., None], FREE, BLOCKED)
    )
    x, y, column, row = (figure.axis(panel, side) for side in ("bottom", "left", "top", "right"))
    tags = {text.content: text for text in figure.texts if panel.holds(text.x, text.y)}
    assert len(tags) == len(figure.ellipses(panel)) == len(answer["circles"]) == 3
    for circle in answer["circles"]:
        tag = tags[str(circle["label"])]
        (drawn,) = [e for e in figure.ellipses(panel) if e[:2] == approx((tag.x, tag.y), abs=0.1)]
        assert (column(tag.x), row(tag.y)) == approx((circle["x"], circle["y"]), abs=0.01)
        assert (x(tag.x), y(tag.y)) == approx((circle["x"] / 2, circle["y"] * 0.75), abs=0.01)
        assert (drawn[2] * x[1], drawn[3] * y[1]) == approx([circle["radius"]] * 2, abs=0.01)


def test_a_map_has_its_own_coordinates_ranks_and_a_true_scale_bar(draw, tmp_path):
    Image.fromarray(ROOM.astype(np.uint8) * 255).save(tmp_path / "room.png")
    (tmp_path / "room.yaml").write_text(
        "image: room.png\nresolution: 0.1\norigin: [-2, 30, 0]\nnegate: 0\n"
        "occupied_thresh: 0.65\nfree_thresh: 0.25\n"
    )
    answer, figure = draw("circle", "room.yaml", "--top", 3)
    (panel,) = figure.panels
    x, y = figure.axis(panel, "bottom"), figure.axis(panel, "left")
    places = {t.content: (x(t.x), y(t.y)) for t in figure.texts if panel.holds(t.x, t.y)}
    assert places == {
        str(rank): approx((circle["map_x"], circle["map_y"]), abs=0.01)
        for rank, circle in enumerate(answer["circles"], 1)
    }
    assert {"room.yaml", "map x (m)", "map y (m)", "1 m"} <= set(figure.words)
    (bar,) = figure.all("rect", height="4")
    assert float(bar.get("width")) * x[1] == approx(1, abs=0.01)


def test_the_depot_s_circles_lie_at_their_map_coordinates(draw, sample_data):
    answer, figure = draw("circle", sample_data / "masks/depot.yaml", "--top", 8)
    (panel,) = figure.panels
    x, y = figure.axis(panel, "bottom"), figure.axis(panel, "left")
    drawn = [(x(cx), y(cy), rx * x[1]) for cx, cy, rx, _ in figure.ellipses(panel)]
    expected = [(c["map_x"], c["map_y"], c["radius"]) for c in answer["circles"]]
    np.testing.assert_allclose(drawn, expected, atol=0.01)


def test_each_label_has_a_colour_of_its_own(draw):
    labels = np.arange(64).reshape(8, 8).repeat(4, 0).repeat(4, 1)
    _, figure = draw("circle", "labels.npy", "--labels", labels=labels)
    colours = figure.panels[0].colours((8, 8)).reshape(-1, 3)
    assert tuple(colours[0]) == BLOCKED
    assert len(np.unique(colours, axis=0)) == 64
    expected = {divmod(label, 8): str(label) for label in range(1, 64)}
    assert figure.cell_texts(figure.panels[0], (8, 8)) == expected


def test_one_blocked_cell_shows_among_millions_and_the_svg_stays_small(draw, tmp_path):
    mask = np.ones((3000, 3000), bool)
    mask[750, 2250] = False
    pixels = draw("circle", "mask.npy", mask=mask)[1].panels[0].pixels
    spot = np.argwhere((pixels == BLOCKED).all(axis=2)) / len(pixels)
    assert spot == approx(np.tile([0.25, 0.75], (9, 1)), abs=0.002)
    assert (tmp_path / "out.svg").stat().st_size < 50_000


def test_the_png_shows_what_the_svg_describes(draw, run, tmp_path):
    _, figure = draw("circle", "room.npy", room=ROOM)
    assert run("circle", "room.npy", "--plot", "OUT.PNG").status == 0
    png = Image.open(tmp_path / "OUT.PNG").convert("RGB")
    left, top, width, height = map(float, figure.root.get("viewBox").split())
    assert png.size == (2 * width, 2 * height)
    x, y, radius, _ = figure.ellipses(figure.panels[0])[0]
    cell = figure.panels[0].width / 60

    def colour(x, y):
        return png.getpixel((int(2 * (x - left)), int(2 * (y - top))))

    assert colour(x + 0.6 * radius, y + 0.8 * radius) == (230, 92, 0)
    assert colour(36.5 * cell, 5 * cell) == BLOCKED
    assert colour(50 * cell, 5 * cell) == FREE


def bar_value(figure, colour):
    """The value that the colour bar gives a colour."""
    bar = figure.panels[-1]
    row = np.abs(bar.pixels[:, 0] - colour).sum(axis=1).argmin()
    return figure.axis(bar, "right")(bar.top + (row + 0.5) / len(bar.pixels) * bar.height)


@pytest.mark.parametrize("options", [[], ["--labels"]])
def test_the_colour_bar_reads_the_distances(draw, tmp_path, options):
    options = [*options, "--model", "pixel", "--pixel-size", 2, "--distance-map", "map.npy"]
    _, figure = draw("circle", "room.npy", *options, "--plot-distance", room=ROOM)
    colours = figure.panels[0].colours(ROOM.shape)
    for cell in [(20, 17), (5, 17), (30, 45), (0, 0)]:
        assert bar_value(figure, colours[cell]) == approx(
            np.load(tmp_path / "map.npy")[cell], abs=0.5
        )


@pytest.mark.parametrize("mode", ["RGB", "P", "L", "RGBA"])
def test_circles_go_over_the_picture(draw, tmp_path, mode):
    pixels = np.random.default_rng(1).integers(0, 256, (*ROOM.shape, 3), np.uint8)
    picture = Image.fromarray(pixels).convert(mode)
    picture.save(tmp_path / "room.png")
    _, figure = draw("circle", "room.npy", "--plot-over", "{name}.png", room=ROOM)
    np.testing.assert_array_equal(figure.panels[0].colours(ROOM.shape), picture.convert("RGB"))
    assert len(figure.all("ellipse", stroke=ORANGE, fill="none")) == 2, "one is in the key"


def test_a_dim_picture_is_stretched(draw):
    raw = np.where(ROOM, 1100, 1000).astype(np.uint16)
    _, figure = draw("circle", "room.npy", "--plot-over", "raw.npy", room=ROOM, raw=raw)
    np.testing.assert_array_equal(figure.panels[0].colours(ROOM.shape)[..., 0], ROOM * 255)


@pytest.mark.parametrize(
    ("options", "phrase"),
    [
        ("--plot-over small.png", "--plot-over needs --plot"),
        ("--plot-distance", "--plot-distance needs --plot"),
        ("--plot o.svg --plot-distance --plot-over small.png", "give one of them"),
        ("--plot o.svg --plot-over small.png", "3 pixels wide and 2 high, but the mask is 60 wide"),
        ("--plot o.svg --plot-over missing.png", "--plot-over missing.png: "),
        ("--plot ./small.png --plot-over small.png", "is an input"),
    ],
)
def test_bad_backdrops_are_refused(run, tmp_path, options, phrase):
    np.save(tmp_path / "room.npy", ROOM)
    Image.new("L", (3, 2)).save(tmp_path / "small.png")
    run("circle", "room.npy", *options.split()).refused(phrase)
    assert Image.open(tmp_path / "small.png").size == (3, 2)
    assert not (tmp_path / "o.svg").exists()


def test_a_small_matrix_shows_its_values_route_and_total(draw):
    answer, figure = draw("route", "matrix.npy", matrix=MATRIX)
    panel = figure.panels[0]
    expected = {cell: str(value).replace("-", MINUS) for cell, value in np.ndenumerate(MATRIX)}
    assert figure.cell_texts(panel, MATRIX.shape) == expected
    line = figure.points(figure.all("polyline", stroke=ORANGE)[0])
    assert [list(panel.cell(*point, MATRIX.shape)) for point in line] == answer["cells"]
    assert f"Total {answer['total']}," in figure.prose
    assert bar_value(figure, panel.colours(MATRIX.shape)[1, 0]) == approx(9, abs=1)


def test_walls_and_the_band_are_told_apart(draw):
    costs = np.ones((30, 30))
    costs[10, 10:12] = costs[0, 29] = np.inf
    _, figure = draw("route", "costs.npy", "--mode", "dtw", "--band", 3, costs=costs)
    colours = figure.panels[0].colours(costs.shape)
    rows, columns = np.indices(costs.shape)
    np.testing.assert_array_equal((colours == OUTSIDE).all(axis=2), abs(rows - columns) > 3)
    assert np.argwhere((colours == WALL).all(axis=2)).tolist() == [[10, 10], [10, 11]]
    left, right = map(figure.points, figure.all("polyline", **{"stroke-width": "0.75"}))
    side = figure.panels[0].width / 30
    assert (left[20], right[20]) == (approx([7 * side, 10 * side]), approx([14 * side, 10 * side]))
    assert {"wall", "outside the window"} <= set(figure.words)


def curve_panels(figure):
    """The frames above the costs, from the top down."""
    boxes = [numbers(r, "x", "y", "width", "height") for r in figure.all("rect", fill="none")]
    panels = [Panel(x + 0.5, y + 0.5, w - 1, h - 1, None) for x, y, w, h in boxes if w > 500]
    return sorted(panels, key=lambda panel: panel.top)[:-1]


def test_lines_join_matched_samples(draw):
    a, b = np.array([0, 1, 5, 2, 0.5]), np.array([0, 0.2, 1, 4, 5, 2, 1])
    answer, figure = draw("route", "--series", "a.npy", "b.npy", a=a, b=b)
    upper, lower = curve_panels(figure)
    drawn = []
    for line in figure.all("polyline", **{"stroke-width": "0.75"}):
        (ax, ay), (bx, by) = figure.points(line)
        samples = [figure.axis(lower, "bottom")(ax), figure.axis(upper, "top")(bx)]
        drawn.append([*samples, figure.axis(lower, "left")(ay), figure.axis(upper, "left")(by)])
    expected = [[row, column, a[row], b[column]] for row, column in answer["cells"]]
    np.testing.assert_allclose(drawn, expected, atol=0.01)
    assert {"sample of a.npy", "sample of b.npy"} <= set(figure.words)


def test_a_short_match_is_enlarged_under_an_overview(draw):
    b = np.random.default_rng(2).normal(size=100_000)
    options = ["--series", "a.npy", "b.npy", "--open-begin", "--open-end"]
    _, figure = draw("route", *options, a=b[70_000:70_060], b=b)
    overview, enlarged, _ = curve_panels(figure)
    first, last = figure.axis(enlarged, "top")([enlarged.left, enlarged.left + enlarged.width])
    assert 69_970 < first < 70_000 and 70_059 < last < 70_090
    x, width = numbers(figure.all("rect", fill=ORANGE)[0], "x", "width")
    assert figure.axis(overview, "top")(x + width / 2) == approx(70_030, abs=10)
    assert "samples 70000 to 70059" in figure.prose


def test_a_board_shows_numbers_odds_flags_and_the_best_move(draw):
    _, figure = draw("mines", "analyze", stdin=POSITION)
    panel, shape = figure.panels[0], (4, 6)
    clues = {(1, 0): "1", (1, 1): "2", (1, 2): "1", (2, 2): "1", (3, 2): "1"}
    odds = {(row, column): "38%" for row in range(4) for column in (4, 5)}
    assert figure.cell_texts(panel, shape) == clues | odds
    safe = np.argwhere((panel.colours(shape) == SAFE).all(axis=2)).tolist()
    assert safe == [[0, 1], [0, 3], [1, 3], [2, 3]]
    assert [panel.cell(*row[:2], shape) for row in figure.ellipses(panel)] == [(0, 2), (3, 3)]
    pennants = [figure.points(polygon).mean(axis=0) for polygon in figure.all("polygon")]
    assert [panel.cell(*p, shape) for p in pennants if panel.holds(*p)] == [(0, 0), (0, 1), (1, 4)]
    x, y, side = numbers(figure.all("rect", stroke=ORANGE)[0], "x", "y", "width")
    move = [figure.axis(panel, "left")(y + side / 2), figure.axis(panel, "bottom")(x + side / 2)]
    assert "best move ({:.0f},{:.0f})".format(*move) in figure.prose
    assert [round(number) - 1 for number in move] in safe
    assert {"safe", "mine", "wrong flag", "best move"} <= set(figure.words)


def test_names_stay_harmless_text(draw, run, tmp_path):
    name = os.fsdecode('<script>"&]]>\x1b\u202e速'.encode() + b"\xff.csv")
    (tmp_path / name).write_text("скорость,</text><a>&amp;\n1,2\n3,5\n4,4\n")
    _, figure = draw("route", "--series", name, name)
    assert {'sample of <script>"&]]>��速ÿ.csv', "скорость", "</text><a>&amp;"} <= set(figure.words)
    assert not figure.all("script") and not figure.all("a")
    assert run("route", "--series", name, name, "--plot", "out.png").status == 0


@pytest.mark.parametrize("command", ["circle", "route", "route --series a", "mines analyze"])
@pytest.mark.parametrize("name", ["x.jpg", "x", "x.svg.pdf"])
def test_other_endings_are_refused_before_any_input_is_read(run, tmp_path, command, name):
    run(*command.split(), "missing", "--plot", name).refused("--plot", name, ".png or .svg")
    assert not list(tmp_path.iterdir())


def test_a_figure_changes_no_answer_and_replaces_no_series(run, tmp_path):
    contest = "2\n3\n1 5 1\n2 1 4\n"
    assert run("route", "--plot", "m.png", stdin=contest).out == run("route", stdin=contest).out
    (tmp_path / "b.svg").write_text("1\n")
    run("route", "--series", "b.svg", "b.svg", "--plot", "b.svg").refused("is an input")
    assert (tmp_path / "b.svg").read_text() == "1\n"


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="there is no /dev/full")
@pytest.mark.parametrize("name", ["full.png", "full.svg"])
def test_a_full_disk_is_named(run, tmp_path, name):
    (tmp_path / name).symlink_to("/dev/full")
    run("mines", "analyze", "--plot", name, stdin=POSITION).refused(name, "No space left")
