"""What we need of Numba beyond its documented interface. Run these before raising its cap."""

import pickle
from enum import IntEnum
from pathlib import Path

import numba
import numpy as np
import pytest
from numba.extending import overload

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


def test_record_types_have_mangling_args_for_us_to_replace():
    assert "mangling_args" in vars(numba.types.Type)
    fig, pear = (numba.from_dtype(np.dtype([(name, "i8")])) for name in ("fig", "pear"))
    assert fig.mangling_args != pear.mangling_args


def test_the_cache_is_nbi_and_nbc_files_under_stats_cache_path(built):
    assert {Path(name).suffix for name in pickle.loads(built[1])} == {".nbi", ".nbc"}
    assert Path(built[0].stats.cache_path).parent.name.startswith("fruitbowl-")


def test_the_option_nrt_turns_off_reference_counting_and_with_it_allocation():
    def allocates():
        return np.zeros(1)

    assert numba.njit(allocates)().size == 1
    with pytest.raises(numba.TypingError):
        numba.njit(_nrt=False)(allocates)()


def test_the_option_no_cfunc_wrapper_leaves_out_the_c_entry_point():
    def wrappers(**options):
        function = numba.njit("i8()", **options)(lambda: 1)
        return function.inspect_llvm(()).count("@cfunc.")

    assert wrappers(no_cfunc_wrapper=True) == 0 < wrappers()


def test_the_option_forceinline_marks_a_function_for_llvm_to_inline():
    function = numba.njit("i8(i8)", forceinline=True)(lambda number: number + 1)
    assert "alwaysinline" in function.inspect_llvm((numba.int64,))


def test_overload_with_strict_off_takes_a_chooser_with_other_parameters():
    def declared(number):
        raise NotImplementedError

    overload(declared, strict=False)(lambda first, *_: lambda number: number + 1)
    assert numba.njit(lambda: declared(1))() == 2


def test_config_has_disable_jit_and_boundscheck_and_version_info_has_short():
    assert {"DISABLE_JIT", "BOUNDSCHECK"} <= set(vars(numba.config))
    assert numba.__version__.startswith("{}.{}.".format(*numba.version_info.short))


def test_an_int_enum_is_typed_as_int_enum_member_and_indexes_an_array():
    Slot = IntEnum("Slot", "SECOND")  # noqa: N806
    assert isinstance(numba.typeof(Slot.SECOND), numba.types.IntEnumMember)
    assert numba.njit(lambda numbers: numbers[Slot.SECOND])(np.arange(5, 8)) == 6


def test_a_record_may_end_in_an_empty_array_field_which_is_part_of_its_type():
    one, two = (np.dtype([("fig", "i8"), (name, "i1", (0,))]) for name in ("one", "two"))
    assert numba.from_dtype(one) != numba.from_dtype(two)
    assert numba.njit(lambda records: records[0].fig)(np.ones(1, one)) == 1
