"""Words the readers' doubts in Python's terms, and raises them as warnings."""

import sys
import warnings
from collections.abc import Iterable
from types import FrameType
from typing import TypeAlias

# The kind, the text and the line, and then the remedy: when, which option and what value.
Doubt: TypeAlias = tuple[str, str, int, str, str, str]

# What stands for each of the command's options. The others have no counterpart here.
_ACTIONS = {
    "background": "pass background={value}",
    "columns": "pass only the columns that you mean",
    "labels": "pass labels=True",
    "threshold": "pass a comparison, such as mask > 127 or mask == 1",
    "transpose": "pass the transpose (.T)",
}


class InputWarning(UserWarning):
    """An input was read, but perhaps not as it was meant. The message says what settles it."""


def warn_of(doubts: Iterable[Doubt]) -> None:
    for _kind, text, line, when, option, value in doubts:
        message = f"line {line}: {text}" if line else text
        if option in _ACTIONS:
            message += f"; {when and when + ', '}{_ACTIONS[option].format(value=value)}"
        warnings.warn(message, InputWarning, stacklevel=_callers_level())


def _callers_level() -> int:
    """The `stacklevel` of the nearest code outside this package."""
    frame: FrameType | None = sys._getframe(1)
    level = 1
    while frame and frame.f_globals.get("__name__", "").partition(".")[0] == __package__:
        frame = frame.f_back
        level += 1
    return level
