"""A program that races, and its time in the model."""

import statistics
from dataclasses import dataclass
from pathlib import Path

from tools.meters.a64.build import Toolchain
from tools.meters.a64.timing import time_calls

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
OURS, NATIVE, PAPER = "cyclotome", "AWS-LC", "Neon NTT"

# Kernels, each with its symbol in this library and in AWS-LC. They are timed inside their scheme's calls.
KERNELS = {
    "ML-KEM-768": {
        "NTT": ("cy_r3329_transform_neon", "mlkem_ntt_aarch64_asm"),
        "inverse NTT": ("cy_r3329_finish_neon", "mlkem_intt_aarch64_asm"),
        "row product": ("cy_r3329_dot_neon", "mlkem_polyvec_basemul_acc_montgomery_cached_k3_aarch64_asm"),
    },
    "ML-DSA-65": {
        "NTT": ("cy_r8380417_transform_neon", "mldsa_ntt_aarch64_asm"),
        "inverse NTT": ("cy_r8380417_finish_neon", "mldsa_intt_aarch64_asm"),
    },
}


@dataclass
class Contender:
    name: str
    scheme: str
    sources: list[Path]
    flags: list[str]
    functions: dict[str, str]  # the symbol of each operation

    def measure(self, toolchain: Toolchain) -> tuple[str, dict[str, int]]:
        """The checksum of its outputs, and each operation's median cycles, or for signing the mean."""
        name = f"{self.scheme}-{next(iter(self.functions))}-{self.name}".replace(" ", "-")
        program = toolchain.link(name, self.sources, [*self.flags, "-w"])
        checksum, calls = time_calls(program, list(self.functions.values()), alike=True)
        return checksum, {
            operation: round(
                (statistics.mean if operation == "sign" else statistics.median_low)(calls[symbol])
            )
            for operation, symbol in self.functions.items()
        }


def whole_scheme(name: str, scheme: str, prefix: str, sources: list[Path], includes: list[Path]) -> Contender:
    signs = scheme.startswith(("ML-DSA", "Dilithium"))
    kind, last_two = ("sig", ("sign", "verify")) if signs else ("kem", ("encaps", "decaps"))
    functions = {operation: f"timed_{operation}" for operation in ("keygen", *last_two)}
    if name != PAPER:
        functions |= {kernel: symbols[name != OURS] for kernel, symbols in KERNELS.get(scheme, {}).items()}
    flags = [f"-D{kind.upper()}={prefix}", *(f"-I{path}" for path in includes)]
    return Contender(name, scheme, [HERE / f"{kind}.c", HERE / "contender.c", *sources], flags, functions)
