"""The figures to beat, and by how much."""

from typing import NamedTuple


class Goal(NamedTuple):
    source: str
    cycles: int | None  # None stands for what the Neon NTT code takes in this run, on equal attempts
    speedup: float


# Modelled cycles of builds from the projects' own repositories, with gcc 12.
MLKEM, MLDSA, PAPER = "mlkem-native", "mldsa-native", "Neon NTT"
# Published from a Raspberry Pi 4.
HARDWARE = "Neon NTT, hardware"
# NTRU Prime: the best published Neon code in the model, and its paper's on a Raspberry Pi 4.
PRIME, PRIME_HARDWARE = "best Neon code", "paper, hardware"
# NTRU in the model: ePrint 2023/1637, whose calls include ChaCha20, and the Toom-Cook of Nguyen and Gaj.
NTRU, NTRU_TOOM = "Chen et al.", "Nguyen-Gaj"

GOALS = {
    ("ML-KEM-768", "keygen"): Goal(MLKEM, 82_585, 1),
    ("ML-KEM-768", "encaps"): Goal(MLKEM, 91_028, 1),
    ("ML-KEM-768", "decaps"): Goal(MLKEM, 112_506, 1),
    ("ML-KEM-768", "NTT"): Goal(MLKEM, 799, 1),
    ("ML-KEM-768", "inverse NTT"): Goal(MLKEM, 1_049, 1),
    ("ML-KEM-768", "row product"): Goal(MLKEM, 736, 1),
    ("Kyber768", "keygen"): Goal(PAPER, 95_663, 1.25),
    ("Kyber768", "encaps"): Goal(PAPER, 124_083, 1.25),
    ("Kyber768", "decaps"): Goal(PAPER, 116_573, 1.25),
    ("Kyber768", "matrix-vector product"): Goal(HARDWARE, 11_077, 11_077 / 9_000),
    ("Saber", "keygen"): Goal(PAPER, 106_679, 1.1),
    ("Saber", "encaps"): Goal(PAPER, 136_986, 1.1),
    ("Saber", "decaps"): Goal(PAPER, 140_954, 1.1),
    ("Saber", "matrix-vector product"): Goal(HARDWARE, 35_730, 35_730 / 32_000),
    ("ntruhps2048677", "toom"): Goal(NTRU_TOOM, 50_759, 1),
    ("ntruhps2048677", "product"): Goal(NTRU, 24_561, 1),
    ("ntruhps2048677", "keygen"): Goal(NTRU, 916_046, 1.1),
    ("ntruhps2048677", "encaps"): Goal(NTRU, 77_416, 1.1),
    ("ntruhps2048677", "decaps"): Goal(NTRU, 114_727, 1.1),
    ("ntruhrss701", "product"): Goal(NTRU, 29_869, 1),
    ("ntruhrss701", "keygen"): Goal(NTRU, 980_278, 1.1),
    ("ntruhrss701", "encaps"): Goal(NTRU, 56_904, 1.1),
    ("ntruhrss701", "decaps"): Goal(NTRU, 137_120, 1.1),
    ("sntrup761", "keygen"): Goal(PRIME, 5_969_507, 5_969_507 / 3_000_000),
    ("sntrup761", "encaps"): Goal(PRIME, 138_492, 138_492 / 80_000),
    ("sntrup761", "decaps"): Goal(PRIME, 124_251, 124_251 / 110_000),
    ("ntrulpr761", "keygen"): Goal(PRIME_HARDWARE, 260_606, 1.2),
    ("ntrulpr761", "encaps"): Goal(PRIME_HARDWARE, 412_629, 1.2),
    ("ntrulpr761", "decaps"): Goal(PRIME_HARDWARE, 461_250, 1.2),
    ("sntrup761", "product"): Goal(PRIME, 30_599, 30_599 / 30_000),
    ("sntrup761", "good_rader_bruun"): Goal("Hwang-Liu-Yang", 38_135, 1),
    ("sntrup761", "good_thomas"): Goal(PRIME_HARDWARE, 47_696, 47_696 / 44_000),
    ("sntrup761", "good_schoenhage_bruun"): Goal(PRIME_HARDWARE, 50_398, 50_398 / 46_500),
    ("ML-DSA-65", "keygen"): Goal(PAPER, 501_407, 1.3),
    ("ML-DSA-65", "sign"): Goal(PAPER, None, 1.3),
    ("ML-DSA-65", "verify"): Goal(PAPER, 438_549, 1.3),
    ("ML-DSA-65", "NTT"): Goal(MLDSA, 1_743, 1),
    ("ML-DSA-65", "inverse NTT"): Goal(MLDSA, 1_921, 1),
    ("Dilithium3", "keygen"): Goal(PAPER, 501_407, 1.3),
    ("Dilithium3", "sign"): Goal(PAPER, None, 1.3),
    ("Dilithium3", "verify"): Goal(PAPER, 438_549, 1.3),
    ("Dilithium3", "matrix-vector product"): Goal(HARDWARE, 38_107, 38_107 / 32_000),
}

# Over the three calls of ML-KEM-768.
MEAN_SPEEDUP = 1.15
