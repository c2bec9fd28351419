"""A module for each paper. Its figures are as published, but for errata that a comment names."""

from . import barrett, integers, neon_ntt, nguyen_gaj, ntru_prime

PAPERS = {
    "neon-ntt": neon_ntt.PAPER,
    "nguyen-gaj": nguyen_gaj.PAPER,
    "ntru-prime": ntru_prime.PAPER,
    "integers": integers.PAPER,
    "barrett": barrett.PAPER,
}
