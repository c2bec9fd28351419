"""Montgomery multiplication by NTT at the sizes of RSA, on Cortex-M."""

from ..claims import Claim, quotients
from ..lab import Cells
from ..tables import Paper, Row, Table

OTHER = "it is another project's code"


def row(cpu: str, bits: int, method: str, published: Cells) -> Row:
    multiplier = "ntt" if method == "NTT" else "fios16" if cpu == "M3" else "fios_umaal"
    return Row(
        f"{cpu}, {bits} bits, {method}",
        published,
        lambda lab: lab.integers(cpu.lower(), multiplier, bits, lab.long and bool(published)),
    )


def fios_over_ntt(*cases: str) -> list[tuple[str, str]]:
    return [(f"{case} bits, FIOS", f"{case} bits, NTT") for case in cases]


TABLE = Table(
    "Cycles on an STM32F207 and on an FPGA of the Cortex-M55 (paper), and modelled ones (ours)",
    ("product", "square", "public power", "private power"),
    [
        row("M3", 2048, "NTT", (220_047, 196_830, 4_227_473, 494_923_435)),
        row("M3", 2048, "FIOS", (234_041, None, 4_912_705, 543_648_872)),
        Row("M3, 2048 bits, BearSSL", (283_038, None, 18_350_210, 718_347_177), OTHER),
        row("M3", 4096, "NTT", (510_708, 454_128, 9_752_690, 2_250_748_647)),
        row("M3", 4096, "FIOS", (926_523, None, 19_458_326, 4_228_661_467)),
        Row("M3, 4096 bits, BearSSL", (1_102_151, None, 70_443_207, 5_505_856_187), OTHER),
        row("M55", 2048, "NTT", (21_330, 19_701, 389_482, 50_085_366)),
        row("M55", 2048, "FIOS", (20_260, None, 426_707, 50_683_718)),
        Row("M55, 2048 bits, BearSSL", (83_517, None, 5_400_650, 217_123_645), OTHER),
        Row("M55, 2048 bits, Mbed TLS", (41_443, None, 884_416, 108_441_240), OTHER),
        row("M55", 4096, "NTT", (47_660, 43_620, 861_450, 218_110_707)),
        row("M55", 4096, "FIOS", (73_316, None, 1_540_685, 358_080_308)),
        Row("M55, 4096 bits, BearSSL", (328_801, None, 21_254_533, 1_646_834_048), OTHER),
        Row("M55, 4096 bits, Mbed TLS", (152_371, None, 3_223_797, 755_391_521), OTHER),
        row("M4", 2048, "NTT", []),
        row("M4", 2048, "FIOS", []),
        row("M4", 4096, "NTT", []),
        row("M4", 4096, "FIOS", []),
    ],
    [
        "Each multiplier here is constant-time. A private power has an exponent as long as the modulus, and "
        "no CRT, whatever the paper's caption says. Ours take long, and run only with --long.",
        "On the M4, which the paper did not time, our NTT is portable C and our FIOS assembly.",
    ],
)

PAPER = Paper(
    "H. Becker, V. Hwang, M. J. Kannwischer, L. Panny and B.-Y. Yang. Efficient Multiplication of "
    "Somewhat Small Integers using Number-Theoretic Transforms. IWSEC 2022.",
    [TABLE],
    [
        Claim(
            "On the M3, the NTT is ahead of FIOS from 2048 bits.",
            quotients(["product", "public power"], fios_over_ntt("M3, 2048")),
        ),
        Claim(
            "On the M55, their products are level at 2048 bits.",
            quotients(["product"], fios_over_ntt("M55, 2048")),
            level=True,
        ),
        Claim(
            "At 4096 bits the NTT wins on both cores.",
            quotients(["product", "public power"], fios_over_ntt("M3, 4096", "M55, 4096")),
        ),
        Claim(
            "On an M4, with its one-cycle umaal, FIOS may well win.",
            quotients(["product"], [(ntt, fios) for fios, ntt in fios_over_ntt("M4, 2048", "M4, 4096")]),
        ),
    ],
)
