"""Stack use on hosts. There is no other memory to measure: packaging/ shows that the library has no heap."""

import hashlib

import pytest

from api.stack import PLAIN_TARGETS, stack_use
from caller.examples import example, noise
from caller.library import running_library
from caller.prototypes import Status
from caller.scheme import Scheme
from model import ON_EVERY_BOARD
from support.targets import TARGETS as NATIVE_TARGETS

KIB = 1024

# By rank, for the fast strategy and the small one.
KEM_LIMITS = {2: (20 * KIB, 10 * KIB), 3: (24 * KIB, 10 * KIB), 4: (32 * KIB, 10 * KIB)}
SIG_LIMITS = {4: (64 * KIB, 16 * KIB), 6: (96 * KIB - 1, 16 * KIB), 8: (128 * KIB, 16 * KIB)}
KEM_BATCH_LIMIT = 60 * KIB
SIG_BATCH_LIMITS = {4: 80 * KIB, 6: 112 * KIB, 8: 176 * KIB}


def stack_limit(model, small):
    if model.name not in ON_EVERY_BOARD:
        return model.stack_limit
    return (KEM_LIMITS if "ct" in model.sizes else SIG_LIMITS)[model.k][small]


@pytest.mark.parametrize("target", PLAIN_TARGETS, ids=str)
def test_every_call_stays_within_its_stack_limit(scheme, target):
    limit, use = stack_limit(scheme.model, "CY_SMALL_STACK" in target.config.defines), stack_use(scheme)
    batches = [use.pop(operation) for operation in list(use) if operation.startswith("test_batch")]
    batch_limit = SIG_BATCH_LIMITS[scheme.model.k] if "sig" in scheme.sizes else KEM_BATCH_LIMIT
    assert max(batches, default=0) <= batch_limit
    assert use["keygen"] > 2 * KIB, "the paint missed the call"
    assert {operation: depth for operation, depth in use.items() if depth > limit} == {}


@pytest.mark.parametrize("size", [40 * 10**6, pytest.param(10**10, marks=pytest.mark.long)])
def test_a_huge_stream_takes_the_memory_of_a_short_one(size):
    dsa, piece = Scheme(running_library(NATIVE_TARGETS[0]), "ML-DSA-65"), noise("piece", 100_000)
    values = example(dsa.name)
    stream = dsa.once("start_signing", sk=values["sk"]).stream
    short = dsa.call("test_stream_repeat", stream=stream, piece=piece[:200], count=1, watch_stack=True)
    huge = dsa.call(
        "test_stream_repeat", stream=stream, piece=piece, count=size // len(piece), watch_stack=True
    )
    assert huge.status == Status.OK
    assert len(huge.stack) <= len(short.stack) + 64

    expected = hashlib.shake_256(dsa.model.tr(values["pk"]) + bytes(2))
    for _ in range(size // len(piece)):
        expected.update(piece)
    assert dsa.finish(huge.stream) == expected.digest(64)
