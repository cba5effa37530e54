"""`gridsolve series`, and `route --series --warped`."""

import numpy as np
import pytest
from svg_figure import ORANGE, SvgFigure

TS = "# Three\n@problemName demo\n@classLabel true a b\n@data\n0,1,2:a\n0,1,1,4:b\n0,0,1,2:a\n"
DISTANCES = [[0, 2, 0], [2, 0, 2], [0, 2, 0]]
PADDED = np.array([[0, 1, 2, np.nan], [0, 1, 1, 4], [0, 0, 1, 2]])


@pytest.fixture
def save(tmp_path):
    def save_file(name, content):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        if isinstance(content, np.ndarray):
            np.save(path, content)
        else:
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    return save_file


@pytest.mark.parametrize(
    ("content", "options"),
    [
        (TS, []),
        ("\ufeff" + TS.upper().replace("\n", " \r\n\r\n").replace(",", " , "), []),
        (TS.encode("utf-16"), []),
        (TS.replace("\n0,1,2:", "\n0,1,2,?,NaN:"), []),
        ("@dimensions 2\n@data\n9,9,9:0,1,2\n1,2,3,4:0,1,1,4\n5,5,5,5:0,0,1,2", ["--columns", "1"]),
        (
            "@timeStamps true\n@data\n(9:00,0),(9:01,1),(9:02,2)\n"
            "(0,0),(1,1),(2,1),(3,4)\n(0,0),(1,1),(2,2)",
            [],
        ),
        ("0,1,2\n0,1,1,4\n0,0,1,2\n", []),
        ("0,0;1,0;2,0;\n0,0;1,0;1,0;4,0\n0,0;0,0;1,0;2,0\n", []),
        (",0,1,2,3\n0,0.0,1.0,2.0,\n1,0.0,1.0,1.0,4.0\n2,0.0,0.0,1.0,2.0\n", []),
        ("a,b,c\n0,0,0\n1,1,0\n2,1,1\n,4,2\n", ["--transpose"]),
        ("7\t0\t1\t2\n8\t0\t1\t1\t4\n9\t0\t0\t1\t2\n", ["--label-column", "0"]),
        (PADDED, []),
        (np.asfortranarray(PADDED[:, :, None]), []),
        (np.stack([PADDED, 0 * PADDED], axis=2).astype(">f4"), []),
        (np.asfortranarray(np.stack([PADDED, 0 * PADDED], axis=2)), []),
        (PADDED[:, None, :], ["--transpose"]),
        (np.column_stack([[7, 8, 9], PADDED]), ["--label-column", "0"]),
    ],
)
def test_each_kind_of_collection(run, save, content, options):
    name = save("xs.npy" if isinstance(content, np.ndarray) else "xs", content)
    result = run("series", "distances", name, *options, "--format", "json")
    assert result.json == {"distances": DISTANCES}


def test_one_series_in_an_array(run, save):
    save("xs.ts", TS)
    for shape in [(3,), (1, 3), (1, 3, 1)]:
        name = save("one.npy", np.arange(3).reshape(shape))
        result = run("series", "distances", name, "xs.ts", "--format", "json")
        assert result.json["distances"] == DISTANCES[:1]


def test_a_folder(run, save):
    for name, text in [("s10", "0\n0\n1\n2"), ("s2", "0\n1\n1\n4"), ("s1", "0\n1\n2"), (".x", "")]:
        save(f"xs/{name}.csv", text)
    answer = run("series", "distances", "xs", "--format", "json").json
    assert answer["distances"] == DISTANCES
    assert answer["row_files"] == ["xs/s1.csv", "xs/s2.csv", "xs/s10.csv"]
    save("xs/s3.npy", np.ones(2))
    run("series", "distances", "xs", "--output", "xs/s3.npy").refused("overwritten")
    save("xs/s4.csv", "x,y\n1,2\n3,4")
    run("series", "distances", "xs").refused("s4.csv", "2 features")


def test_each_output_of_distances(run, save, tmp_path):
    save("xs.ts", TS)
    result = run("series", "distances", "xs.ts", "--output", "d.npy", "--metric", "sqeuclidean")
    assert "3 x 3" in result.out
    np.testing.assert_array_equal(np.load(tmp_path / "d.npy"), np.square(DISTANCES))
    lines = run("series", "distances", "--format", "csv", stdin=TS).out.splitlines()
    assert lines[:2] == ["series,0,1,2", "0,0,2,0"]


def test_neighbours_and_their_labels(run, save):
    save("known.csv", "kind,t0,t1,t2\n=x,0,1,2\n1.0,5,5,6\n=x,0,1,2\n")
    save("new.csv", "t0,t1,t2,kind\n0,1,2,y\n5,5,5,1\n")
    command = ["series", "nearest", "new.csv", "known.csv", "--label-column", "kind", "--top", "2"]
    answer = run(*command, "--format", "json").json
    assert answer["nearest"][0] == [{"index": i, "distance": 0, "label": "=x"} for i in (0, 2)]
    assert answer["error_rate"] == 0.5
    assert run(*command, "--format", "csv").out.splitlines()[1] == "0,0,0,'=x"
    assert "error rate: 0.5000 (1 of 2)" in run(*command).out
    targets = save("targets.ts", "@targetLabel true\n@data\n1,2:0.5")
    assert "error_rate" not in run("series", "nearest", targets, targets, "--format", "json").json


@pytest.mark.parametrize(
    ("content", "remedy"),
    [
        ("1,0.5,0.25\n2,1.5,0.75\n1,0.1,0.2\n", "--label-column 0"),
        ("1.5\n2.5\n3.5\n", "--transpose"),
        (np.ones((3, 1, 20)), "--transpose"),
    ],
)
def test_doubts(run, save, content, remedy):
    result = run("series", "distances", save("xs.npy", content))
    assert result.status == 0
    assert remedy in result.err


@pytest.mark.parametrize(
    ("content", "phrases"),
    [
        (TS.replace("0,1,1,4", "0,?,1,4"), ["xs.npy:6:", "sample 1", "series 1"]),
        (TS.replace("0,1,1,4", "0,x"), ["xs.npy:6:", "'x'"]),
        (TS.replace(":b", ""), ["series 1 has no label"]),
        (TS.replace("0,1,1,4", "1:2"), ["series 1 has 2 features"]),
        (TS.replace("@data", "@equalLength true\n@seriesLength 3\n@data"), ["header says 3"]),
        (TS.split("0,")[0], ["no series"]),
        ("@relation x\n@data\n1,2", ["ARFF"]),
        ("1,2,3\n4,,6\n", ["xs.npy:2:", "series 1"]),
        (np.array([[1, 2], [np.nan, np.nan]]), ["series 1 is empty"]),
        (np.array([[2**60, 1], [2**60 + 1, 1]]), ["series 1", "round"]),
        (np.ones((2, 2, 2, 2)), ["4 axes"]),
    ],
)
def test_bad_collections(run, save, content, phrases):
    run("series", "distances", save("xs.npy", content)).refused(*phrases)


def test_a_row_of_totals_is_doubted(run):
    result = run("series", "distances", "--label-column", 0, stdin="a,1,2\nb,3,4\nTotal,4,6\n")
    assert "totals" in result.err


def test_requests_that_cannot_be_met(run, save):
    save("xs.ts", TS)
    run("series", "nearest", "xs.ts", "xs.ts", "--top", 4).refused("only 3 series")
    run("series", "nearest", "xs.ts").refused("two collections")
    run("series", "distances", "xs.ts", "--output", "d.csv").refused(".npy")
    run("series", "distances", save("many.npy", np.ones((10**6, 2), "u1"))).refused("GiB")
    run("series", "search", save("q", "1\n2\n3"), save("r", "1\n2")).refused("q and r", "3 samples")


def test_search(run, save):
    command = ["series", "search", save("q", "0\n1\n0"), save("r", "5\n5\n7\n5\n0\n1\n1\n4")]
    assert run(*command, "--format", "json").json == {
        "matches": [{"start": 1, "end": 3, "distance": 0}]
    }
    assert run(*command, "--no-standardize", "--format", "csv").out == "start,end,distance\n4,6,1\n"


def test_warped(run, save, tmp_path):
    pair = save("a", "x,y\n0,0\n1.5,3\n9,9"), save("b", "x,y\n0,0\n1,2\n2,4\n9,9")
    assert run("route", "--series", *pair, "--warped", "out.csv").status == 0
    assert (tmp_path / "out.csv").read_text() == "x,y\n0,0\n1.5,3\n9,9\n"
    run("route", "--series", *pair, "--warped", "b").refused("overwritten")
    run("route", "a", "--warped", "out.csv").refused("--series")


def test_figures(run, examples, tmp_path):
    def figure(*arguments):
        result = run("series", *arguments, "--plot", tmp_path / "f.svg", "--format", "json")
        return result.json, SvgFigure(tmp_path / "f.svg")

    known, new = examples / "series/known.ts", examples / "series/new.ts"
    answer, drawn = figure("distances", new, known)
    lightness = drawn.panels[0].colours((3, 9)).sum(axis=2)
    assert np.corrcoef(lightness.ravel(), np.ravel(answer["distances"]))[0, 1] < -0.9

    answer, drawn = figure("nearest", new, known, "--top", 3, "--plot-query", 1)
    assert "query 1 (label wave)" in drawn.prose
    for neighbour in answer["nearest"][1]:
        assert f"series {neighbour['index']} (label wave): distance" in drawn.prose

    answer, drawn = figure(
        "search", *(examples / "series" / n for n in ("beat.csv", "recording.csv")), "--top", 3
    )
    marks = [float(mark.get("x")) for mark in drawn.all("rect", fill=ORANGE)]
    starts = [match["start"] for match in answer["matches"]]
    assert np.corrcoef(marks, starts)[0, 1] > 0.9999


@pytest.mark.parametrize(
    ("name", "band", "rate"),
    [
        ("GunPoint", "0", 0.0867),
        ("GunPoint", None, 0.0933),
        ("ItalyPowerDemand", "0", 0.0447),
        ("ItalyPowerDemand", None, 0.0496),
        ("OSULeaf", "0", 0.4793),
        ("OSULeaf", "7%", 0.3884),
        ("OSULeaf", None, 0.4091),
        ("JapaneseVowels", None, 19 / 370),
    ],
)
def test_the_archives_error_rates(run, sample_data, name, band, rate):
    files = [sample_data / "series" / f"{name}_{part}.ts" for part in ("TEST", "TRAIN")]
    result = run(
        "series", "nearest", *files, *(["--band", band] if band else []), "--format", "json"
    )
    assert result.json["error_rate"] == pytest.approx(rate, abs=5e-5)


def test_the_ten_best_beats(run, save, sample_data):
    ecg = sample_data / "series/mitbih100_mlii.npy"
    query = save("beat.npy", np.load(ecg)[2958:3086])
    result = run("series", "search", query, ecg, "--top", 10, "--band", 12, "--format", "json")
    matches = result.json["matches"]
    starts = [2958, 70600, 82593, 48721, 626, 454399, 76746, 142705, 588869, 74156]
    assert [match["start"] for match in matches] == starts
    assert [matches[i]["distance"] for i in (0, 1, 9)] == pytest.approx(
        [0, 0.380245, 0.512823], abs=5e-7
    )
