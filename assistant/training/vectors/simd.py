"""A word's whole vector as one value in compiled code, with `+` and `*`.

Its width is part of its type, so LLVM keeps it in the machine's widest registers and unrolls all
work on it. Tables are those of `rows.as_records`.
"""

import operator
from collections.abc import Iterable
from functools import reduce
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from assistant.training.vectors.rows import CACHE_LINE, LANES

_FLOAT, _INT = ir.FloatType(), ir.IntType(32)
_LINE = ir.VectorType(_FLOAT, LANES)
_FAST = ("fast",)  # lets sums be reordered, and fused with products


class Vector(types.Type):
    """Some cache lines. As one LLVM vector it is five times slower, unless they are 2ⁿ."""

    def __init__(self, table: Any) -> None:
        self.lines = table.dtype.size // CACHE_LINE
        super().__init__(f"Vector({self.lines})")


@register_model(Vector)
class _InRegisters(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Vector) -> None:
        super().__init__(manager, kind, ir.ArrayType(_LINE, kind.lines))


@intrinsic
def load(_: Any, table: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, *call: Any) -> Any:
        return _joined(builder, map(builder.load, _addresses(context, builder, *call)))

    return Vector(table)(table, types.intp), emit


@intrinsic
def store(_: Any, table: Any, row: Any, vector: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        addresses = _addresses(context, builder, signature, values)
        for line, address in zip(_lines(builder, values[2]), addresses, strict=True):
            builder.store(line, address)

    return types.none(table, types.intp, Vector(table)), emit


@intrinsic
def prefetch(_: Any, table: Any, row: Any) -> Any:
    """Start bringing a row into the cache."""

    def emit(context: Any, builder: Any, *call: Any) -> None:
        to_write, keep_near, is_data = _INT(1), _INT(3), _INT(1)
        for line in _addresses(context, builder, *call):
            _call(builder, "llvm.prefetch.p0", ir.VoidType(), line, to_write, keep_near, is_data)

    return types.none(table, types.intp), emit


@intrinsic
def zero(_: Any, table: Any) -> Any:
    """As wide as the table's rows."""
    return Vector(table)(table), lambda context, *_: context.get_constant_null(Vector(table))


@intrinsic
def dot(_: Any, first: Any, second: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        products = _lines(builder, _product(context, builder, signature, values))
        lanes = reduce(lambda total, line: builder.fadd(total, line, flags=_FAST), products)
        add_up = f"llvm.vector.reduce.fadd.v{LANES}f32"
        return _call(builder, add_up, _FLOAT, _FLOAT(0), lanes, fastmath=_FAST)

    return types.float32(first, first), emit


@intrinsic
def where_positive(_: Any, gate: Any, vector: Any) -> Any:
    """The vector, with zero wherever the gate is not positive."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        def gated(test: Any, line: Any, flags: Any) -> Any:
            is_open = builder.fcmp_ordered(">", test, _LINE(None), flags=flags)
            return builder.select(is_open, line, _LINE(None))

        return _line_by_line(builder, gated, *values)

    return gate(gate, gate), emit


@type_callable(operator.add)
@type_callable(operator.iadd)
@type_callable(operator.mul)
def _result_type(_: Any) -> Any:
    return lambda left, right: right if isinstance(right, Vector) else None


@lower_builtin(operator.add, Vector, Vector)
@lower_builtin(operator.iadd, Vector, Vector)
def _sum(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return _line_by_line(builder, builder.fadd, *values)


@lower_builtin(operator.mul, Vector, Vector)
def _product(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return _line_by_line(builder, builder.fmul, *values)


@lower_builtin(operator.mul, types.Float, Vector)
def _multiple(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    factor = context.cast(builder, values[0], signature.args[0], types.float32)
    in_first_lane = builder.insert_element(_LINE(None), factor, _INT(0))
    from_first_lane = ir.VectorType(_INT, LANES)(None)
    line = builder.shuffle_vector(in_first_lane, in_first_lane, from_first_lane)
    factors = _joined(builder, [line] * signature.return_type.lines)
    return _line_by_line(builder, builder.fmul, factors, values[1])


def _addresses(context: Any, builder: Any, signature: Any, values: Any) -> list[Any]:
    """Of each line of the row that a call's first two arguments name."""
    table = signature.args[0]
    rows = context.make_array(table)(context, builder, values[0]).data
    row = builder.bitcast(builder.gep(rows, [values[1]]), _LINE.as_pointer())
    return [builder.gep(row, [_INT(line)]) for line in range(Vector(table).lines)]


def _line_by_line(builder: Any, instruction: Any, left: Any, right: Any) -> Any:
    pairs = zip(_lines(builder, left), _lines(builder, right), strict=True)
    return _joined(builder, (instruction(*pair, flags=_FAST) for pair in pairs))


def _lines(builder: Any, vector: Any) -> list[Any]:
    return cgutils.unpack_tuple(builder, vector)


def _joined(builder: Any, lines: Iterable[Any]) -> Any:
    return cgutils.pack_array(builder, list(lines))


def _call(builder: Any, name: str, result: Any, *values: Any, **flags: Any) -> Any:
    kind = ir.FunctionType(result, [value.type for value in values])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), values, **flags)
