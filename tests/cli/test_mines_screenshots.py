"""`mines read` and `analyze PICTURE`, on pictures whose truth is known."""

import numpy as np
import pytest
from drawn_screenshots import in_window, random_game, random_screenshot
from PIL import Image, ImageDraw, ImageFont
from skins import SIDE, random_skin

ROWS = ["001FHHHH", "00112HHH", "00001HHH", "11101HHH", "HH101HHH", "HH112HHH", "HHHHHHHH"]
SKIN = random_skin(np.random.default_rng(3))


def window(rows=ROWS):
    return in_window(np.random.default_rng(0), SKIN.draw(rows), SKIN.page)


def with_cells(cells):
    return [
        "".join(cells.get((y, x), old) for x, old in enumerate(row)) for y, row in enumerate(ROWS)
    ]


@pytest.fixture
def read(run, tmp_path):
    def read_picture(picture, *options, name="shot.png", verb="read"):
        picture.save(tmp_path / name)
        return run("mines", verb, name, *(options or ["--format=json"]))

    return read_picture


def test_random_skins_scales_and_crops(read):
    wholly_right = 0
    for seed in range(30):
        drawn = random_screenshot(np.random.default_rng(seed))
        result = read(drawn.picture, name="shot.bmp")
        if result.status != 0:
            continue
        reading = result.json
        truth = [list(row) for row in drawn.rows]
        for row, column in reading["unsure"]:
            truth[row - 1][column - 1] = "H"
        # It may stop at rows that it cannot read, and must then say that the board goes on.
        if np.shape(truth) != (len(reading["rows"]), len(reading["rows"][0])):
            assert reading["unsure"] and set(drawn.cut) < set(reading["cut"]), seed
            continue
        assert reading["rows"] == ["".join(row) for row in truth], seed
        assert set(drawn.cut) <= set(reading["cut"]), seed
        wholly_right += reading["cut"] == drawn.cut and not reading["unsure"]
    assert wholly_right >= 26


@pytest.mark.parametrize(
    ("name", "mode"),
    [
        ("a.png", "RGBA"),
        ("a.png", "P"),
        ("a.png", "L"),
        ("a.jpg", "RGB"),
        ("a.gif", "P"),
        ("a.tif", "RGB"),
    ],
)
def test_any_format(read, name, mode):
    reading = read(window()[0].convert(mode, dither=Image.Dither.NONE, palette=1), name=name).json
    assert reading == {"rows": ROWS, "cut": [], "unsure": [], "mines_left": None}


def test_the_text_is_a_position_and_a_crop_says_how_to_analyse_it(read):
    picture, left, _ = window()
    assert read(picture, "--format=text").out.split() == ["8x7", *ROWS]
    result = read(picture.crop((0, 0, left + 6.5 * SIDE, picture.height)), "--format=text")
    assert result.out.split() == ["6x7", *(row[:6] for row in ROWS)]
    assert "--cut right" in result.err


def test_a_question_mark_is_hidden(read):
    assert read(window(with_cells({(4, 1): "?"}))[0]).json["rows"] == ROWS


def test_a_covered_cell_is_unsure_and_no_move_rests_on_it(read):
    picture, left, top = window()
    x, y = left + 4 * SIDE, top + 2 * SIDE
    ImageDraw.Draw(picture).polygon(
        [(x + 5, y), (x + 44, y + 30), (x + 5, y + 46)], "white", "black", 3
    )
    result = read(picture, verb="analyze")
    assert result.json["unsure"] == [[3, 5]] and "(3,5)" in result.err
    assert result.json["rows"] == with_cells({(2, 4): "H"})
    moves = [[move["row"], move["column"]] for move in result.json["moves"]]
    assert [3, 5] not in [*result.json["safe"], *moves, result.json["next_move"]["cell"]]


def test_numbers_that_break_the_rules_are_unsure(read):
    reading = read(window(with_cells({(1, 2): "3"}))[0]).json
    assert [2, 3] in reading["unsure"] and reading["rows"][1][2] == "H"


@pytest.mark.parametrize("count", [7, 12, 25, 104, 113, 136, 189])
def test_the_classic_counter(read, count):
    rows = [row + "H" * 22 for row in ROWS] + ["H" * 30] * 2
    picture = Image.new("RGB", (32 * SIDE, 13 * SIDE), SKIN.page)
    picture.paste(SKIN.draw(rows), (SIDE, 3 * SIDE))
    draw = ImageDraw.Draw(picture)
    bars = [
        (6, 0, 27, 7),
        (25, 4, 32, 29),
        (25, 34, 32, 59),
        (6, 56, 27, 63),
        (0, 34, 7, 59),
        (0, 4, 7, 29),
        (6, 28, 27, 35),
    ]
    lit = ["012345", "12", "01346", "01236", "1256", "02356", "023456", "012", "0123456", "012356"]
    for x, number in ((66, count), (1300, 58)):
        draw.rectangle((x - 6, 39, x + 117, 114), "black")
        for place, digit in enumerate(f"{number:03}"):
            for index, bar in enumerate(bars):
                colour = "#f00" if str(index) in lit[int(digit)] else "#500"
                draw.rectangle(list(np.add(bar, [x + 39 * place, 45] * 2)), colour)
    assert read(picture).json["mines_left"] == count
    assert read(picture, "--format=text").out.startswith(f"30x9x{count + 1}\n")


def test_analyze_shows_the_reading_and_draws_the_move_on_the_picture(read, tmp_path):
    result = read(window()[0], "--plot", "move.png", verb="analyze")
    assert result.status == 0, result.err
    assert all(row in result.out for row in ROWS) and "safe" in result.out
    colours = {
        colour for _, colour in Image.open(tmp_path / "move.png").convert("RGB").getcolors(10**6)
    }
    assert {SKIN.page, (230, 92, 0)} <= colours


def test_options_overrule_the_reading(read):
    picture = window()[0]
    assert "density" in read(picture, verb="analyze").json
    assert "density" not in read(picture, "--format=json", "--mines-left", "8", verb="analyze").json


def test_a_lost_game(read):
    read(window(with_cells({(4, 0): "*", (6, 6): "*", (0, 7): "*"}))[0]).refused("lost", status=1)


def test_two_boards(read):
    random = np.random.default_rng(1)
    picture = Image.new("RGB", (23 * SIDE, 11 * SIDE), SKIN.page)
    for left in (SIDE, 12 * SIDE + 17):
        picture.paste(SKIN.draw(random_game(random, 9, 9)), (left, SIDE))
    read(picture).refused("more than one board")


def test_pictures_of_other_things(read, run, examples):
    random = np.random.default_rng(2)
    table = Image.new("RGB", (500, 500), "white")
    for place in np.ndindex(9, 9):
        digit = str(random.integers(1, 10)) if random.random() < 0.5 else ""
        ImageDraw.Draw(table).text(
            tuple(40 + 50 * np.array(place)), digit, "black", ImageFont.load_default(30)
        )
    noise = Image.fromarray(random.integers(0, 256, (200, 300, 3), dtype=np.uint8))
    for picture in (table, noise, Image.new("RGB", (1, 1)), Image.new("RGB", (3000, 2), "red")):
        read(picture).refused("no Minesweeper board")
    run("mines", "analyze", examples / "lake.png").refused("no Minesweeper board")
    run("mines", "read", examples / "position.mine").refused("no picture")
    run("mines", "read", stdin=b"P5 20000 20000 255 ").refused()


def test_real_screenshots(run, sample_data):
    folder = sample_data / "screenshots"
    wholly_right = 0
    truths = sorted(folder.glob("*.mine"))
    for truth in truths:
        (picture,) = set(folder.glob(f"{truth.stem}.*")) - {truth}
        reading = run("mines", "read", picture, "--format=json").json
        rows = truth.read_text().split()[1:]
        wholly_right += reading["rows"] == rows and not reading["unsure"]
        if len(reading["rows"]) == len(rows):
            differing = np.array([*map(list, rows)]) != np.array([*map(list, reading["rows"])])
            assert all(cell in reading["unsure"] for cell in (np.argwhere(differing) + 1).tolist())
    assert wholly_right >= 0.85 * len(truths)
    run("mines", "read", folder / "classic-lost-78.png").refused("lost", status=1)
