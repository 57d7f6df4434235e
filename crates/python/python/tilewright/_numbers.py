"""Whole numbers: checking them, and passing large ones to and from the extension module."""

import operator
import random
from decimal import Decimal
from typing import SupportsIndex

from ._errors import InputError


def whole(value: object, name: str, least: int | None = None, most: int | None = None) -> int:
    """Take an `int` or one of NumPy's integers, but no `bool` or `float`."""
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    number = operator.index(value)
    if least is not None and number < least:
        raise InputError(f"{name} must be at least {least}")
    if most is not None and number > most:
        raise InputError(f"{name} must be at most {most}")
    return number


def digits(number: int) -> str:
    """Unlike `str`, it has no limit on their number."""
    return f"{Decimal(number):f}"


def from_bytes(data: bytes) -> int:
    return int.from_bytes(data, "little", signed=True)


def from_optional_bytes(data: bytes | None) -> int | None:
    return None if data is None else from_bytes(data)


def seed_or_random(seed: int | None) -> int:
    return random.getrandbits(64) if seed is None else whole(seed, "seed", 0, 2**64 - 1)
