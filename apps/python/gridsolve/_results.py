"""What results share."""

from dataclasses import MISSING, fields
from typing import Any

import numpy as np


class ComparedByValue:
    """Gives a dataclass an `==` that works on array fields, where the usual one raises."""

    __slots__ = ()

    def __eq__(self: Any, other: object) -> bool:
        names = [field.name for field in fields(self)]
        if type(other) is not type(self):
            return NotImplemented
        return all(_same(getattr(self, name), getattr(other, name)) for name in names)


class GainsFields:
    """Lets a dataclass with slots open older pickles, whose missing fields get their defaults."""

    __slots__ = ()

    def __setstate__(self: Any, state: tuple[None, dict[str, Any]]) -> None:
        for field in fields(self):
            default = field.default if field.default_factory is MISSING else field.default_factory()
            setattr(self, field.name, state[1].get(field.name, default))


def _same(a: Any, b: Any) -> bool:
    if isinstance(a, np.ndarray) and isinstance(b, np.ndarray):
        return np.array_equal(a, b, equal_nan=True)
    return not isinstance(a, np.ndarray) and not isinstance(b, np.ndarray) and bool(a == b)
