"""Signatures built to pass every check of ML-DSA's verifier but one.

Under a public key whose t1 is zero the challenge drops out of the equation, so any z and any hints can be
signed: the commitment is simply the hash of what the verifier will compute.
"""

import functools

from caller.examples import flipped, noise
from model.mldsa import Q
from model.ring import N, centred

MU = noise("mu", 64)
RHO = noise("rho", 32)


def public_key(model):
    return RHO.ljust(model.sizes["pk"], b"\0")


def response(model, changes=()):
    """A z of one term, so that A z is not small, with some coefficients replaced."""
    z = [0] * (N * model.l)
    for position, value in ((1, 1), *changes):
        z[position] = value
    return [z[at : at + N] for at in range(0, len(z), N)]


def hints_in(model, by_polynomial):
    return [by_polynomial.get(i, by_polynomial.get(i - model.k, [])) for i in range(model.k)]


def signature(model, z=None, hints=None, encoding=None):
    """`encoding` stands in for the proper one of `hints`."""
    z, hints = z or response(model), hints_in(model, hints or {})
    commitment = model.commitment(MU, model.matrix_times(RHO, z), hints)
    return commitment + model.pack_z(z) + (encoding or model.pack_hints(hints))


def rounding_edges(model):
    """Signatures in which a coefficient of A z sits on an edge of Decompose, with a hint and without."""
    column = model.matrix_times(RHO, [[1] + [0] * (N - 1)] + [[0] * N] * (model.l - 1))
    gamma2 = model.gamma2
    edges = (1, gamma2, gamma2 + 1, 2 * gamma2, 2 * gamma2 + 1, Q - 1 - gamma2, Q - gamma2, Q - 1)
    yield signature(model, response(model, [(1, 0)]), {0: [0], -1: [255]})
    for edge in edges:
        factors = (
            (i, j, centred(edge * pow(column[i][j], -1, Q), Q)) for j in range(N) for i in range(model.k)
        )
        i, j, factor = next(found for found in factors if abs(found[2]) < model.gamma1 - model.beta)
        for hints in ({}, {i: [j]}):
            yield signature(model, response(model, [(0, factor), (1, 0)]), hints)


@functools.cache
def valid(model):
    largest, full = model.gamma1 - model.beta - 1, list(range(N - model.omega, N))
    return {
        "no hints": signature(model),
        "z at the bound": signature(model, [[largest] * N] * model.l),
        "z at minus the bound": signature(model, [[-largest] * N] * model.l),
        "z at both bounds": signature(model, [[largest, -largest] * (N // 2)] * model.l),
        "all hints in the first polynomial": signature(model, hints={0: full}),
        "all hints in the last polynomial": signature(model, hints={-1: full}),
        "hints at position zero": signature(model, hints={i: [0] for i in range(model.k)}),
    } | {f"rounding edge {i}": sig for i, sig in enumerate(rounding_edges(model))}


@functools.cache
def invalid(model):
    """By the one check that refuses them."""
    omega, k, bound, last = model.omega, model.k, model.gamma1 - model.beta, N * model.l - 1

    def encoded(positions, counts):
        return bytes(positions).ljust(omega, b"\0") + bytes(counts)

    # One hint too many: a lax decoder takes the first count for the last position.
    excess = {0: list(range(omega - 1)), -1: [3, omega - 1]}
    plain, first_row = signature(model), model.matrix_times(RHO, response(model))[0]
    rising = next(i for i, r in enumerate(first_row) if model.decompose(r)[1] > 0)
    return {
        "z bound": [
            signature(model, response(model, [(position, value)]))
            for position, value in (
                (0, bound),
                (0, -bound),
                (last, bound),
                (last, -bound),
                (300, model.gamma1),
            )
        ],
        "repeated hint": [
            # A verifier that applies a hint twice may land back where it began.
            signature(model, encoding=encoded([rising, rising], [2] * k)),
            signature(model, hints={0: [7]}, encoding=encoded([7, 7], [2] * k)),
            signature(model, hints={-1: [0]}, encoding=encoded([0, 0], [0] * (k - 1) + [2])),
        ],
        "unsorted hints": [signature(model, hints={0: [7, 9]}, encoding=encoded([9, 7], [2] * k))],
        "falling hint count": [signature(model, hints={0: [0]}, encoding=encoded([0], [1] * (k - 1) + [0]))],
        "hint count over omega": [
            signature(
                model, hints=excess, encoding=encoded([*excess[0], 3], [omega - 1] * (k - 1) + [omega + 1])
            ),
            signature(model, encoding=encoded(range(omega), [255] * k)),
        ],
        "hint padding": [flipped(plain, -k - 1), flipped(plain, -k - omega, 7)],
        "commitment": [flipped(plain, byte) for byte in reversed(range(model.commitment_size))],
        "length": [plain + b"\0", plain[:-1]],
    }
