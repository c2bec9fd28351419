"""Prints the modelled cycles of the Cortex-M ring kernels, and of every way to multiply by a challenge."""

import argparse
import sys
import tempfile
from itertools import zip_longest
from pathlib import Path

from tools.meters.firmware import link
from tools.meters.program import MeterError

BOARDS = ["cortex-m3", "cortex-m4", "cortex-m55"]
M55_PEERS = {"ML-KEM NTT": 928, "ML-DSA NTT": 2024}
SOURCES = ["kernels.c", "butterflies.c", "butterflies16.S", "butterflies32.S"]
SOURCES += [f"nussbaumer/{name}" for name in ("multiply.c", "matrices.S", "products.S", "transform.S")]


def measure(board: str, folder: Path, cc: str | None) -> list[tuple[str, str]]:
    """Each title that the program prints, with the cycles of the call after it. A heading has none."""
    firmware = link(board, [f"bench/cortex_m/{name}" for name in SOURCES], folder / f"{board}.elf", cc=cc)
    result = firmware.run()
    if result.status != 0:
        raise MeterError(f"a wrong result on {board}, at: {result.output.splitlines()[-1:]}")
    lines = [line.split("|") for line in result.output.splitlines()]
    calls = firmware.benchmark(*(name for name, _ in lines if name)).calls
    if [call.function for call in calls] != [name for name, _ in lines if name]:
        raise MeterError("the meter saw other calls than the program announced")
    cycles = (f"{call.cycles:,}" for call in calls)
    return [(f"  {title}", next(cycles)) if name else (title, "") for name, title in lines]


def main() -> int:
    parser = argparse.ArgumentParser("python -m bench.cortex_m", description=__doc__)
    parser.add_argument("--cc", help="the compiler, such as clang-22; gcc by default")
    options = parser.parse_args()
    try:
        with tempfile.TemporaryDirectory() as folder:
            columns = [measure(board, Path(folder), options.cc) for board in BOARDS]
    except MeterError as error:
        print(f"bench.cortex_m: {error}", file=sys.stderr)
        return 1
    print(f"{'Modelled cycles':<36}" + "".join(f"{board:>11}" for board in BOARDS))
    for row in zip_longest(*columns, fillvalue=("", "")):  # the later cores have more rows
        print((f"{row[-1][0]:<36}" + "".join(f"{cycles:>11}" for _, cycles in row)).rstrip())
    for title, cycles in columns[-1]:
        if peer := M55_PEERS.get(title.strip()):
            verdict = "met" if int(cycles.replace(",", "")) <= 1.1 * peer else "MISSED"
            print(f"{title.strip()} on the M55, within 10% of SLOTHY's {peer:,}: {verdict}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
