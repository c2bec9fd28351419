"""The build as a packager drives it, and the installed tree as a user meets it."""

import json

import pytest

from support import ROOT, cmake_build, require, run

CONSUMER = """
#include <cyclotome/cyclotome.h>
#include <string.h>

int main(void)
{
    uint8_t pk[1184], sk[2400], ct[1088], sent[32], got[32];
    const cyclotome_kem *kem = cyclotome_kem_find("ml-kem-768");
    return cyclotome_kem_keygen(kem, pk, sk, NULL) || cyclotome_mlkem768_encaps(ct, sent, pk, NULL) ||
           cyclotome_kem_decaps(kem, got, ct, sizeof ct, sk, sizeof sk) || memcmp(sent, got, sizeof got);
}
"""
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]
LANGUAGES = {"c99": ("cc", "-xc"), "c++11": ("c++", "-xc++")}


@pytest.mark.parametrize("standard", LANGUAGES)
def test_a_program_builds_against_the_installed_tree(standard, tmp_path):
    run([require("cmake"), "--install", cmake_build(), "--prefix", "/opt/c"], env={"DESTDIR": str(tmp_path)})
    prefix, (compiler, language) = tmp_path / "opt/c", LANGUAGES[standard]
    [libraries] = {path.parent for path in prefix.rglob("libcyclotome.*")}
    (tmp_path / "main.c").write_text(CONSUMER)
    for linking in ("-l:libcyclotome.a", "-lcyclotome"):
        flags = [f"-std={standard}", *STRICT, f"-I{prefix}/include", f"-L{libraries}"]
        run([require(compiler), *flags, language, "main.c", linking, "-o", "main"], cwd=tmp_path)
        run([tmp_path / "main"], env={"LD_LIBRARY_PATH": str(libraries)})
    assert "ML-KEM-768" in run([prefix / "bin/cyclotome", "list"]).stdout


@pytest.mark.parametrize("header", sorted(path.name for path in ROOT.glob("include/cyclotome/*.h")))
def test_a_public_header_stands_alone(header):
    source = f"#include <cyclotome/{header}>\n"
    run([require("cc"), "-std=c99", *STRICT, f"-I{ROOT}/include", "-fsyntax-only", "-xc", "-"], input=source)


def test_a_packager_s_flags_and_options_reach_every_file(tmp_path):
    options = [
        "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
        "-DCY_SMALL_STACK=ON",
        "-DCY_NO_ASM=ON",
        "-DCY_PORTABLE=ON",
    ]
    env = {"CFLAGS": "-DFROM_CFLAGS", "LDFLAGS": "-Wl,-z,now", "CMAKE_GENERATOR": "Unix Makefiles"}
    run([require("cmake"), "-S", ROOT, "-B", tmp_path, *options], env=env)
    commands = {
        each["file"]: each["command"] for each in json.loads((tmp_path / "compile_commands.json").read_text())
    }
    for source in (ROOT / "sources.txt").read_text().split():
        flags = commands[str(ROOT / source)].split()
        assert {"-DFROM_CFLAGS", "-DCY_SMALL_STACK", "-DCY_NO_ASM", "-DCY_PORTABLE"} <= set(flags), source
    assert not any("-Werror" in command or "-march" in command for command in commands.values())
    assert "-Wl,-z,now" in (tmp_path / "CMakeFiles/cyclotome_shared.dir/link.txt").read_text()
