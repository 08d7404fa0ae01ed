"""How kernel functions are compiled, and the three operations that are written in LLVM's own terms."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar, cast

from llvmlite import ir
from numba import njit, types
from numba.core import cgutils
from numba.extending import intrinsic, register_jitable

_F = TypeVar("_F", bound=Callable[..., Any])

# The kernel never allocates, so it does without reference counts, which would halve its speed.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}

_TILE = 32  # floats: eight vectors of 128 bits, which stay in registers on every processor
_INDEX = ir.IntType(32)
_utils: Any = cgutils


def compiled(function: _F) -> _F:
    """Lets compiled code call the function. It is compiled with its first caller."""
    return cast(_F, cast(Any, register_jitable)(**_OPTIONS)(function))


def inlined(function: _F) -> _F:
    """Like `compiled`, for a few lines that are called too often to pay for a call."""
    return cast(_F, cast(Any, register_jitable)(forceinline=True, **_OPTIONS)(function))


def entry(function: _F, *signatures: Any, **options: Any) -> _F:
    """Lets Python call the function, with the GIL released."""
    return cast(_F, cast(Any, njit)(*signatures, nogil=True, **_OPTIONS, **options)(function))


def _count_bits(_: Any, word: Any) -> Any:
    return types.int64(types.int64), lambda context, builder, signature, args: builder.ctpop(args[0])


def _lowest_index(_: Any, word: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], cgutils.false_bit)

    return types.int64(types.int64), build


def _run_layer(_: Any, out: Any, bias: Any, weights: Any, inputs: Any) -> Any:
    """out = max(0, bias + inputs @ weights), for inputs that are mostly zero and a multiple of 64 long.

    The units are summed a tile at a time, and each adds up in the same order on every processor.
    """
    units, size = out.shape[0], inputs.shape[0]
    tile = ir.VectorType(ir.FloatType(), _TILE)
    lanes = ir.VectorType(ir.IntType(32), _TILE)(None)

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        out, bias, weights, inputs = (
            context.make_array(kind)(context, builder, value).data
            for kind, value in zip(signature.args, args, strict=True)
        )
        indexes, count = _list_nonzero(builder, inputs, size)
        for first in map(_INDEX, range(0, units, _TILE)):
            total = _utils.alloca_once_value(builder, _load(builder, bias, first, tile))
            with _utils.for_range(builder, count) as loop:
                index = builder.load(builder.gep(indexes, [loop.index]))
                factor = builder.insert_element(
                    tile(None), builder.load(builder.gep(inputs, [index])), _INDEX(0)
                )
                row = _load(builder, builder.gep(weights, [first]), builder.mul(index, _INDEX(units)), tile)
                term = builder.fmul(row, builder.shuffle_vector(factor, factor, lanes))
                builder.store(builder.fadd(builder.load(total), term), total)
            sums = builder.load(total)
            kept = builder.select(builder.fcmp_ordered("<", sums, tile(None)), tile(None), sums)
            builder.store(kept, builder.bitcast(builder.gep(out, [first]), tile.as_pointer()), align=4)
        return context.get_dummy_value()

    return types.void(out, bias, weights, inputs), build


def _load(builder: Any, floats: Any, start: Any, vector: Any) -> Any:
    return builder.load(builder.bitcast(builder.gep(floats, [start]), vector.as_pointer()), align=4)


def _list_nonzero(builder: Any, floats: Any, size: int) -> tuple[Any, Any]:
    """The indexes of the floats that are not zero, and how many they are."""
    # A wider compare crashes LLVM's WebAssembly back end.
    word, chunk = ir.IntType(64), ir.VectorType(ir.FloatType(), 16)
    indexes, count = _utils.alloca_once(builder, _INDEX, size), _utils.alloca_once_value(builder, _INDEX(0))
    for first in range(0, size, word.width):
        bits = word(0)
        for shift in range(0, word.width, chunk.count):
            nonzero = builder.fcmp_unordered(
                "!=", _load(builder, floats, _INDEX(first + shift), chunk), chunk(None)
            )
            mask = builder.zext(builder.bitcast(nonzero, ir.IntType(chunk.count)), word)
            bits = builder.or_(bits, builder.shl(mask, word(shift)))
        with _each_bit(builder, bits) as bit:
            place = builder.load(count)
            builder.store(
                builder.add(builder.trunc(bit, _INDEX), _INDEX(first)), builder.gep(indexes, [place])
            )
            builder.store(builder.add(place, _INDEX(1)), count)
    return indexes, builder.load(count)


@contextmanager
def _each_bit(builder: Any, bits: Any) -> Iterator[Any]:
    left = _utils.alloca_once_value(builder, bits)
    with cgutils.for_range(builder, builder.ctpop(bits)):
        now = builder.load(left)
        builder.store(builder.and_(now, builder.sub(now, now.type(1))), left)
        yield builder.cttz(now, cgutils.true_bit)


_intrinsic: Any = intrinsic
count_bits: Callable[[int], int] = _intrinsic(_count_bits)
lowest_index: Callable[[int], int] = _intrinsic(_lowest_index)
run_layer: Callable[[Any, Any, Any, Any], None] = _intrinsic(_run_layer)
