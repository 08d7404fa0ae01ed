"""How kernel functions are compiled, and the few operations that are written in LLVM's own terms."""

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
_PART = ir.VectorType(ir.FloatType(), 8)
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


def _clear(_: Any, array: Any, start: Any, count: Any) -> Any:
    """Zeroes `count` items from `start`, counted as if the array were flat. A loop is far slower."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        items = context.make_array(array)(context, builder, args[0]).data
        size = builder.mul(args[2], args[2].type(array.dtype.bitwidth // 8))
        _utils.memset(builder, _at(builder, items, args[1]), size, 0)
        return context.get_dummy_value()

    return types.void(array, types.int64, types.int64), build


def _unpack(_: Any, octets: Any, start: Any, bits: Any) -> Any:
    """Writes the lowest 56 bits as bytes from `start`, and one zero after them."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        out, word = (
            _at(builder, context.make_array(octets)(context, builder, args[0]).data, args[1]),
            args[2].type,
        )
        for first in range(0, 56, 7):  # the product moves each of seven bits into a byte of its own
            seven = builder.and_(builder.lshr(args[2], word(first)), word(127))
            spread = builder.and_(builder.mul(seven, word(0x40810204081)), word(0x01010101010101))
            builder.store(spread, builder.bitcast(_at(builder, out, word(first)), word.as_pointer()), align=1)
        return context.get_dummy_value()

    return types.void(octets, types.int64, types.int64), build


def _weigh(_: Any, out: Any, start: Any, weights: Any, inputs: Any) -> Any:
    """out = start + inputs @ weights, for inputs that are mostly zero and a multiple of 64 long.

    The units are summed a tile at a time, and each adds up in the same order on every processor.
    """
    size, units = weights.shape

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        out, start, weights, inputs = (
            context.make_array(kind)(context, builder, value).data
            for kind, value in zip(signature.args, args, strict=True)
        )
        indexes, count = _list_nonzero(builder, inputs, size)
        for tile in range(0, units, _TILE):
            firsts = [_INDEX(first) for first in range(tile, tile + _TILE, _PART.count)]
            sums = [_utils.alloca_once_value(builder, _load(builder, start, at, _PART)) for at in firsts]
            with _utils.for_range(builder, count) as loop:
                index = builder.load(_at(builder, indexes, loop.index))
                factor = _spread(builder, builder.load(_at(builder, inputs, index)))
                row = _at(builder, weights, builder.mul(index, _INDEX(units)))
                for first, total in zip(firsts, sums, strict=True):
                    term = builder.fmul(_load(builder, row, first, _PART), factor)
                    builder.store(builder.fadd(builder.load(total), term), total)
                    # Without this store wasmtime loads the whole tile first, and is a register short.
                    if total is sums[0]:
                        _store(builder, out, first, builder.load(total))
            for first, total in zip(firsts, sums, strict=True):
                _store(builder, out, first, builder.load(total))
        return context.get_dummy_value()

    return types.void(out, start, weights, inputs), build


def _at(builder: Any, array: Any, index: Any) -> Any:
    return builder.gep(array, [index], inbounds=True)  # which lets a constant offset join the load


def _spread(builder: Any, number: Any) -> Any:
    lone = builder.insert_element(_PART(None), number, _INDEX(0))
    return builder.shuffle_vector(lone, lone, ir.VectorType(_INDEX, _PART.count)(None))


def _store(builder: Any, floats: Any, start: Any, vector: Any) -> None:
    builder.store(vector, builder.bitcast(_at(builder, floats, start), vector.type.as_pointer()), align=4)


def _load(builder: Any, floats: Any, start: Any, vector: Any) -> Any:
    return builder.load(builder.bitcast(_at(builder, floats, start), vector.as_pointer()), align=4)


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
                builder.add(builder.trunc(bit, _INDEX), _INDEX(first)), _at(builder, indexes, place)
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
clear: Callable[[Any, int, int], None] = _intrinsic(_clear)
unpack: Callable[[Any, int, int], None] = _intrinsic(_unpack)
weigh: Callable[[Any, Any, Any, Any], None] = _intrinsic(_weigh)
