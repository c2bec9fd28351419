"""What the linker and the loader see in the libraries that CMake builds."""

import re

import pytest

from caller.prototypes import functions
from model import SCHEMES
from support import cmake_build, require, run

# No allocator, no output, no exit. The rest is what compilers and linkers add.
IMPORTS = {
    "getenv",
    "getrandom",
    "getauxval",
    "memchr",
    "memcmp",
    "memcpy",
    "memmove",
    "memset",
    "strcmp",
    "strncmp",
    "strlen",
}
IMPORTS |= {"bcmp", "__errno_location", "__stack_chk_fail", "__stack_chk_guard", "_GLOBAL_OFFSET_TABLE_"}


def symbols(path, *options):
    """Maps names to their kinds."""
    lines = run([require("nm"), "--format=posix", *options, path]).stdout.splitlines()
    return {words[0].split("@")[0]: words[1] for words in map(str.split, lines) if len(words) > 1}


def archive():
    return cmake_build() / "libcyclotome.a"


def shared():
    return cmake_build() / "libcyclotome.so"


def test_every_global_symbol_has_a_prefix():
    defined = symbols(archive(), "--defined-only", "--extern-only")
    assert "cyclotome_kem_find" in defined
    assert [name for name in defined if not name.startswith(("cyclotome_", "cy_"))] == []


def test_the_shared_library_exports_what_the_headers_declare_and_no_more():
    declared = {name for name in functions() if name.startswith("cyclotome_")} | {"cyclotome_deterministic"}
    assert set(symbols(shared(), "--dynamic", "--defined-only")) == declared


def test_the_library_has_no_heap_and_no_other_stray_import():
    needed = symbols(archive(), "--undefined-only").keys() - symbols(archive(), "--defined-only").keys()
    assert "getrandom" in needed
    assert {re.sub(r"^__(\w+)_chk$", r"\1", name) for name in needed} - IMPORTS == set()


def test_the_chosen_back_end_is_the_only_global_state():
    listing = run([require("objdump"), "--syms", archive()]).stdout
    writable = re.findall(r" O (?:\.t?bss|\.t?data(?!\.rel\.ro)|\*COM\*)\S*\s.* (\S+)$", listing, re.M)
    assert set(writable) - {"cy_x86_traits"} == {"cy_backend_chosen"}


def test_the_stack_is_not_executable():
    segments = run([require("readelf"), "--wide", "--segments", shared()]).stdout
    assert re.search(r"GNU_STACK.* RW +0x", segments)
    sections = run([require("readelf"), "--wide", "--sections", archive()]).stdout
    assert sections.count(".note.GNU-stack") == sections.count("File: ")


def test_the_shared_library_is_versioned_and_needs_only_libc():
    dynamic = run([require("readelf"), "--dynamic", shared()]).stdout
    assert re.search(r"SONAME.*\[libcyclotome\.so\.\d+\]", dynamic)
    assert all(name.startswith(("libc.", "ld-")) for name in re.findall(r"NEEDED.*\[(.*)\]", dynamic))
    assert "TEXTREL" not in dynamic


@pytest.mark.parametrize("name", ["ML-KEM-768", "Kyber512", "ML-DSA-65", "Dilithium2"])
def test_a_program_that_uses_one_set_links_no_other(name, tmp_path):
    own = name.lower().replace("-", "")
    used = [f"-Wl,--require-defined={function}" for function in functions() if f"_{own}_" in function]
    (tmp_path / "main.c").write_text("int main(void) { return 0; }")
    run([require("cc"), "main.c", *used, archive(), "-Wl,--gc-sections", "-o", "main"], cwd=tmp_path)
    linked = symbols(tmp_path / "main", "--defined-only")
    assert f"cyclotome_{own}_keygen" in linked

    others = [other.lower().replace("-", "") for other in SCHEMES if other != name]
    others += ["mldsa", "8380417"] if "ct" in SCHEMES[name].sizes else ["mlkem", "cy_r3329"]
    others += ["cyclotome_kem_", "cyclotome_sig_find", "keyfile", "cyclotome_key_"]
    assert [symbol for symbol in linked if any(other in symbol for other in others)] == []
