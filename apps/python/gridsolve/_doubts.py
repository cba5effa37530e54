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
    "columns": "select the columns that you mean",
    "labels": "pass labels=True",
    "threshold": "pass a comparison, such as mask > 127 or mask == 1",
    "transpose": "pass the transpose (.T)",
    "value": "pass mask == {value}",
}


class InputWarning(UserWarning):
    """An input was read, but perhaps not as it was meant. The message says what settles it."""


def word(doubt: Doubt) -> str:
    _kind, text, line, when, option, value = doubt
    message = f"line {line}: {text}" if line else text
    if option in _ACTIONS:
        message += f"; {when and when + ', '}{_ACTIONS[option].format(value=value)}"
    return message


def warn(message: str) -> None:
    warnings.warn(message, InputWarning, stacklevel=_callers_level())


def warn_of(doubts: Iterable[Doubt]) -> None:
    for doubt in doubts:
        warn(word(doubt))


def _callers_level() -> int:
    """The `stacklevel` of the nearest code outside this package."""
    frame: FrameType | None = sys._getframe(1)
    level = 1
    while frame and frame.f_globals.get("__name__", "").partition(".")[0] == __package__:
        frame = frame.f_back
        level += 1
    return level
