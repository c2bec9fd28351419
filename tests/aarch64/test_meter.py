"""The Cortex-A72 model gives the counts that its stated timings imply, and refuses what it cannot time."""

import pytest

from aarch64.targets import A72
from support import run
from tools.meters.a64.emulator import Program
from tools.meters.a64.pipeline import measure
from tools.meters.program import MeterError


def cycles(directory, body, repeats, status=0):
    source = f"""
        .globl _start, timed
        _start: mov x9, sp; bl timed; mov x0, {status}; mov x8, 93; svc 0
        timed: .rept {repeats}; {body}; .endr; ret
    """
    path = directory / "program"
    run([*A72.command(), "-xassembler", "-", "-nostdlib", "-static", "-o", path], input=source)
    (cost,) = measure(Program(path).run(["timed"])["timed"])
    return cost.cycles


@pytest.mark.parametrize(
    "body, each",
    [
        ("add x0, x0, 1", 1),
        ("add x0, x1, 1; add x2, x1, 1", 1),
        ("add x0, x1, 1; add x2, x1, 1; eor x3, x1, x1, ror 7", 1),
        ("eor x0, x0, x0, ror 7", 2),
        ("mul v0.8h, v1.8h, v2.8h", 2),
        ("mul v0.8h, v0.8h, v2.8h", 5),
        ("smlal v0.4s, v1.4h, v2.4h", 1),
        ("shl v0.2d, v1.2d, 3", 1),
        ("add v0.8h, v3.8h, v3.8h; add v1.8h, v3.8h, v3.8h; add v2.8h, v3.8h, v3.8h", 2),
        ("ldr q0, [x9]", 1),
        ("str q0, [x9]", 2),
    ],
)
def test_a_repeated_instruction_costs_its_throughput_or_its_latency(tmp_path, body, each):
    assert cycles(tmp_path, body, 200) - cycles(tmp_path, body, 100) == 100 * each


@pytest.mark.parametrize(
    "body, status, message",
    [
        ("fadd d0, d0, d0", 0, "no A72 timing"),
        (".arch armv8.1-a; sqrdmlah v0.8h, v1.8h, v2.8h", 0, "no A72 timing|lacks"),
        ("nop", 3, "status 3"),
    ],
)
def test_no_figure_is_given_for_what_cannot_be_timed(tmp_path, body, status, message):
    with pytest.raises(MeterError, match=message):
        cycles(tmp_path, body, 1, status)
