"""The twiddles of the layers within a Neon vector, for both rings."""

from dataclasses import asdict

from tables import ntt


class NeonRing(ntt.Ring):
    def companion(self, value: int) -> int:
        """round(w R / 2q) at both widths, since sqrdmulh doubles its product."""
        return (self.centred(value) * self.radix + self.q) // (2 * self.q)


def regroup(a: list[int], b: list[int], step: int) -> tuple[list[int], list[int]]:
    """cy_vec_regroup of src/arch/neon/lanes.inc."""
    if step == 0:
        return a[:2] + b[:2], a[2:] + b[2:]
    return [a[0], b[0], a[2], b[2]], [a[1], b[1], a[3], b[3]]


def files() -> dict[str, str]:
    found: dict[str, str] = {}
    for ring in (ntt.R3329, ntt.R8380417):
        found |= ntt.layout_file(NeonRing(**asdict(ring)), ntt.Layout("neon", 2, regroup))
    return found
