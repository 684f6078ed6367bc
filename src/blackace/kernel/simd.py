"""Teaches Numba the operations of `lanes.py`, as LLVM's vectors, which run on any processor."""

import operator
from collections.abc import Callable
from inspect import Parameter, Signature
from typing import Any

import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import lower_builtin, models, overload, register_model, type_callable

from blackace.kernel import lanes, portable

_COUNT = lanes.MOST_LANES
_VECTOR, _BYTES, _BITS = (ir.VectorType(ir.IntType(width), _COUNT) for width in (16, 8, 1))
_ZEROS = ir.Constant(_VECTOR, None)


class _LanesType(types.Type):
    pass


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, _VECTOR)


_LANES, _INT, _ROW = _LanesType("Lanes"), types.Integer, types.Array


def _define(function: Any, result: Any, parameters: tuple[Any, ...], emit: Any) -> None:
    """Compiles `function` as `emit(builder, *values)`. A row's value is the address of its data."""

    def typer(*arguments: Any) -> Any:
        kinds = [_LanesType if each is _LANES else each for each in parameters]
        fits = len(arguments) == len(kinds) and all(map(isinstance, arguments, kinds))
        return result if fits else None

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        def prepared(kind: Any, value: Any) -> Any:
            if isinstance(kind, _ROW):
                return context.make_array(kind)(context, builder, value).data
            return value if kind == _LANES else context.cast(builder, value, kind, types.int64)

        emitted = emit(builder, *map(prepared, signature.args, values))
        return context.get_dummy_value() if result is types.none else emitted

    # Numba reads the number of arguments from the typer's signature.
    named = [Parameter(f"_{place}", Parameter.POSITIONAL_ONLY) for place in range(len(parameters))]
    typer.__signature__ = Signature(named)  # type: ignore[attr-defined]
    type_callable(function)(lambda context: typer)
    lower_builtin(function, *parameters)(lower)


def _call(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    kind = ir.FunctionType(result, [each.type for each in arguments])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), arguments)


def _shuffle(builder: Any, first: Any, second: Any, order: list[int]) -> Any:
    return builder.shuffle_vector(first, second, ir.VectorType(ir.IntType(32), _COUNT)(order))


def _splat(builder: Any, value: Any) -> Any:
    first = builder.insert_element(_ZEROS, builder.trunc(value, _VECTOR.element), ir.IntType(32)(0))
    return _shuffle(builder, first, _ZEROS, [0] * _COUNT)


def _address(builder: Any, row: Any, place: Any, vector: Any) -> Any:
    return builder.bitcast(builder.gep(row, [place]), vector.as_pointer())


def _load(builder: Any, row: Any, first: Any) -> Any:
    return builder.load(_address(builder, row, first, _VECTOR), align=2)


def _store(builder: Any, row: Any, place: Any, vector: Any) -> None:
    builder.store(vector, _address(builder, row, place, vector.type), align=2)


def _where_zero(builder: Any, test: Any, if_zero: Any, otherwise: Any) -> Any:
    return builder.select(builder.icmp_signed("==", test, _ZEROS), if_zero, otherwise)


def _as_int(builder: Any, flags: Any) -> Any:
    return builder.zext(builder.bitcast(flags, ir.IntType(_COUNT)), ir.IntType(64))


def _zero_lanes(builder: Any, vector: Any) -> Any:
    return _as_int(builder, builder.icmp_signed("==", vector, _ZEROS))


def _least(builder: Any, vector: Any) -> Any:
    value = _call(builder, "llvm.vector.reduce.umin.v16i16", _VECTOR.element, vector)
    return builder.zext(value, ir.IntType(64))


def _nibbles_as_bytes(builder: Any, nibbles: Any) -> Any:
    pairs = builder.bitcast(nibbles, eight := ir.VectorType(_BYTES.element, 8))
    low, high = builder.and_(pairs, eight([15] * 8)), builder.lshr(pairs, eight([4] * 8))
    alternating = [byte // 2 + byte % 2 * 8 for byte in range(_COUNT)]
    return _shuffle(builder, low, high, alternating)


def _mask_of(builder: Any, nibbles: Any) -> Any:
    return _as_int(builder, builder.trunc(_nibbles_as_bytes(builder, nibbles), _BITS))


def _store_nibbles(builder: Any, words: Any, place: Any, nibbles: Any) -> None:
    _store(builder, words, place, _nibbles_as_bytes(builder, nibbles))


def _store_bits(builder: Any, words: Any, place: Any, bits: Any) -> None:
    flags = builder.bitcast(builder.trunc(bits, ir.IntType(_COUNT)), _BITS)
    _store(builder, words, place, builder.zext(flags, _BYTES))


def _define_binary(function: Any, emit: Callable[..., Any]) -> None:
    """An int on either side stands for that value in every lane."""
    _define(function, _LANES, (_LANES, _LANES), emit)
    _define(function, _LANES, (_LANES, _INT), lambda b, x, y: emit(b, x, _splat(b, y)))
    _define(function, _LANES, (_INT, _LANES), lambda b, x, y: emit(b, _splat(b, x), y))


def _intrinsic(name: str) -> Callable[..., Any]:
    return lambda builder, *vectors: _call(builder, f"llvm.{name}.v16i16", _VECTOR, *vectors)


for _function, _emit in {
    operator.and_: ir.IRBuilder.and_,
    operator.or_: ir.IRBuilder.or_,
    operator.xor: ir.IRBuilder.xor,
    operator.add: ir.IRBuilder.add,
    operator.sub: ir.IRBuilder.sub,
    operator.mul: ir.IRBuilder.mul,
    operator.rshift: ir.IRBuilder.lshr,
    lanes.minimum: _intrinsic("smin"),
    lanes.maximum: _intrinsic("smax"),
}.items():
    _define_binary(_function, _emit)
_define(operator.invert, _LANES, (_LANES,), ir.IRBuilder.not_)
_define(portable.popcount, _LANES, (_LANES,), _intrinsic("ctpop"))
_define(lanes.lane_count, types.int64, (), lambda builder: ir.IntType(64)(_COUNT))
_define(lanes.splat, _LANES, (_INT,), _splat)
_define(lanes.load, _LANES, (_ROW, _INT), _load)
_define(lanes.store, types.none, (_ROW, _INT, _LANES), _store)
_define(lanes.where_zero, _LANES, (_LANES, _LANES, _LANES), _where_zero)
_define(lanes.zero_lanes, types.int64, (_LANES,), _zero_lanes)
_define(lanes.least, types.int64, (_LANES,), _least)
_define(lanes.mask_of, types.int64, (_INT,), _mask_of)
_define(lanes.store_nibbles, types.none, (_ROW, _INT, _INT), _store_nibbles)
_define(lanes.store_bits, types.none, (_ROW, _INT, _INT), _store_bits)
overload(lanes.maximum)(
    lambda one, other: (lambda one, other: max(one, other)) if isinstance(one, _INT) else None
)
overload(lanes.new_lane_row)(lambda size: lambda size: np.empty(size, np.int16))
