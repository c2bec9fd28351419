"""The C calls refuse what passes a limit at once, and grow no faster than their jobs. Time is counted in
instructions, by callgrind."""

import re
from collections import namedtuple

from caller.prototypes import Status
from keyfile.formats import key
from keyfile.rsa_keys import sample, to_der
from limits.hostile import KEY_FILES, MIB, POLYNOMIALS, capped
from support import NATIVE, program, require, run

Cost = namedtuple("Cost", "status memory instructions")
HUGE = 1 << 40


def do(directory, jobs, *runner, **options):
    """A job is a name of jobs.c, with a size or the bytes of its input. Gives each status and memory."""
    words = []
    for index, (name, given) in enumerate([("", to_der(sample(2048), "public")), *jobs]):
        if isinstance(given, bytes):
            (directory / f"input{index}").write_bytes(given)
        words += [name, f"input{index}" if isinstance(given, bytes) else given]
    built = program(NATIVE, "tests/limits/jobs.c", flags=("-O1",), link_flags=("-Wl,-z,now",))
    lines = run([*runner, built, *words[1:]], cwd=directory, **options).stdout.splitlines()
    return [(Status(int(status)), int(memory)) for status, memory in map(str.split, lines)]


def costs(directory, jobs):
    callgrind = [require("valgrind"), "--tool=callgrind", "--callgrind-out-file=counts"]
    results = do(directory, jobs, *callgrind, "--toggle-collect=measured", "--dump-after=measured")
    dumps = ((directory / f"counts.{index + 1}").read_text() for index in range(len(jobs)))
    counts = (int(re.search(r"^summary: (\d+)", dump, re.M)[1]) for dump in dumps)
    return [Cost(*result, count) for result, count in zip(results, counts, strict=True)]


# A job, the first size past its limit, and the refusal.
LIMITS = [
    ("load", MIB + 1, Status.FILE_TOO_LARGE),
    ("load_private", MIB + 1, Status.FILE_TOO_LARGE),
    ("context", 256, Status.BAD_CONTEXT),
    ("plaintext", 191, Status.BAD_LENGTH),
    ("rsa_bits", 4097, Status.BAD_MODULUS),
    ("sparse_ring", 131073, Status.RING_BAD_DEGREE),
]


def test_a_size_past_its_limit_is_refused_unread(tmp_path):
    cases = [(job, size, status) for job, first, status in LIMITS for size in (first, HUGE, (1 << 64) - 1)]
    for case, cost in zip(cases, costs(tmp_path, [case[:2] for case in cases])):
        assert cost.status == case[2] and 0 < cost.instructions < 50_000, (case, cost)


def test_the_largest_inputs_fit_under_the_caps(tmp_path):
    refused = [(job, make(MIB - 5000)) for make in KEY_FILES.values() for job in ("load", "load_private")]
    refused += [("parse", make(MIB)) for make in POLYNOMIALS.values()]
    refused += [(job, b"\xff" * MIB) for job in ("rsa_modulus", "exponent")]
    assert Status.OK not in [status for status, _ in do(tmp_path, refused, preexec_fn=capped)]
    rings = [("sparse_ring", 131072), ("dense_ring", 131072)]
    assert [status for status, _ in do(tmp_path, rings, preexec_fn=capped)] == [Status.OK] * 2


def test_copies_of_a_costly_key_cannot_multiply_the_time(tmp_path):
    block = key("sntrup653").pem("seed")
    most, one_more, many = costs(tmp_path, [("load", copies * block) for copies in (8, 9, 1000)])
    assert (most.status, one_more.status) == (Status.OK, Status.FILE_SEVERAL_KEYS)
    assert many.instructions < 2 * most.instructions


# By name: a job, its usual input as a function of a scale, and how much ten times that may cost.
LINEAR, TRANSFORM, QUADRATIC = 11, 20, 110
GROWTH = {
    **{
        name: ("load_private", lambda k, make=make: make(3000 * k), LINEAR)
        for name, make in KEY_FILES.items()
    },
    **{name: ("parse", lambda k, make=make: make(1000 * k), LINEAR) for name, make in POLYNOMIALS.items()},
    **{job: (job, lambda k: 20_000 * k, LINEAR) for job in ("message", "hash", "label", "exponent")},
    "batch": ("batch", lambda k: 8 * k, LINEAR),
    "sparse ring": ("sparse_ring", lambda k: 1000 * k, TRANSFORM),
    "dense ring": ("dense_ring", lambda k: 300 * k, TRANSFORM),
    "inversion": ("inversion", lambda k: 100 * k, QUADRATIC),
}


def test_ten_times_the_input_costs_no_more_than_the_job_needs(tmp_path):
    found = costs(tmp_path, [(job, make(k)) for job, make, _ in GROWTH.values() for k in (1, 10)])
    for (name, (job, _, factor)), usual, tenfold in zip(GROWTH.items(), found[::2], found[1::2]):
        assert usual.status == tenfold.status, name
        assert tenfold.instructions <= factor * usual.instructions, (name, usual, tenfold)
        holds_its_input = job in ("sparse_ring", "dense_ring", "inversion")
        assert tenfold.memory <= (TRANSFORM * usual.memory if holds_its_input else usual.memory + 4096), name
