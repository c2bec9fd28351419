"""Kyber, Saber and Dilithium on the Cortex-A72, by Barrett multiplication and NTTs."""

from pathlib import Path

from bench.a72 import ours
from bench.a72.contender import OURS, Contender

from ..claims import Claim, Figures, quotients
from ..lab import Cells
from ..tables import Paper, Row, Table

MATRIX, ENCRYPTION, DECRYPTION = "matrix-vector", "inner, encrypt", "inner, decrypt"
OPERATIONS = ("keygen", "encaps or sign", "decaps, verify")
SABERS, DILITHIUMS = ("LightSaber", "Saber"), ("Dilithium2", "Dilithium3", "Dilithium5")


def products(name: str, published: Cells, backend: str = "neon", multiplier: str = "") -> Row:
    contender = ours.vector_products(name.split(",")[0], backend, multiplier)
    inner = not name.startswith("Dilithium")
    return Row(
        name, published, lambda lab: lab.a72(contender) if inner else [lab.a72(contender)[0], None, None]
    )


def whole(name: str, published: Cells, multiplier: str = "") -> Row:
    return Row(name, published, lambda lab: lab.operations(name.split(",")[0], multiplier=multiplier))


def multiplication(method: str) -> Row:
    source = Path(__file__).with_name("neon_multiply.c")
    contender = Contender(OURS, method, [source], [], {"products": f"timed_{method.lower()}"})
    return Row(method, [], lambda lab: lab.a72(contender))


def caching(figures: Figures) -> list[float]:
    schemes = ("Kyber512", "Kyber768", "Kyber1024", *SABERS, "FireSaber")
    return [figures[scheme, DECRYPTION] / figures[scheme, ENCRYPTION] for scheme in schemes]


PRODUCTS = Table(
    "Products with a vector: cycles on a Raspberry Pi 4 (paper), and modelled Cortex-A72 cycles (ours)",
    (MATRIX, ENCRYPTION, DECRYPTION),
    [
        products("Kyber512", (6_849, 2_000, 4_844)),
        products("Kyber768", (11_077, 2_242, 6_518)),
        products("Kyber1024", (16_338, 2_758, 8_487)),
        Row("Kyber768, Nguyen-Gaj", (19_300, None, 9_900), "the library has one multiplier for Kyber"),
        products("LightSaber", (18_149, 7_038, 11_113)),
        products("Saber", (35_730, 9_284, 15_452)),
        products("FireSaber", (56_109, 11_783, 20_112)),
        products("LightSaber, Toom-Cook", (40_200, None, 18_100), multiplier="toom"),
        products("Saber, Toom-Cook", (81_000, None, 25_000), multiplier="toom"),
        products("LightSaber, two 16-bit NTTs", (37_000, None, 22_500), multiplier="ntt16"),
        products("Saber, two 16-bit NTTs", (71_300, None, 31_500), multiplier="ntt16"),
        products("Dilithium2", (26_268, None, None)),
        products("Dilithium3", (38_107, None, None)),
        products("Dilithium5", (54_759, None, None)),
        products("Dilithium2, C", (135_182, None, None), backend="portable"),
        products("Dilithium3, C", (215_503, None, None), backend="portable"),
        products("Dilithium5, C", (334_865, None, None), backend="portable"),
        Row("Apple M1", [], "there is no model of that core"),
    ],
    ["The paper's C is the reference code, and ours the portable back end."],
)
SCHEMES = Table(
    "Whole operations, likewise",
    OPERATIONS,
    [
        whole("Kyber512", (62_459, 80_710, 76_443)),
        whole("Kyber768", (99_201, 127_453, 120_665)),
        whole("Kyber1024", (156_694, 192_280, 184_161)),
        whole("LightSaber", (64_181, 87_272, 92_813)),
        whole("Saber", (109_192, 140_103, 147_925)),
        whole("FireSaber", (175_104, 211_382, 222_317)),
        whole("Saber, Toom-Cook", (158_757, 206_337, 226_304), multiplier="toom"),
        whole("Dilithium2", (269_724, 649_230, 272_824)),
        whole("Dilithium3", (515_776, 1_089_387, 447_460)),
        whole("Dilithium5", (782_752, 1_436_988, 764_886)),
    ],
    ["Our signing is the mean of six signatures, so it depends much on the attempts that those drew."],
)
MULTIPLICATIONS = Table(
    "1,024 multiplications by a constant mod 3329: modelled Cortex-A72 cycles",
    ("products",),
    [multiplication("Barrett"), multiplication("Montgomery")],
    ["The paper counts instructions: three for Barrett's method, and four for Montgomery's by doubling."],
)

PAPER = Paper(
    "H. Becker, V. Hwang, M. J. Kannwischer, B.-Y. Yang and S.-Y. Yang. Neon NTT: Faster Dilithium, Kyber, "
    "and Saber on Cortex-A72 and Apple M1. TCHES 2022(1).",
    [PRODUCTS, SCHEMES, MULTIPLICATIONS],
    [
        Claim(
            "Barrett multiplication by a constant beats Montgomery's.",
            quotients(["products"], [("Montgomery", "Barrett")]),
        ),
        Claim(
            "A vector that is kept transformed, in its asymmetric form, speeds up an inner product.", caching
        ),
        Claim(
            "For Saber's matrix-vector product, an NTT beats Toom-Cook.",
            quotients([MATRIX], [(f"{scheme}, Toom-Cook", scheme) for scheme in SABERS]),
        ),
        Claim(
            "One 32-bit prime beats two 16-bit ones there.",
            quotients([MATRIX], [(f"{scheme}, two 16-bit NTTs", scheme) for scheme in SABERS]),
        ),
        Claim(
            "The NTT also speeds up each operation of Saber.",
            quotients(OPERATIONS, [("Saber, Toom-Cook", "Saber")]),
        ),
        Claim(
            "Neon beats C at Dilithium's matrix-vector product.",
            quotients([MATRIX], [(f"{scheme}, C", scheme) for scheme in DILITHIUMS]),
        ),
    ],
)
