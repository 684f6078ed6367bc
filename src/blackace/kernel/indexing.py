"""A Numba pipeline in which no index is negative.

Numba tests the sign of every index, to count negative ones from the end. That slows the
kernel's tight loops, and Numba leaves the test out for an unsigned index. So this pipeline makes
every computed index unsigned. A constant such as `row[-1]` keeps its meaning.
"""

from typing import Any

from numba import uint64
from numba.core import ir, types
from numba.core.compiler import CompilerBase, DefaultPassBuilder
from numba.core.compiler_machinery import FunctionPass, register_pass
from numba.core.ir_utils import build_definitions
from numba.core.untyped_passes import LiteralPropagationSubPipelinePass
from numba.extending import intrinsic


@intrinsic  # type: ignore[untyped-decorator]
def _as_unsigned(context: Any, index: Any) -> Any:
    """Leaves a slice or a tuple as it is. Both kinds of int are the same bits to LLVM."""
    result = uint64 if index == types.int64 else index
    return result(index), lambda context, builder, signature, values: values[0]


@register_pass(mutates_CFG=False, analysis_only=False)
class _MakeIndexesUnsigned(FunctionPass):  # type: ignore[misc]
    _name = "make_indexes_unsigned"

    def __init__(self) -> None:
        super().__init__()

    def run_pass(self, state: Any) -> bool:
        for block in state.func_ir.blocks.values():
            block.body = [new for old in block.body for new in _rewritten(old, block.scope)]
        state.func_ir._definitions = build_definitions(state.func_ir.blocks)
        return True


def _rewritten(statement: Any, scope: Any) -> list[Any]:
    access = statement.value if isinstance(statement, ir.Assign) else statement
    if not (isinstance(access, ir.SetItem) or getattr(access, "op", None) == "getitem"):
        return [statement]
    place = statement.loc
    function, index = scope.make_temp(place), scope.make_temp(place)
    naming = ir.Assign(ir.Global("_as_unsigned", _as_unsigned, place), function, place)
    calling = ir.Assign(ir.Expr.call(function, [access.index], (), place), index, place)
    access.index = index
    return [naming, calling, statement]


class UnsignedIndexes(CompilerBase):  # type: ignore[misc]
    def define_pipelines(self) -> list[Any]:
        pipeline = DefaultPassBuilder.define_nopython_pipeline(self.state)
        pipeline.add_pass_after(_MakeIndexesUnsigned, LiteralPropagationSubPipelinePass)
        pipeline.finalize()
        return [pipeline]
