"""The generated .c, .h and .S stand in for the library on a board."""

import shlex
import sys

import pytest

from boards.firmware import AVR, firmware
from boards.known import case_source, known_firmware
from model import KEMS, SCHEMES
from support import BUILD, ROOT, run
from tools.meters.firmware import set_flags

SETS = ["ML-KEM-768", "ML-DSA-44"]


def amalgamate(board, names, directory):
    """The objects, compiled away from the tree with no include path."""
    built = BUILD.parent / "boards" / board
    run([sys.executable, "-m", "tools.amalgamate", built, *names, "-o", directory], cwd=ROOT)
    command = [
        word for word in shlex.split((built / "command").read_text()) if not word.startswith(("-I", "-D"))
    ]
    run([*command, "-Werror", "-Wa,--fatal-warnings", "-c", "cyclotome.c", "cyclotome_asm.S"], cwd=directory)
    run([*command, "-Werror", "-fsyntax-only", "-xc", "-"], input='#include "cyclotome.h"\n', cwd=directory)
    return [directory / "cyclotome.o", directory / "cyclotome_asm.o"]


def compare(board, name, objects):
    """An object comes before the archive, and one that lacked a function would clash with it."""
    operations = ["keygen", "encaps", "decaps"] if name in KEMS else ["keygen", "sign", "verify"]
    calls = [f"cyclotome_{name.replace('-', '').lower()}_{operation}" for operation in operations]
    flags = [*set_flags(name), f"-DSTANDARD={int(SCHEMES[name].standard)}", "-DOFFSET=0"]
    source = f"tests/boards/{'kem' if name in KEMS else 'sig'}_answers.c"
    link_map = objects[0].with_suffix(".map")
    ours = firmware(board, source, case_source(name), *objects, flags=[*flags, f"-Wl,-Map={link_map}"]).meter(
        *calls
    )
    assert "libcyclotome.a(" not in link_map.read_text()
    usual = known_firmware(board, name, "answers", ["-DOFFSET=0"]).meter(*calls)
    assert ours.status == 0, ours.output
    assert len(ours.calls) == len(usual.calls) >= len(calls)
    for own, other in zip(ours.calls, usual.calls):
        assert own.cycles <= 1.03 * other.cycles + 20 and own.stack <= other.stack + 64, (own, other)
    print(
        board,
        name,
        max(own.cycles / other.cycles for own, other in zip(ours.calls, usual.calls) if other.cycles > 1e5),
    )


@pytest.mark.parametrize(
    "board",
    [
        "cortex-m3-small",
        "cortex-m4",
        AVR,
        *(
            pytest.param(name, marks=pytest.mark.long)
            for name in ("cortex-m3", "cortex-m4-small", "cortex-m55")
        ),
    ],
)
def test_it_gives_the_known_answers_in_the_library_s_modelled_cycles(board, tmp_path):
    known_firmware(board, SETS[0], "answers", ["-DOFFSET=0"])
    objects = amalgamate(board, SETS, tmp_path)
    for name in SETS:
        compare(board, name, objects)


def test_it_holds_only_what_was_asked_for(tmp_path):
    known_firmware("cortex-m4", SETS[0], "answers", ["-DOFFSET=0"])
    amalgamate("cortex-m4", ["mldsa65_verify"], tmp_path)
    text = (tmp_path / "cyclotome.c").read_text()
    assert "cyclotome_mldsa65_verify(" in text
    assert not any(word in text for word in ("mldsa65_sign", "mldsa44", "mlkem", "r3329"))
    unknown = run(
        [sys.executable, "-m", "tools.amalgamate", BUILD.parent / "boards/cortex-m4", "ML-DSA-66"],
        cwd=ROOT,
        check=False,
    )
    assert unknown.returncode == 1 and "ML-DSA-66" in unknown.stderr
