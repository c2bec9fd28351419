"""Key objects against cryptography's, and on two threads."""

import multiprocessing
import os
import time
from collections.abc import Callable
from functools import partial
from statistics import geometric_mean
from threading import Thread
from typing import Any

import cryptography
import numpy as np
from cryptography.hazmat.primitives.asymmetric import mldsa, mlkem

import cyclotome

from .timing import best_times, row, table, verdict

KEYS = 16  # in rotation, so that branch prediction cannot learn one
FORK = multiprocessing.get_context("fork")
Calls = dict[str, Callable[[int], object]]


def kem_calls(generate: Callable[[], Any], from_public: Callable[[bytes], Any]) -> Calls:
    keys = [generate() for _ in range(KEYS)]
    raw = [key.public_key().public_bytes_raw() for key in keys]
    public = [from_public(each) for each in raw]
    sent = [
        cyclotome.KEMPublicKey.from_public_bytes("ML-KEM-768", each).encapsulate().ciphertext for each in raw
    ]
    return {
        "generate": lambda i: generate(),
        "encapsulate": lambda i: public[i].encapsulate(),
        "decapsulate": lambda i: keys[i].decapsulate(sent[i]),
        "import a public key and encapsulate": lambda i: from_public(raw[i]).encapsulate(),
    }


def signature_calls(generate: Callable[[], Any], from_public: Callable[[bytes], Any]) -> Calls:
    keys = [generate() for _ in range(KEYS)]
    raw = [key.public_key().public_bytes_raw() for key in keys]
    public, signatures = [from_public(each) for each in raw], [key.sign(b"hello") for key in keys]
    return {
        "generate": lambda i: generate(),
        "sign": lambda i: keys[i].sign(b"hello"),
        "verify": lambda i: public[i].verify(signatures[i], b"hello"),
        "import a public key and verify": lambda i: from_public(raw[i]).verify(signatures[i], b"hello"),
    }


def our_calls(name: str) -> Calls:
    if name in cyclotome.KEMS:
        return kem_calls(
            partial(cyclotome.KEMPrivateKey.generate, name),
            partial(cyclotome.KEMPublicKey.from_public_bytes, name),
        )
    return signature_calls(
        partial(cyclotome.SignaturePrivateKey.generate, name),
        partial(cyclotome.SignaturePublicKey.from_public_bytes, name),
    )


def repeat(call: Callable[[int], object], count: int) -> None:
    for index in range(count):
        call(index % KEYS)


def against_cryptography() -> None:
    rivals = {
        "ML-KEM-768": kem_calls(mlkem.MLKEM768PrivateKey.generate, mlkem.MLKEM768PublicKey.from_public_bytes),
        "ML-DSA-65": signature_calls(
            mldsa.MLDSA65PrivateKey.generate, mldsa.MLDSA65PublicKey.from_public_bytes
        ),
    }
    table("Call", "cyclotome, µs", f"cryptography {cryptography.__version__}, µs", "Ratio")
    for name, theirs in rivals.items():
        ratios = []
        for operation, ours in our_calls(name).items():
            count = 256 if operation == "sign" else KEYS  # the number of attempts is random
            times = best_times([partial(repeat, call, count) for call in (ours, theirs[operation])])
            ratios.append(times[1] / times[0])
            row(f"{name} {operation}", *(f"{each / count * 1e6:.1f}" for each in times), f"{ratios[-1]:.1f}x")
        mean = geometric_mean(ratios[:3])
        row(f"{name}, geometric mean of the first three", "", f"target {verdict(mean, 2)}", f"{mean:.1f}x")


def raw_public_keys() -> list[bytes]:
    keys = [cyclotome.KEMPrivateKey.generate("ML-KEM-768") for _ in range(KEYS)]
    return [key.public_key().public_bytes_raw() for key in keys]


def batches() -> None:
    """Public keys that arrive as bytes and are used once."""
    kem, dsa = our_calls("ML-KEM-768"), our_calls("ML-DSA-65")
    raw = raw_public_keys()
    signers = [cyclotome.SignaturePrivateKey.generate("ML-DSA-65") for _ in range(KEYS)]
    signed = [key.public_key().public_bytes_raw() for key in signers], [key.sign(b"hello") for key in signers]
    table(f"Batch of {KEYS}", "In a batch, µs", "One by one, µs")
    for name, together, alone in (
        (
            "ML-KEM-768 encapsulate",
            partial(cyclotome.batch.encapsulate, "ML-KEM-768", raw),
            kem["import a public key and encapsulate"],
        ),
        (
            "ML-DSA-65 verify",
            partial(cyclotome.batch.verify, "ML-DSA-65", *signed, [b"hello"] * KEYS),
            dsa["import a public key and verify"],
        ),
    ):
        row(
            name,
            *(f"{each / KEYS * 1e6:.1f}" for each in best_times([together, partial(repeat, alone, KEYS)])),
        )


def side_by_side(worker: Any, call: Callable[[int], object], count: int, cpus: list[int]) -> float:
    """Seconds from the first start to the last end, with one thread or process held to each of `cpus`."""
    ready, moments = FORK.Barrier(len(cpus)), FORK.SimpleQueue()

    def work(cpu: int) -> None:
        os.sched_setaffinity(0, [cpu])
        repeat(call, 2 * KEYS)
        ready.wait()
        start = time.perf_counter()
        repeat(call, count)
        moments.put((start, time.perf_counter()))

    workers = [worker(target=work, args=(cpu,)) for cpu in cpus]
    for each in workers:
        each.start()
    starts, ends = zip(*(moments.get() for _ in workers))
    for each in workers:
        each.join()
    return float(max(ends) - min(starts))


def threads() -> None:
    """Two processes share no GIL, so they show what the two CPUs can give at this moment."""
    ring, cpus = cyclotome.Ring(12289, "x^1024 + 1"), sorted(os.sched_getaffinity(0))
    a = np.random.default_rng(1).integers(ring.q, size=(16, ring.degree))
    calls: Calls = {"16 products at degree 1024": lambda i: ring.mul(a, a)}
    for name in ("ML-KEM-768", "ML-DSA-65"):
        calls |= {f"{name} {operation}": call for operation, call in list(our_calls(name).items())[:3]}
    raw = raw_public_keys()
    calls[f"ML-KEM-768 encapsulate, {KEYS} in a batch"] = lambda i: cyclotome.batch.encapsulate(
        "ML-KEM-768", raw
    )
    setups = [(Thread, cpus[:1]), (Thread, [cpus[0], cpus[-1]]), (FORK.Process, [cpus[0], cpus[-1]])]
    table("Throughput against one thread", "Two threads", "Two processes", "Target")
    for name, call in calls.items():
        count = round(0.03 * KEYS / best_times([partial(repeat, call, KEYS)], 0)[0])
        rounds = [[side_by_side(worker, call, count, held) for worker, held in setups] for _ in range(7)]
        one, two, apart = map(min, zip(*rounds))
        row(name, f"{2 * one / two:.2f}x", f"{2 * one / apart:.2f}x", verdict(2 * one / two, 1.7))
