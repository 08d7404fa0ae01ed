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

    As one wide vector the sum stays in registers, and adds up in the same order on every processor.
    """
    word = ir.IntType(64)
    row, chunk = ir.VectorType(ir.FloatType(), out.shape[0]), ir.VectorType(ir.FloatType(), word.width)
    lanes = ir.VectorType(ir.IntType(32), row.count)(None)

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        out, bias, weights, inputs = (
            context.make_array(kind)(context, builder, value).data
            for kind, value in zip(signature.args, args, strict=True)
        )

        def part(array: Any, kind: Any, number: Any) -> Any:
            start = builder.gep(array, [builder.mul(number, word(kind.count))])
            return builder.bitcast(start, kind.as_pointer())

        def load(array: Any, kind: Any, number: Any) -> Any:
            return builder.load(part(array, kind, number), align=4)

        total = cast(Any, cgutils).alloca_once_value(builder, load(bias, row, word(0)))
        for number in range(signature.args[3].shape[0] // chunk.count):
            nonzero = builder.fcmp_ordered("!=", load(inputs, chunk, word(number)), chunk(None))
            with _each_bit(builder, builder.bitcast(nonzero, word)) as bit:
                index = builder.add(bit, word(number * chunk.count))
                factor = builder.insert_element(
                    row(None), builder.load(builder.gep(inputs, [index])), word(0)
                )
                term = builder.fmul(load(weights, row, index), builder.shuffle_vector(factor, factor, lanes))
                builder.store(builder.fadd(builder.load(total), term), total)
        sums = builder.load(total)
        kept = builder.select(builder.fcmp_ordered(">", sums, row(None)), sums, row(None))
        builder.store(kept, part(out, row, word(0)), align=4)
        return context.get_dummy_value()

    return types.void(out, bias, weights, inputs), build


@contextmanager
def _each_bit(builder: Any, bits: Any) -> Iterator[Any]:
    left = cast(Any, cgutils).alloca_once_value(builder, bits)
    with cgutils.for_range(builder, builder.ctpop(bits)):
        now = builder.load(left)
        builder.store(builder.and_(now, builder.sub(now, now.type(1))), left)
        yield builder.cttz(now, cgutils.true_bit)


_intrinsic: Any = intrinsic
count_bits: Callable[[int], int] = _intrinsic(_count_bits)
lowest_index: Callable[[int], int] = _intrinsic(_lowest_index)
run_layer: Callable[[Any, Any, Any, Any], None] = _intrinsic(_run_layer)
