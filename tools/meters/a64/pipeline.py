"""Times a trace of micro-ops on the modelled pipeline."""

from bisect import bisect_right, insort
from collections import Counter, deque
from dataclasses import dataclass, field
from itertools import pairwise

from .crack import SLOT0, SLOTS, Uop
from .machine import (
    ANY_F,
    ANY_I,
    F0,
    FETCH_AHEAD,
    HISTORY,
    I0,
    MISPREDICT,
    PIPES,
    QUEUE,
    RECYCLE,
    VECTOR_RENAMES,
    VECTOR_WRITES,
    WIDTH,
    WINDOW,
    L,
    M,
    S,
)


@dataclass(eq=False)
class Block:
    """A straight run of instructions, decoded when first timed."""

    start: int
    end: int
    owner: str = ""
    conditional: bool = False
    uops: list[Uop] = field(default_factory=list)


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


def simulate(trace: list[Block], wrong: set[int]) -> Cost:
    """Time a trace from an empty pipeline, placing micro-ops oldest first."""
    ready = [0] * (SLOT0 + SLOTS)
    calendars = [bytearray() for _ in range(len(PIPES) + 1)]  # busy cycles of each pipe
    written = calendars[-1]  # vector halves written in each cycle
    idle, held = [bytes(n) for n in range(13)], [b"\1" * n for n in range(13)]
    queues = [[0] * QUEUE for _ in PIPES]  # when each entry comes free, sorted
    window = deque([0] * WINDOW, WINDOW)
    renames = deque([0] * VECTOR_RENAMES, VECTOR_RENAMES)
    last = [-1] * len(PIPES)  # latest dispatch to each pipe
    profile: Counter[str] = Counter()
    now = used = memory = retired = fetch = done = 0
    for position, block in enumerate(trace):
        if len(written) < retired + 32 * len(block.uops) + 256:
            for calendar in calendars:
                calendar += bytes(32 * len(block.uops) + 4096)
        if fetch > now:
            now, used, memory = fetch, 0, 0
        before = retired
        for pipe, latency, reads, writes, halves, busy, late, slack in block.uops:
            # Dispatch, in order. A micro-op that fits either of two pipes is bound here.
            at = now + 1 if used == WIDTH or (memory == 2 and L <= pipe <= S) else now
            if window[0] > at:
                at = window[0]
            if halves and renames[halves - 1] > at:
                at = renames[halves - 1]
            if pipe >= ANY_I:
                pipe = F0 if pipe == ANY_F else I0
                if (last[pipe] == at) != (last[pipe + 1] == at):
                    pipe += last[pipe] == at  # the one still unused in this cycle
                else:
                    at += last[pipe] == at  # the emptier queue, the second on a tie
                    pipe += bisect_right(queues[pipe], at) <= bisect_right(queues[pipe + 1], at)
            if last[pipe] == at and not M <= pipe <= S:
                at += 1
            queue = queues[pipe]
            if queue[0] > at:
                at = queue[0]
            if at > now:
                now, used, memory = at, 0, 0
            used += 1
            memory += L <= pipe <= S
            last[pipe] = at
            # Issue, once the operands, the pipe and a vector write port are there.
            at += 1
            for reg in reads:
                if ready[reg] > at:
                    at = ready[reg]
            if slack and ready[late] - slack > at:
                at = ready[late] - slack
            calendar = calendars[pipe]
            while True:
                at = calendar.find(idle[busy], at)
                done = at + latency
                if written[done] + halves <= VECTOR_WRITES:
                    written[done] += halves
                    break
                if written[done] < VECTOR_WRITES and written[done - 1] < VECTOR_WRITES:
                    written[done] += 1  # one half in each of two cycles
                    written[done - 1] += 1
                    break
                at += 1
            calendar[at : at + busy] = held[busy]
            del queue[0]
            insort(queue, at + 1)
            for reg in writes:
                ready[reg] = done
            # Retire, in order.
            if done > retired:
                retired = done
            window.append(retired + RECYCLE)
            if halves:
                renames.extend((retired + RECYCLE,) * halves)
        profile[block.owner] += retired - before
        fetch = max(fetch + (block.end - block.start + 15) // 16, now - FETCH_AHEAD)
        if position in wrong:
            fetch = done + MISPREDICT - 2  # dispatch and issue are the other two
        elif position + 1 < len(trace) and trace[position + 1].start != block.end:
            fetch, used = fetch + 1, WIDTH  # a taken branch: one bubble, and the group ends
    pipes = {name: calendars[pipe].count(1) for pipe, name in enumerate(PIPES)}
    return Cost(retired, sum(block.end - block.start for block in trace) // 4, pipes, profile)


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
