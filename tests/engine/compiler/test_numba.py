"""What we need of Numba beyond its documented interface. Run these before raising its cap."""

import numba
import numpy as np
import pytest

from fruitbowl.engine.compiler import jit

TWO_LAYOUTS = """
import sys, numpy
from fruitbowl.engine.compiler import kernel

@kernel()
def copy(positions):
    return positions.copy()

for field in sys.argv[1:]:
    positions = numpy.zeros(1, [(field, "i8")])
    print(*copy(positions).dtype.names, len(copy.build([positions]).stats.cache_hits))
"""


def first(numbers):
    return numbers[0]


@pytest.fixture(scope="module")
def built():
    return jit.load_or_compile(first, {}, jit.signature_of([np.ones(1)]), None)


def test_cache_dir_is_read_at_decoration_and_stats_tell_a_hit(built):
    theirs, (dispatcher, packed) = numba.config.CACHE_DIR, built
    again, repacked = jit.load_or_compile(first, {}, dispatcher.signatures[0], packed)
    assert (dispatcher.stats.cache_misses, repacked) == (again.stats.cache_hits, None)
    assert theirs == numba.config.CACHE_DIR


def test_compile_then_disable_compile_refuses_other_types(built):
    assert built[0](np.ones(1)) == 1
    with pytest.raises(TypeError):
        built[0](np.ones(1, int))


def test_get_overload_gives_a_function_that_skips_dispatch(built):
    assert jit.unchecked_entry_point(built[0])(np.full(1, 7.0)) == 7


@pytest.mark.slow
def test_mangling_args_keeps_kernels_that_two_processes_cached_apart_in_a_third(python, tmp_path):
    """Without it, the second copy comes back with the first one's fields."""
    (tmp_path / "layouts.py").write_text(TWO_LAYOUTS)
    assert [python("layouts.py", field) for field in ("fig", "pear")] == ["fig 0", "pear 0"]
    assert python("layouts.py", "fig", "pear").splitlines() == ["fig 1", "pear 1"]
