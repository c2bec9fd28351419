"""Dilithium on the Cortex-M3 and on AVR, by approximate Barrett multiplication."""

from ..claims import Claim, Figures, quotients
from ..lab import Cells, Lab
from ..tables import Paper, Row, Table

BOARDS = {"M3": "cortex-m3", "M3 small": "cortex-m3-small", "AVR": "atmega1284p"}
SETS = {2: "ML-DSA-44", 3: "ML-DSA-65", 5: "ML-DSA-87"}
DIRECTIONS, CYCLES = ("NTT", "inverse"), ("keygen", "sign", "verify")
STACKS = ("keygen stack", "sign stack", "verify stack")
ASSEMBLY_ONLY = "the library has Barrett's method only in assembly; the transforms above compare C"


def transform(name: str, published: Cells, suffix: str = "") -> Row:
    board = BOARDS[name.split(",")[0]]
    return Row(
        name,
        published,
        lambda lab: [lab.board(board, "transforms")[way + suffix].cycles for way in DIRECTIONS],
    )


def whole(build: str, level: int, published: Cells, stack: bool = False) -> Row:
    def ours(lab: Lab) -> Cells:
        rows = lab.board(BOARDS[build], SETS[level])
        chosen = rows["keygen"], rows["sign, mean"], rows.get("verify") or rows["verify, from mu"]
        return [row.stack if stack else row.cycles for row in chosen]

    return Row(f"{build}, level {level}", published, ours)


def small_costs(figures: Figures, columns: tuple[str, ...]) -> list[float]:
    return list(
        quotients(columns, [(f"M3 small, level {level}", f"M3, level {level}") for level in (2, 3)])(figures)
    )


TRANSFORMS = Table(
    "Cycles on an STM32F207 and in IAR's AVR simulator (paper); modelled M3 and simulated AVR cycles (ours)",
    DIRECTIONS,
    [
        transform("M3, Barrett", (21_876, 26_524)),
        transform("M3, Barrett, variable time", (15_985, 19_067), ", variable time"),
        transform("M3, Barrett in C", [], ", Barrett in C"),
        transform("M3, Montgomery", (33_025, 36_609), ", constant-time Montgomery in C"),
        transform("M3, Montgomery, variable time", (19_347, 21_006), ", Montgomery in C"),
        transform("AVR, Barrett", (202_917, 236_028)),
        transform("AVR, Barrett in C", (449_457, 468_207), ", Barrett in C"),
        transform("AVR, Montgomery in C", (2_860_881, 3_402_491), ", Montgomery in C"),
    ],
    [
        "The paper's Montgomery transforms on the M3 are assembly, and ours C, so we set ours against "
        "Barrett's in C. Our AVR assembly stores four multiples of each twiddle, which the paper's does not."
    ],
)
SCHEMES = Table(
    "Whole operations in cycles, likewise",
    CYCLES,
    [
        whole("M3", 2, (1_844_000, 6_113_000, 1_778_000)),
        whole("M3", 3, (3_233_000, 8_961_000, 3_005_000)),
        whole("M3 small", 2, (2_007_000, 12_723_000, 1_953_000)),
        whole("M3 small", 3, (3_270_000, 18_554_000, 3_058_000)),
        whole("M3 small", 5, (5_473_000, 27_553_000, 5_221_000)),
        Row("M3 small in C, level 3", (3_757_000, 25_415_000, 3_957_000), ASSEMBLY_ONLY),
        whole("AVR", 2, (44_181_000, 62_414_000, 44_081_000)),
        whole("AVR", 3, (78_786_000, 188_290_000, 76_267_000)),
        whole("AVR", 5, (135_525_000, 471_359_000, 134_076_000)),
        Row("AVR, Barrett in C, level 3", (84_579_000, 212_376_000, 84_213_000), ASSEMBLY_ONLY),
        Row("AVR, Montgomery in C, level 3", (154_028_000, 491_601_000, 169_770_000), ASSEMBLY_ONLY),
    ],
    [
        "Ours are of ML-DSA, whose arithmetic is Dilithium's. Our signing is at the expected number of "
        "attempts; the paper gives no sample size.",
        "At level 5 our AVR reads its keys from flash, and starts from mu.",
    ],
)
STACK = Table(
    "Stack in bytes",
    STACKS,
    [
        whole("M3", 2, (38_444, 52_068, 36_356), stack=True),
        whole("M3", 3, (60_964, 79_708, 57_852), stack=True),
        whole("M3 small", 2, (7_692, 9_052, 9_748), stack=True),
        whole("M3 small", 3, (9_740, 11_092, 10_764), stack=True),
        whole("M3 small", 5, (11_788, 13_140, 13_068), stack=True),
        whole("AVR", 2, (9_282, 12_059, 12_751), stack=True),
        whole("AVR", 3, (11_330, 14_107, 13_775), stack=True),
        whole("AVR", 5, (13_378, 16_155, 16_079), stack=True),
    ],
)


def m3_gain(figures: Figures) -> list[float]:
    """Like against like: both in C where there are such figures."""
    barrett = "M3, Barrett in C" if ("M3, Barrett in C", "NTT") in figures else "M3, Barrett"
    return list(quotients(DIRECTIONS, [("M3, Montgomery", barrett)])(figures))


PAPER = Paper(
    "V. Hwang, Y. Kim and S. C. Seo. Barrett Multiplication for Dilithium on Embedded Devices. "
    "Cryptology ePrint Archive 2023/1955.",
    [TRANSFORMS, SCHEMES, STACK],
    [
        Claim("In constant time on the M3, approximate Barrett multiplication beats Montgomery's.", m3_gain),
        Claim(
            "Public data is transformed faster in variable time there.",
            quotients(DIRECTIONS, [("M3, Barrett", "M3, Barrett, variable time")]),
        ),
        Claim(
            "On AVR, Barrett's method beats Montgomery's even in C.",
            quotients(DIRECTIONS, [("AVR, Montgomery in C", "AVR, Barrett in C")]),
        ),
        Claim("Assembly beats that C.", quotients(DIRECTIONS, [("AVR, Barrett in C", "AVR, Barrett")])),
        Claim(
            "Making the matrix as it is used saves stack.",
            lambda figures: [1 / ratio for ratio in small_costs(figures, STACKS)],
        ),
        Claim(
            "That costs key generation and verification next to nothing.",
            lambda figures: small_costs(figures, ("keygen", "verify")),
            level=True,
        ),
    ],
)
