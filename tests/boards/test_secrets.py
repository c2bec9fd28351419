"""Runs that differ only in their secrets look the same, and leave the same stack behind."""

import pytest

from boards.firmware import AVR, FAST, M3, M4, M55, SMALL, cortex_m_config, firmware, leaks, long, planted
from boards.known import NEWER_SAMPLE, case_source, known_firmware, known_flags
from model import KEMS, ON_EVERY_BOARD, SCHEMES
from support.builds import compile_object, library_sources

# Between them, these reach every kernel and every width of packing in ML-KEM and ML-DSA.
QUICK = ["ML-KEM-512", "ML-KEM-1024", "Kyber768", "ML-DSA-44", "ML-DSA-65"]
EVERYDAY = [(board, name) for board in (*FAST, *SMALL, AVR) for name in QUICK]
EVERYDAY += [(M3, "LightSaber"), (M3, "ntruhps2048509"), (M3, "ntrulpr653"), (M55, "ML-KEM-512")]

# The newer KEMs are the same C on every core and with either strategy, and an AVR does not have them.
EVERY_SET = [(M3, name) for name in SCHEMES]
EVERY_SET += [(board, name) for board in (M4, M55, *SMALL, f"{M55}-small", AVR) for name in ON_EVERY_BOARD]
EVERY_SET += [(board, name) for board in (M4, M55, SMALL[0]) for name in NEWER_SAMPLE]


def leaks_of(board, name, *sources, further=False, declassify=True):
    """`further` adds the calls on seeds, prepared keys and readers."""
    flags = [f"-DFURTHER_CALLS={int(further)}"]
    return leaks(known_firmware(board, name, "secrets", flags, sources, declassify))


@pytest.mark.parametrize(("board", "name"), EVERYDAY)
def test_no_branch_address_operand_or_residue_depends_on_a_secret(board, name):
    names, found = leaks_of(board, name)
    assert (len(names), found) == (4 if name in KEMS else 3, {})


@pytest.mark.long
@pytest.mark.parametrize(("board", "name"), EVERY_SET)
def test_the_same_holds_for_every_call_of_every_set(board, name):
    names, found = leaks_of(board, name, further=True)
    assert found == {}
    assert ("keygen_from_seed" if name in KEMS else "sign_from_flash") in names


@pytest.mark.long
@pytest.mark.parametrize("board", [*FAST, M55])
def test_the_same_holds_for_a_batch_of_keys(board):
    sources = ["tests/boards/batch_secrets.c", case_source("sntrup653")]
    assert leaks(firmware(board, *sources, flags=known_flags("sntrup653"), declassify=True))[1] == {}


@pytest.mark.long
@pytest.mark.parametrize("board", [M4, M55])
def test_the_same_holds_for_planned_rings(board):
    """Not on the M3, whose long multiplies the planner uses."""
    config = cortex_m_config(board, "-O2", defines=("CY_CT_CHECK",))
    objects = [compile_object(config, each) for each in library_sources() if each.startswith("src/plan/")]
    names, found = leaks(firmware(board, "tests/boards/plan_secrets.c", *objects, declassify=True))
    assert found == {}
    assert all(any(word in name for name in names) for word in ("toom", "crt", "transform", "invert"))


SHIPPED = [(board, "ML-KEM-768") for board in (*FAST, *SMALL, M55, AVR)]
SHIPPED += [(board, "ML-DSA-44") for board in (*SMALL, AVR)]
SHIPPED += [long(board, name) for board in (*FAST, M55) for name in NEWER_SAMPLE]
SHIPPED += [long(f"{M55}-small", name) for name in ("ML-KEM-768", "ML-DSA-44")]


@pytest.mark.parametrize(("board", "name"), SHIPPED)
def test_the_shipped_build_leaves_no_secret_on_the_stack(board, name):
    """Nothing is declassified here, so the runs take different paths, and only the residue is judged."""
    _, found = leaks_of(board, name, declassify=False)
    assert found or name.startswith("ntruh"), "the secrets never reached the library"  # NTRU has one path
    # Public values differ too in the key check (its verdict) and where key generation keeps a matrix.
    keeps_a_matrix = "Saber" in name or (name in ON_EVERY_BOARD and board in (*FAST, M55))
    unjudged = {"check_key", "keygen"} if keeps_a_matrix else {"check_key"}
    assert not [each for call in found.keys() - unjudged for each in found[call] if "residue" in each]


SELECTION = r"(void cy_copy_if\([^)]*\)\s*\{)"
FAULTS = {
    "operand": (
        "base/ct.c",
        SELECTION,
        r"\1 static volatile uint64_t wide; wide = (uint32_t)wide * 1ULL * condition;",
    ),
    "address": ("base/ct.c", SELECTION, r"\1 static volatile char table[256]; table[*in]++;"),
    "residue": ("base/guard.c", r"cyclotome_wipe\(frame, size\);", "(void)frame, (void)size;"),
}


@pytest.mark.parametrize(
    ("board", "name", "kind"),
    [
        (M55, "ML-KEM-512", "residue"),
        long(M55, "LightSaber", "address"),
        long(M3, "ntruhps2048509", "operand"),
        long(M4, "ntrulpr653", "residue"),
        long(AVR, "ML-KEM-512", "address"),
    ],
)
def test_a_fault_planted_in_the_library_is_found(board, name, kind):
    assert leaks_of(board, name, planted(*FAULTS[kind]))[1]["decaps"][0].startswith(kind)
