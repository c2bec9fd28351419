"""Times a trace of micro-ops on the modelled pipeline."""

import ctypes
import functools
from array import array
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise

from ..engine import build_engine
from .crack import Uop
from .machine import HISTORY, PIPES, SIZES


@dataclass(eq=False)
class Block:
    """A straight run of instructions, decoded when first timed."""

    start: int
    end: int
    owner: str = ""
    conditional: bool = False
    uops: list[Uop] = field(default_factory=list)

    @functools.cached_property
    def words(self) -> list[int]:
        """As schedule.c reads it."""
        words = [self.start, self.end, len(self.uops), 0]
        for pipe, latency, reads, writes, halves, busy, late, slack in self.uops:
            words += [pipe, latency, halves, busy, late, slack, len(reads), len(writes), *reads, *writes]
        return words


@dataclass
class Cost:
    cycles: int
    instructions: int
    pipes: dict[str, int]  # busy cycles
    profile: Counter[str]  # cycles by the function whose instructions retire


def mispredictions(training: list[Block], trace: list[Block]) -> set[int]:
    """Positions in trace at which a global-history predictor, warmed up first, is wrong."""
    counters: dict[tuple[int, int], int] = {}
    bias: dict[int, int] = {}
    wrong: set[int] = set()
    for blocks in (training, trace):
        wrong, history = set(), 0
        for position, (block, following) in enumerate(pairwise(blocks)):
            if block.conditional:
                taken = following.start != block.end
                key = block.end, history
                usual = bias.get(block.end, 1)
                counter = counters.get(key, usual)
                if (counter >= 2) != taken:
                    wrong.add(position)
                counters[key] = min(3, counter + 1) if taken else max(0, counter - 1)
                bias[block.end] = min(3, usual + 1) if taken else max(0, usual - 1)
                history = (history << 1 | taken) % (1 << HISTORY)
    return wrong


@functools.cache
def engine() -> ctypes.CDLL:
    return ctypes.CDLL(str(build_engine(["a64/schedule.c"], ["-shared", "-fPIC"])))


def simulate(trace: list[Block], wrong: set[int]) -> Cost:
    places, words = {}, array("i")
    for block in dict.fromkeys(trace):
        places[block] = len(words)
        words.extend(block.words)
    order, flags = array("i", map(places.__getitem__, trace)), array("B", bytes(len(trace)))
    for position in wrong:
        flags[position] = 1
    sizes, busy = array("i", SIZES), array("i", [0] * len(PIPES))
    *inputs, output = (ctypes.c_void_p(part.buffer_info()[0]) for part in (sizes, words, order, flags, busy))
    cycles = engine().schedule(*inputs, len(trace), output)
    if cycles < 0:
        raise MemoryError
    profile: Counter[str] = Counter()
    for block, place in places.items():
        profile[block.owner] += words[place + 3]
    return Cost(cycles, sum(block.end - block.start for block in trace) // 4, dict(zip(PIPES, busy)), profile)


def measure(calls: list[list[Block]]) -> list[Cost]:
    """The cost of every call, cheapest first; the call before trains the predictor."""
    known: dict[tuple[tuple[Block, ...], frozenset[int]], Cost] = {}
    costs = []
    for index, trace in enumerate(calls):
        wrong = mispredictions(calls[index - 1], trace)
        key = tuple(trace), frozenset(wrong)
        if key not in known:
            known[key] = simulate(trace, wrong)
        costs.append(known[key])
    return sorted(costs, key=lambda cost: cost.cycles)
