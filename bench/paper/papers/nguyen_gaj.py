"""NTRU, Kyber and Saber on the Cortex-A72, in Neon and in C."""

from ..claims import Claim, Figures, quotients
from ..lab import Cells
from ..tables import Paper, Row, Table

NEON, C = ("encaps, Neon", "decaps, Neon"), ("encaps, C", "decaps, C")
NTRUS = ("ntruhps2048677", "ntruhrss701", "ntruhps4096821")
KYBERS = ("Kyber512", "Kyber768", "Kyber1024")
SABERS = ("LightSaber", "Saber", "FireSaber")


def kem(scheme: str, published: Cells) -> Row:
    multiplier = "" if scheme in KYBERS else "toom"
    return Row(
        scheme,
        published,
        lambda lab: [
            cycles
            for backend in ("neon", "portable")
            for cycles in lab.operations(scheme, backend, multiplier, skip=1)
        ],
    )


def by_ntt(scheme: str, encaps: int, decaps: int) -> Row:
    return Row(
        f"{scheme}, two 16-bit NTTs",
        (encaps, decaps, None, None),
        lambda lab: [*lab.operations(scheme, multiplier="ntt16", skip=1), None, None],
    )


def gains(figures: Figures, schemes: tuple[str, ...]) -> list[float]:
    return [figures[scheme, c] / figures[scheme, neon] for scheme in schemes for c, neon in zip(C, NEON)]


def more_gain(first: str, second: str, figures: Figures) -> list[float]:
    """In decapsulation."""
    return [gains(figures, (first,))[1] / gains(figures, (second,))[1]]


# The talk's ranking quotes Saber's figures by NTT, though it chooses Toom-Cook. Both are here.
TABLE = Table(
    "Cycles on a Raspberry Pi 4 (paper), and modelled Cortex-A72 cycles (ours)",
    (*NEON, *C),
    [
        kem("ntruhps2048677", (181_700, 205_800, 570_800, 1_346_700)),
        kem("ntruhrss701", (93_600, 262_900, 458_700, 1_353_400)),
        kem("ntruhps4096821", (232_600, 274_500, 748_100, 1_830_000)),
        kem("Kyber512", (95_300, 94_100, 184_500, 223_400)),
        kem("Kyber768", (151_000, 149_800, 298_900, 349_100)),
        kem("Kyber1024", (223_800, 220_700, 440_600, 503_800)),
        kem("LightSaber", (131_300, 136_800, 154_800, 165_900)),
        kem("Saber", (210_400, 218_700, 273_400, 294_500)),
        kem("FireSaber", (307_400, 323_900, 427_300, 460_900)),
        by_ntt("LightSaber", 130_100, 131_200),
        by_ntt("Saber", 213_600, 215_400),
        by_ntt("FireSaber", 321_600, 329_600),
        Row("Apple M1", [], "there is no model of that core"),
        Row("AVX2", [], "the paper quotes other authors' code; `make bench` times ours on your CPU"),
    ],
    [
        "NTRU and Saber multiply by Toom-Cook, as in the paper, unless a row says otherwise; the library's "
        "defaults are faster. Our C is the portable back end, which the compiler may vectorise."
    ],
)

PAPER = Paper(
    "D. T. Nguyen and K. Gaj. Optimized Software Implementations of CRYSTALS-Kyber, NTRU, and Saber Using "
    "NEON-Based Special Instructions of ARMv8. Third NIST PQC Standardization Conference, 2021.",
    [TABLE],
    [
        Claim("Neon beats C for every set.", lambda figures: gains(figures, NTRUS + KYBERS + SABERS)),
        Claim(
            "In decapsulation, NTRU gains more from Neon than Kyber does.",
            lambda figures: more_gain("ntruhps2048677", "Kyber768", figures),
        ),
        Claim("Kyber gains more than Saber.", lambda figures: more_gain("Kyber768", "Saber", figures)),
        Claim(
            "For Saber on this core, Toom-Cook is level with two 16-bit NTTs.",
            quotients(NEON, [(scheme, f"{scheme}, two 16-bit NTTs") for scheme in SABERS]),
            level=True,
        ),
        Claim("With Neon, Kyber beats Saber at each level.", quotients(NEON, list(zip(SABERS, KYBERS)))),
    ],
)
