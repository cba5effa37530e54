"""Forced alignment for speech models that were trained with CTC."""

from dataclasses import dataclass
from operator import index

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._arrays import Grid, as_array, readable, with_dimensions
from ._results import ComparedByValue
from ._steps import whole_numbers


@dataclass(slots=True, eq=False)
class CtcAlignment(ComparedByValue):
    """A best alignment of tokens with frames.

    total: the sum of `scores`.
    labels: for each frame, its token or the blank.
    scores: for each frame, the score of its label.
    spans: an array of shape (tokens, 2), with each token's first and last frame.
    """

    total: float
    labels: NDArray[np.int64]
    scores: NDArray[np.float64]
    spans: NDArray[np.int64]


def ctc_align(
    log_probs: Grid,
    tokens: Grid,
    *,
    blank: int = 0,
    memory: int | None = None,
    threads: int | None = None,
) -> CtcAlignment:
    """When each token of a known transcript is spoken.

    It labels each frame so that merging repeats and dropping blanks gives `tokens`, and the sum of
    the labels' scores is the largest possible. Raises NoRouteError if there are too few frames:
    each token needs one, and so does the blank between two equal tokens.

    log_probs: scores of shape (frames, vocabulary). A masked score or -inf rules its label out.
    tokens: the transcript, as entries of the vocabulary, without blanks.
    memory, threads: as for `best_route`.

    >>> heard = np.log([[0.8, 0.1, 0.1], [0.1, 0.8, 0.1], [0.2, 0.7, 0.1], [0.1, 0.1, 0.8]])
    >>> alignment = ctc_align(heard, [1, 2])
    >>> alignment.labels.tolist(), alignment.spans.tolist()
    ([0, 1, 1, 2], [[1, 2], [3, 3]])
    """
    scores = with_dimensions(as_array(log_probs, "log_probs"), 2, "log_probs")
    if np.ma.is_masked(scores):
        scores = np.ma.filled(scores.astype(np.float64), -np.inf)
    return CtcAlignment(
        *_core.ctc_align(
            readable(np.asarray(scores), "log_probs"),
            whole_numbers(tokens, 1, "tokens")[None],
            index(blank),
            None if memory is None else index(memory),
            None if threads is None else index(threads),
        )
    )
