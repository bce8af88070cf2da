"""Machine code for one 3x3 rule, which steps a strip of 64 columns, several rows an instruction.

LLVM, which comes with numba, makes it in about a hundredth of a second. One program that read any
rule as data would need no such wait, but is several times slower.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import product
from operator import le, xor
from typing import Any, NamedTuple

import llvmlite.binding as llvm
import numba
import numpy as np
from llvmlite import ir
from numba import config
from numba.core.codegen import get_host_cpu_features

from life_widget.cells.arrays import Array
from life_widget.cells.neighborhoods import CENTRE

llvm.initialize_native_target()
llvm.initialize_native_asmprinter()
llvm.initialize_native_asmparser()

# As numba chooses them, so that NUMBA_CPU_NAME and NUMBA_CPU_FEATURES apply here too.
PROCESSOR = config.CPU_NAME or llvm.get_host_cpu_name()
FEATURES = get_host_cpu_features() if config.CPU_FEATURES is None else config.CPU_FEATURES
SEARCHED_INPUTS = 5  # a search for the best logic on more would be slow
WORD = ir.IntType(64)
# The addresses of row 0 in the west, centre, east and answer's strips; the bytes between planes;
# and the bytes of rows to do.
SIGNATURE = ir.FunctionType(ir.VoidType(), [WORD] * 6)

Bits = Any  # a vector of words in the program: one bit for each of several hundred cells


class Code(NamedTuple):
    """A function of SIGNATURE, whose address is good while its owner lives."""

    address: int
    owner: object


@lru_cache(maxsize=64)
def code_for(table: bytes, states: int) -> Code:
    """The code may read one row before the strips and 23 after. They must be 64-byte aligned."""
    module = ir.Module()
    _Writer(module, "+avx512f" in FEATURES.split(",")).write_step(table, states)
    machine = llvm.Target.from_triple(llvm.get_process_triple()).create_target_machine(
        cpu=PROCESSOR, features=FEATURES, opt=2, jit=True
    )
    owner = llvm.create_mcjit_compiler(llvm.parse_assembly(str(module)), machine)
    owner.finalize_object()
    return Code(owner.get_function_address("step"), owner)


@numba.extending.intrinsic  # type: ignore[untyped-decorator]
def call(_: Any, address: Any, arguments: Any) -> Any:
    """Call the machine code at an address with a tuple of integers."""

    def write(context: Any, code: Any, signature: Any, values: Any) -> None:
        function = code.inttoptr(values[0], SIGNATURE.as_pointer())
        code.call(function, numba.core.cgutils.unpack_tuple(code, values[1]))

    return numba.void(address, arguments), write


@numba.extending.intrinsic  # type: ignore[untyped-decorator]
def bit_count(_: Any, word: Any) -> Any:
    return numba.uint64(numba.uint64), lambda _, code, __, values: code.ctpop(values[0])


def _outcomes_by_count(table: bytes) -> Array | None:
    """A Life-like rule's outcome at [whether alive, live cells in the 3x3 block]; or else None."""
    outcomes, blocks = np.frombuffer(table, np.uint8), np.arange(512)
    slots = blocks // CENTRE % 2, np.bitwise_count(blocks)
    by_count = np.zeros((2, 10), np.int64)
    by_count[slots] = outcomes
    return by_count if np.array_equal(by_count[slots], outcomes) else None


class _Plan(NamedTuple):
    """A truth table as `base`, joined with `change` where the input `by` equals `where`."""

    instructions: int
    by: int = 0
    where: int = 1
    join: str = "xor"
    base: bytes = b""
    change: bytes = b""


@lru_cache(maxsize=2**14)
def _cheapest(table: bytes) -> _Plan:
    """The way to split a table that takes the fewest instructions of two inputs."""
    if len(set(table)) == 1:
        return _Plan(0)
    plans = []
    for by, where in product(range(len(table).bit_length() - 1), (1, 0)):
        bit = len(table) >> by + 1
        base, other = (
            bytes(each for i, each in enumerate(table) if bool(i & bit) == side)
            for side in (not where, where)
        )
        changes = {"xor": bytes(map(xor, base, other))}
        if all(map(le, base, other)):
            changes["or_"] = other
        for join, change in changes.items():
            # A constant part needs no instruction of its own, unless it takes a "not".
            own = any(change) * (any(base) + (not (where and all(change))))
            count = own + _cheapest(base).instructions + _cheapest(change).instructions
            plans.append(_Plan(count, by, where, join, base, change))
    return min(plans)


class _Writer:
    """Writes the function `step` in LLVM's language."""

    def __init__(self, module: ir.Module, has_avx512: bool) -> None:
        self.module, self.has_avx512 = module, has_avx512
        self.lanes = 8 if has_avx512 else 4
        self.vector = ir.VectorType(WORD, self.lanes)
        self.function = ir.Function(module, SIGNATURE, "step")
        self.code = ir.IRBuilder(self.function.append_basic_block())
        self.gates: dict[tuple[object, ...], Bits] = {}

    def write_step(self, table: bytes, states: int) -> None:
        """A loop down the strip, which reads each row once and remembers it for two turns."""
        code, stride = self.code, WORD(8 * self.lanes)
        *strips, answer, plane_bytes, row_bytes = self.function.args
        planes = [code.mul(plane_bytes, WORD(i)) for i in range((states - 1).bit_length())]
        by_count = _outcomes_by_count(table)

        def places(strip: Any, offset: Any) -> list[Any]:
            addresses = (code.add(code.add(strip, plane), offset) for plane in planes)
            return [code.inttoptr(address, self.vector.as_pointer()) for address in addresses]

        def load(strip: Any, offset: Any) -> list[Bits]:
            return [code.load(place, align=8) for place in places(strip, offset)]

        def read(offset: Any) -> list[Bits]:
            """Each cell's row of three, starting one row up.

            A rule that only counts gets sums instead: of all three, and of the outer two.
            """
            west, alive, east = (
                self._equals(load(strip, code.sub(offset, WORD(8))), 1) for strip in strips
            )
            left, right = self._funnel(alive, west, 1), self._funnel(east, alive, 63)
            if by_count is None:
                return [left, alive, right]
            return [*self._sum(left, right, alive), code.xor(left, right), code.and_(left, right)]

        first, entry = read(WORD(0)) + read(stride), code.block
        loop, end = self.function.append_basic_block(), self.function.append_basic_block()
        code.branch(loop)
        code.position_at_end(loop)
        offset, held = code.phi(WORD), [code.phi(self.vector) for _ in first]
        above, following = held[: len(held) // 2], held[len(held) // 2 :]
        beside, below = map(list, zip(*map(self._rows_below, above, following), strict=True))
        onward = code.add(offset, stride)
        ahead = read(code.add(onward, stride))  # a turn early, so that nothing waits for it
        cells = load(strips[1], offset)
        alive = self._equals(cells, 1)
        if by_count is None:
            lives = self._look_up(table, above + beside + below)
        else:
            lives = self._counted(by_count, alive, above[:2], beside[2:], below[:2])
        after = self._aged(cells, alive, lives, states) if states > 2 else [lives]
        for bits, place in zip(after, places(answer, offset), strict=True):
            code.store(bits, place)
        starts, nexts = [WORD(0), *first], [onward, *following, *ahead]
        for variable, start, next_ in zip([offset, *held], starts, nexts, strict=True):
            variable.add_incoming(start, entry)
            variable.add_incoming(next_, loop)
        code.cbranch(code.icmp_signed("<", onward, row_bytes), loop, end)
        code.position_at_end(end)
        code.ret_void()

    def _counted(self, by_count: Any, alive: Bits, *rows: list[Bits]) -> Bits:
        """A Life-like rule, from the sums of each cell's neighbours in three rows."""
        ones, carry = self._sum(*(row[0] for row in rows))
        twos, fours = self._sum(*(row[1] for row in rows))

        def lives(fours: int, alive: int, ones: int, carry: int, twos: int) -> object:
            return by_count[alive, min(ones + 2 * (carry + twos) + 4 * fours, 8) + alive]

        if self.has_avx512:
            return self._logic(lives, [fours, alive, ones, carry, twos])
        either = self.code.xor(carry, twos)  # with which most rules take fewer instructions
        return self._logic(
            lambda f, a, o, either, t: lives(f, a, o, either ^ t, t),
            [fours, alive, ones, either, twos],
        )

    def _aged(self, cells: list[Bits], alive: Bits, lives: Bits, states: int) -> list[Bits]:
        """Generations: a state goes up where a cell is born, or is there and does not survive."""
        code, older = self.code, []
        carry = self._logic(
            lambda dead, alive, lives: lives if dead else not (alive and lives),
            [self._equals(cells, 0), alive, lives],
        )
        for bit in cells:
            older.append(code.xor(bit, carry))
            carry = code.and_(bit, carry)
        lasts = code.not_(self._equals(older, states))
        return [code.and_(bit, lasts) for bit in older]

    def _equals(self, planes: list[Bits], state: int) -> Bits:
        matches = self.vector(-1)
        for i, bits in enumerate(planes):
            matches = self.code.and_(matches, bits if state >> i & 1 else self.code.not_(bits))
        return matches

    def _sum(self, *three: Bits) -> list[Bits]:
        """The ones and the twos."""
        if not self.has_avx512:
            code, (a, b, c) = self.code, three
            either = code.xor(a, b)
            return [code.xor(either, c), code.or_(code.and_(a, b), code.and_(either, c))]
        return [self._logic(lambda *bits, i=i: sum(bits) >> i & 1, three) for i in (0, 1)]

    def _logic(self, outcome: Callable[..., object], inputs: Sequence[Bits]) -> Bits:
        cases = product((0, 1), repeat=len(inputs))
        return self._look_up(bytes(bool(outcome(*case)) for case in cases), inputs)

    def _look_up(self, table: bytes, inputs: Sequence[Bits]) -> Bits:
        """table[n], where the inputs are the bits of n, highest first. Equal parts are shared."""
        if len(set(table)) == 1:
            return self.vector(-table[0])
        key = table, *map(id, inputs)
        if key not in self.gates:
            self.gates[key] = self._gate(table, inputs)
        return self.gates[key]

    def _gate(self, table: bytes, inputs: Sequence[Bits]) -> Bits:
        code, half = self.code, len(table) // 2
        if self.has_avx512 and len(inputs) == 3:  # one instruction does any logic on three
            number = ir.IntType(32)(sum(bit << i for i, bit in enumerate(table)))
            return self._call("llvm.x86.avx512.pternlog.q.512", *inputs, number)
        if not self.has_avx512 and len(inputs) <= SEARCHED_INPUTS:
            plan = _cheapest(table)
            bit, rest = inputs[plan.by], [*inputs[: plan.by], *inputs[plan.by + 1 :]]
            base, change = self._look_up(plan.base, rest), self._look_up(plan.change, rest)
            bit = bit if plan.where else code.not_(bit)
            return getattr(code, plan.join)(base, code.and_(bit, change))
        low, high = (self._look_up(part, inputs[1:]) for part in (table[:half], table[half:]))
        if table[:half] == table[half:]:
            return low
        if self.has_avx512:
            return self._logic(lambda on, low, high: high if on else low, [inputs[0], low, high])
        return code.xor(low, code.and_(inputs[0], code.xor(low, high)))

    def _funnel(self, high: Bits, low: Bits, by: int) -> Bits:
        """`high` shifted up, and filled from the top of `low`."""
        return self._call(f"llvm.fshl.v{self.lanes}i64", high, low, self.vector(by))

    def _rows_below(self, rows: Bits, following: Bits) -> tuple[Bits, Bits]:
        """`rows` without its top row, and without its top two, filled from the `following`."""

        def lanes(first: Bits, second: Bits, order: Sequence[int]) -> Bits:
            indices = ir.VectorType(ir.IntType(32), self.lanes)(list(order))
            return self.code.shuffle_vector(first, second, indices)

        two = lanes(rows, following, range(2, 2 + self.lanes))
        if self.has_avx512 or "+avx2" not in FEATURES.split(","):
            return lanes(rows, following, range(1, 1 + self.lanes)), two
        # Empty assembly hides where `two` came from, or LLVM would pick a slower shuffle.
        two = self.code.asm(ir.FunctionType(self.vector, [self.vector]), "", "=x,0", [two], False)
        return lanes(rows, two, (1, 4, 3, 6)), two

    def _call(self, name: str, *arguments: Any) -> Bits:
        kind = ir.FunctionType(self.vector, [argument.type for argument in arguments])
        function = self.module.globals.get(name) or ir.Function(self.module, kind, name)
        return self.code.call(function, arguments)
