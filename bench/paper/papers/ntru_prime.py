"""Three vector multipliers for NTRU Prime on the Cortex-A72."""

from bench.a72 import ours

from ..claims import Claim, quotients
from ..lab import Cells
from ..tables import Paper, Row, Table

RADER, THOMAS, SCHOENHAGE = "Good-Rader-Bruun", "Good-Thomas", "Good-Schoenhage-Bruun"
OTHERS = [(THOMAS, RADER), (SCHOENHAGE, RADER)]


def symbol(multiplier: str) -> str:
    return multiplier.lower().replace("-", "_")


def sntrup(multiplier: str, published: Cells) -> Row:
    product = ours.ring_product("sntrup761", symbol(multiplier))
    return Row(
        multiplier,
        published,
        lambda lab: [*lab.a72(product), *lab.operations("sntrup761", multiplier=symbol(multiplier))],
    )


def ntrulpr(multiplier: str, published: Cells) -> Row:
    return Row(multiplier, published, lambda lab: lab.operations("ntrulpr761", multiplier=symbol(multiplier)))


SNTRUP = Table(
    "A product, and sntrup761: cycles on a Cortex-A72 (paper), and modelled ones (ours)",
    ("product", "sntrup keygen", "sntrup encaps", "sntrup decaps"),
    [
        sntrup(RADER, (39_788, 6_333_403, 147_977, 158_233)),
        sntrup(THOMAS, (47_696, 6_340_758, 153_465, 182_271)),
        sntrup(SCHOENHAGE, (50_398, 6_345_787, 163_305, 193_626)),
        Row("Earlier Neon code", (242_585, None, None, None), "it is another project's code"),
        Row("Reference C", (None, 273_598_470, 29_750_035, 89_968_342), "it is another project's code"),
    ],
    ["The paper's encapsulation spends 45,109 cycles on random bytes, and ours next to none."],
)
NTRULPR = Table(
    "ntrulpr761, likewise",
    ("lpr keygen", "lpr encaps", "lpr decaps"),
    [
        ntrulpr(RADER, (260_606, 412_629, 461_250)),
        ntrulpr(THOMAS, (269_590, 422_102, 471_014)),
        ntrulpr(SCHOENHAGE, (272_738, 436_965, 499_559)),
        Row("Earlier Neon code", (775_472, 1_150_294, 1_417_394), "it is another project's code"),
        Row("Reference C", (29_853_635, 59_572_637, 89_185_030), "it is another project's code"),
    ],
)

PAPER = Paper(
    "V. Hwang, C.-T. Liu and B.-Y. Yang. Algorithmic Views of Vectorized Polynomial Multipliers - "
    "NTRU Prime. ACNS 2024.",
    [SNTRUP, NTRULPR],
    [
        Claim("Good-Rader-Bruun is the fastest of the three products.", quotients(["product"], OTHERS)),
        Claim("Good-Thomas beats Good-Schoenhage-Bruun.", quotients(["product"], [(SCHOENHAGE, THOMAS)])),
        Claim("Good-Rader-Bruun speeds up sntrup761's decapsulation.", quotients(["sntrup decaps"], OTHERS)),
        Claim(
            "Its key generation is inversion, and takes the same time with any of the three.",
            quotients(["sntrup keygen"], OTHERS),
            level=True,
        ),
        Claim(
            "Good-Rader-Bruun beats the earlier Neon code.",
            quotients(["product"], [("Earlier Neon code", RADER)]),
        ),
    ],
)
