"""The figures to beat and the targets. docs/boards.md says where the former come from."""

from dataclasses import dataclass

EXPECTED_ATTEMPTS = {4: 4.25, 6: 5.1, 8: 3.85}  # by the rows of the matrix: FIPS 204, Table 1


@dataclass(frozen=True)
class Goal:
    peer: int | None = None  # cycles
    cycles: int | None = None  # at most
    stack: int | None = None  # at most


def faster(peer: int, ratio: float, stack: int | None = None) -> Goal:
    return Goal(peer, int(peer / ratio), stack)


M3_DILITHIUM3 = {
    "keygen": faster(2_646_000, 1.05),
    "sign, base": Goal(2_399_000),
    "sign, each attempt": Goal(997_000),
    "sign, mean": faster(round(2_399_000 + EXPECTED_ATTEMPTS[6] * 997_000), 1.05),
    "verify": faster(2_518_000, 1.05),
}
M3_KYBER768 = {
    "keygen": faster(786_000, 1.05),
    "encaps": faster(941_000, 1.05),
    "decaps": faster(908_000, 1.05),
}
SMALL_KEM = dict.fromkeys(("keygen", "encaps", "decaps"), Goal(stack=4096))

GOALS = {
    ("cortex-m3", "transforms"): {
        "NTT": Goal(19_974, 19_000),
        "inverse": Goal(24_037, 23_000),
        "NTT, variable time": Goal(15_063, 15_062),
        "inverse, variable time": Goal(17_647, 17_646),
    },
    ("cortex-m3", "Dilithium3"): M3_DILITHIUM3,
    ("cortex-m3", "ML-KEM-768"): M3_KYBER768,
    ("cortex-m3", "Kyber768"): {row: Goal(goal.peer) for row, goal in M3_KYBER768.items()},
    ("cortex-m3-small", "ML-KEM-768"): SMALL_KEM,
    ("cortex-m3-small", "ML-DSA-65"): {
        "keygen": faster(3_270_000, 1.15, 8192),
        "sign, mean": faster(18_554_000, 1.15, 8192),
        "verify": faster(3_058_000, 1.15, 8192),
    },
    ("cortex-m4", "ML-KEM-768"): {
        "keygen": faster(611_000, 1),
        "encaps": faster(629_000, 1),
        "decaps": faster(675_000, 1),
        "decaps without the hash check": faster(675_000, 1),
    },
    ("cortex-m4", "ML-DSA-65"): {"keygen": faster(2_415_000, 1), "verify": faster(2_314_000, 1)},
    ("cortex-m4-small", "ML-KEM-768"): SMALL_KEM,
    ("atmega1284p", "transforms"): {"NTT": Goal(202_910, 193_000), "inverse": Goal(243_114, 225_000)},
    ("atmega1284p", "ML-KEM-768"): SMALL_KEM,
    ("atmega1284p", "ML-DSA-44"): {
        "keygen": faster(44_181_000, 1.2, 8192),
        "verify": faster(44_081_000, 1.2, 8192),
    },
}
FLASH_LIMITS = {
    (board, "ML-DSA-65"): 16384 for board in ("cortex-m3-small", "cortex-m4-small")
}  # verify only
