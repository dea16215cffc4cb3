"""A small random number generator (SplitMix64), whose state compiled code keeps in a struct."""

from typing import Any

import numpy as np

from fruitbowl.engine.compiler import rule
from fruitbowl.engine.compiler.structs import Bits64, Struct, struct

_u64: Any = np.uint64


@struct
class Dice(Struct):
    """The generator's state. Any 64 bits are a good seed."""

    state: Bits64


@rule
def random_bits(dice: Dice) -> int:
    dice.state += _u64(0x9E3779B97F4A7C15)
    bits = dice.state
    bits = (bits ^ (bits >> _u64(30))) * _u64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> _u64(27))) * _u64(0x94D049BB133111EB)
    return bits ^ (bits >> _u64(31))  # type: ignore[no-any-return]


@rule
def roll(dice: Dice, sides: int) -> int:
    """A number from 0 to `sides` - 1, for `sides` below 2**31."""
    return (np.int64(random_bits(dice) >> _u64(32)) * sides) >> 32  # type: ignore[return-value]


@rule
def random_fraction(dice: Dice) -> float:
    """Return a random number that is at least 0 and below 1."""
    return roll(dice, 1 << 30) / (1 << 30)
