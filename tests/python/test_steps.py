"""Steps, windows and CTC, as Python takes them. The C++ tests check the routes themselves."""

import itertools
import pickle

import numpy as np
import pytest

import gridsolve

COSTS = (np.arange(99).reshape(9, 11) ** 3 % 101).astype(float)


def solve(values=COSTS, **options):
    return gridsolve.best_route(values, mode="dtw", **options)


# What dtw-python 1.7 gives for COSTS: plain, in the Itakura window, and normalized with an open end
# in a slanted band of 2 (and an open begin, where it allows one).
@pytest.mark.parametrize(
    ("steps", "plain", "itakura", "open_ended"),
    [
        ("symmetric2", 431, 786, 24.736842),
        ("asymmetric", 320, 339, 26.666667),
        ("symmetricP0", 431, 786, 24.736842),
        ("asymmetricP0", 192, 300, 25.888889),
        ("symmetricP05", 571, 763, 28.526316),
        ("asymmetricP05", 286.66667, 366, 28.333333),
        ("symmetricP1", 694, 883, 35),
        ("asymmetricP1", 330, 375.5, 28.333333),
        ("symmetricP2", 970, 970, 45.210526),
        ("asymmetricP2", 435.66667, 435.66667, 31.333333),
    ],
)
def test_totals_are_those_of_dtw_python(steps, plain, itakura, open_ended):
    assert solve(steps=steps).total == pytest.approx(plain)
    assert solve(steps=steps, window="itakura").total == pytest.approx(itakura)
    ends = {"open_begin": steps.startswith("a"), "open_end": True}
    route = solve(steps=steps, window=("slanted", 2), normalize=True, **ends)
    assert route.total == pytest.approx(open_ended)


def test_jumps_and_windows_come_as_lists_or_arrays():
    jumps = [(1, 1), (1, 2), (2, 1)]
    expected = solve(steps=jumps)
    assert {tuple(step) for step in np.diff(expected.cells, axis=0)} <= set(jumps)
    assert solve(steps=np.array(jumps, np.uint8)) == expected
    assert solve(steps=[(1, 1), (1, 2, 1, 0), [2.0, 1]]) == expected
    assert gridsolve.best_routes([COSTS], mode="dtw", steps=jumps) == [expected]
    rows = np.arange(9)
    band = np.clip([rows - 1, rows + 3], 0, 10).T
    for window in (band, band.astype(np.int16), band.tolist()):
        assert solve(window=window) == solve(band=1)


def test_integers_beside_masked_walls_stay_integers_unless_something_divides_them():
    values = np.ma.masked_equal([[1, 0, 0], [0, 0, 3]], 0)
    totals = [
        solve(values, steps=[(1, 2, 2, 1)]).total,
        solve(values, steps=[(1, 2, 2, 0.5)]).total,
        solve(values, steps="asymmetric", normalize=True).total,
    ]
    assert repr(totals) == "[8, 7.5, 2.0]"


@pytest.mark.parametrize(
    ("options", "phrase"),
    [
        ({"steps": "symmetricP3"}, "symmetricP05"),
        ({"steps": []}, "0 steps"),
        ({"steps": (1, 1)}, "must be .rows, columns"),
        ({"steps": [(1, 1, 2)]}, "weight, penalty"),
        ({"steps": [(1, 1.5)]}, "whole"),
        ({"steps": [(0, 0)]}, "nowhere"),
        ({"steps": 2}, "name"),
        ({"window": "slanted"}, "width"),
        ({"window": ("slanted", -1)}, "width"),
        ({"window": 5}, "band"),
        ({"window": np.zeros((9, 3), int)}, "rows, 2"),
        ({"window": np.full((9, 2), 0.5)}, "whole"),
        ({"window": "itakura", "band": 2}, "excludes"),
    ],
)
def test_bad_steps_and_windows(options, phrase):
    with pytest.raises((ValueError, TypeError), match=phrase):
        solve(**options)


@pytest.mark.parametrize("tokens", [[], [1], [0, 1], [1, 1], [1, 0, 0]])
def test_ctc_finds_the_best_of_all_labellings(tokens):
    scores = np.random.default_rng(len(tokens)).normal(size=(6, 3)).astype(np.float32)

    def spoken(labels):
        return [label for label, _ in itertools.groupby(labels) if label != 2]

    labellings = [each for each in itertools.product(range(3), repeat=6) if spoken(each) == tokens]
    best = max(labellings, key=lambda labels: scores[range(6), labels].sum(dtype=float))
    alignment = gridsolve.ctc_align(scores, tokens, blank=2)
    assert tuple(alignment.labels) == best
    assert np.array_equal(alignment.scores, scores[range(6), best])
    assert alignment.total == pytest.approx(alignment.scores.sum())
    assert alignment.spans.shape == (len(tokens), 2)
    assert pickle.loads(pickle.dumps(alignment)) == alignment


def test_ctc_takes_masks_and_names_what_is_wrong():
    scores = np.ma.masked_equal([[0, 1], [0, 0]], 1)
    assert gridsolve.ctc_align(scores, np.array([1], np.int32)).spans.tolist() == [[1, 1]]
    with pytest.raises(gridsolve.NoRouteError, match="too few frames"):
        gridsolve.ctc_align(scores, [1, 1])
    with pytest.raises(ValueError, match="whole"):
        gridsolve.ctc_align(scores, [1.5])
    with pytest.raises(ValueError, match="2 dimensions"):
        gridsolve.ctc_align(scores[None], [1])
