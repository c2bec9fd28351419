"""What is measured: each function here gives the rows of one subject on one board."""

import statistics
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tools.meters.engine import Cost, Measurement
from tools.meters.firmware import Firmware, flash_constants, link, set_flags

from . import twiddles
from .targets import EXPECTED_ATTEMPTS

HERE = Path(__file__).resolve().parent
AVR = "atmega1284p"
ONCE_AN_ATTEMPT = "cy_mldsa_sample_challenge"  # and once in each verification
MATRIX_ROWS = {
    "ML-DSA-44": 4,
    "ML-DSA-65": 6,
    "ML-DSA-87": 8,
    "Dilithium2": 4,
    "Dilithium3": 6,
    "Dilithium5": 8,
}


@dataclass
class Row:
    name: str
    cycles: int | None = None
    stack: int | None = None
    flash: int | None = None
    profile: list[tuple[str, int]] = field(default_factory=list)  # each function's own cycles in a mean call


@dataclass
class Bench:
    board: str
    folder: Path
    cc: str | None
    profiling: bool

    def build(self, sources: Sequence[str | Path], *flags: str) -> Firmware:
        elf = self.folder / f"{Path(sources[0]).stem}.elf"
        return link(self.board, [HERE / source for source in sources], elf, [f"-I{HERE}", *flags], cc=self.cc)

    def generated(self, text: str) -> Path:
        path = self.folder / "generated.c"
        path.write_text(text)
        return path

    def row(self, name: str, function: str, program: Firmware, found: Measurement) -> Row:
        """The mean cycles and the deepest stack of the calls to `function`."""
        calls = [call for call in found.calls if call.function == function]
        row = Row(name, round(statistics.mean(call.cycles for call in calls)), max(c.stack for c in calls))
        if self.profiling:
            row.profile = [
                (cost.function, cost.cycles // len(calls)) for cost in program.benchmark(function).profile
            ]
        return row


def public_name(name: str, operation: str) -> str:
    return f"cyclotome_{name.replace('-', '').lower()}_{operation}"


def transforms(bench: Bench) -> list[Row]:
    """ML-DSA's."""
    functions = {"NTT": "library_ntt", "inverse": "library_inverse"}
    if bench.board == "cortex-m3":
        functions |= {"NTT, variable time": "public_ntt", "inverse, variable time": "public_inverse"}
    if bench.board == AVR:
        functions["inverse without its last reduction"] = "cy_r8380417_inverse_avr"
    if bench.board == "cortex-m3":
        functions["NTT, constant-time Montgomery in C"] = "montgomery_halves_ntt"
        functions["inverse, constant-time Montgomery in C"] = "montgomery_halves_inverse"
    if bench.board in ("cortex-m3", AVR):
        for method in ("Barrett", "Montgomery"):
            functions[f"NTT, {method} in C"] = f"{method.lower()}_ntt"
            functions[f"inverse, {method} in C"] = f"{method.lower()}_inverse"
    functions["Keccak permutation"] = "cy_keccak_permute"
    program = bench.build(["transforms.c", "c_transforms.c", bench.generated(twiddles.source())])
    found = program.benchmark(*functions.values())
    return [bench.row(name, function, program, found) for name, function in functions.items()]


def kem(bench: Bench, name: str) -> list[Row]:
    functions = {operation: public_name(name, operation) for operation in ("keygen", "encaps", "decaps")}
    flags = [*set_flags(name), f"-DROUNDS={2 if bench.board == AVR else 20}"]
    flash = bench.build(["kem.c"], *flags).flash
    key_checks = bench.board == "cortex-m4" and name.startswith("ML-KEM")
    if key_checks:
        functions["modulus check as a call of its own"] = public_name(name, "check_public_key")
        functions["hash check"] = "hash_check"
    program = bench.build(["kem.c"], *flags, "-DKEY_CHECKS")
    found = program.benchmark(*functions.values())
    rows = [bench.row(label, function, program, found) for label, function in functions.items()]
    if key_checks:
        rows.append(Row("decaps without the hash check", (rows[2].cycles or 0) - (rows[-1].cycles or 0)))
    return [*rows, Row("image with all three", flash=flash)]


def fit_attempts(calls: Sequence[Cost], sign: str) -> tuple[float, float]:
    """The base cost and the cost of an attempt, by least squares."""
    attempts, cycles, count = [], [], 0
    for call in calls:
        if call.function == sign:
            attempts.append(count)
            cycles.append(call.cycles)
        count = count + 1 if call.function == ONCE_AN_ATTEMPT else 0
    slope, intercept = statistics.linear_regression(attempts, cycles)
    return intercept, slope


def sig(bench: Bench, name: str) -> list[Row]:
    rounds, signatures = (1, 8) if bench.board == AVR else (10, 40)
    from_flash = bench.board == AVR and MATRIX_ROWS[name] == 8
    flags = [*set_flags(name), f"-DROUNDS={rounds}", f"-DSIGNATURES={signatures}"]
    flags += ["-DREADER"] if from_flash else []
    form = "_mu_reader" if from_flash else ""
    keygen, sign, verify = (public_name(name, call) for call in ("keygen", f"sign{form}", f"verify{form}"))

    program = bench.build(["sig_keys.c"], *flags)
    found = program.benchmark(keygen)
    rows = [bench.row("keygen", keygen, program, found)]

    pk, sk = map(bytes.fromhex, found.output.split())
    program = bench.build(
        ["sig.c", bench.generated(flash_constants({"flash_pk": pk, "flash_sk": sk}))], *flags
    )
    found = program.benchmark(sign, verify, ONCE_AN_ATTEMPT)
    base, attempt = fit_attempts(found.calls, sign)
    mean = bench.row("sign, mean", sign, program, found)
    mean.cycles = round(base + EXPECTED_ATTEMPTS[MATRIX_ROWS[name]] * attempt)
    rows += [Row("sign, base", round(base)), Row("sign, each attempt", round(attempt)), mean]
    rows.append(bench.row("verify, from mu" if from_flash else "verify", verify, program, found))
    return [*rows, Row("image with verify alone", flash=bench.build(["verify_only.c"], *flags).flash)]


def measure(board: str, subject: str, cc: str | None, profiling: bool = False) -> list[Row]:
    """`cc` is for Cortex-M: only gcc builds for AVR."""
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(board, Path(folder), None if board == AVR else cc, profiling)
        if subject == "transforms":
            return transforms(bench)
        return sig(bench, subject) if subject in MATRIX_ROWS else kem(bench, subject)
