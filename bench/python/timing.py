"""Timing on a machine that others use too."""

import time
from collections.abc import Callable, Sequence


def best_times(calls: Sequence[Callable[[], object]], budget: float = 0.3) -> list[float]:
    """CPU seconds for each call: the least of five or more interleaved rounds, in about `budget` seconds."""
    best, rounds, end = [float("inf")] * len(calls), 0, time.thread_time() + budget
    while rounds < 5 or time.thread_time() < end:
        rounds += 1
        for index, call in enumerate(calls):
            call()  # brings its data back into the caches
            start = time.thread_time()
            call()
            best[index] = min(best[index], time.thread_time() - start)
    return best


def table(*columns: str) -> None:
    print(f"\n| {' | '.join(columns)} |\n|---|{'--:|' * (len(columns) - 1)}")


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def verdict(ratio: float, target: float) -> str:
    return f"{target:g}x" + ("" if ratio >= target else " MISSED")
