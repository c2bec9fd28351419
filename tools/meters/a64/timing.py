"""The modelled cycles of a program's calls, for benchmarks."""

import io
from collections.abc import Sequence
from pathlib import Path

from ..cache import remembered
from ..program import MeterError
from .emulator import Program
from .pipeline import measure

Timing = tuple[str, dict[str, list[int]]]  # the program's output, and the cycles of each function's calls


def time_calls(program: Path, functions: Sequence[str], *, alike: bool) -> Timing:
    """Calls that are `alike` train the branch predictor for each other, and come cheapest first. Otherwise
    each trains it for itself, and they come in order."""

    def run() -> Timing:
        output = io.BytesIO()
        cycles = {}
        for name, calls in Program(program, output).run(list(functions)).items():
            if not calls:
                raise MeterError(f"{program.name} never calls {name}")
            groups = [calls] if alike else [[call] for call in calls]
            cycles[name] = [cost.cycles for group in groups for cost in measure(group)]
        return output.getvalue().decode(), cycles

    return remembered("a64", program, (functions, alike), run)
