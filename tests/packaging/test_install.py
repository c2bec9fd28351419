"""The build as a packager drives it, and the installed tree as a user meets it."""

import json
import re

import pytest

from support import ROOT, cmake_build, require, run
from support.packages import git_url

CONSUMER = """
#include <cyclotome/cyclotome.h>
#include <string.h>

int main(void)
{
    uint8_t pk[1184], sk[2400], ct[1088], sent[32], got[32];
    static uint8_t verifier[1952], signer[4032], sig[3309];
    const cyclotome_kem *kem = cyclotome_kem_find("ml-kem-768");
    if (cyclotome_mldsa65_keygen(verifier, signer, NULL) ||
        cyclotome_mldsa65_sign(sig, verifier, 10, NULL, 0, signer, NULL) ||
        cyclotome_mldsa65_verify(sig, verifier, 10, NULL, 0, verifier) ||
        !cyclotome_mldsa65_verify(sig, verifier, 11, NULL, 0, verifier))
        return 1;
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


def example(language, containing):
    """The block of docs/packaging.md with these words."""
    blocks = re.findall(rf"^```{language}\n(.*?)^```", (ROOT / "docs/packaging.md").read_text(), re.M | re.S)
    [block] = [block for block in blocks if containing in block]
    return block


def build_with_cmake(directory, lists, *options):
    (directory / "main.c").write_text(CONSUMER)
    (directory / "CMakeLists.txt").write_text(
        f"cmake_minimum_required(VERSION 3.16)\nproject(app C)\n{lists}"
    )
    run([require("cmake"), "-S", directory, "-B", directory / "build", *options])
    run([require("cmake"), "--build", directory / "build"])
    return run([directory / "build/app"])


def test_cmake_and_pkg_config_find_an_installed_tree_that_was_moved(tmp_path):
    run([require("cmake"), "--install", cmake_build(), "--prefix", tmp_path / "staged"])
    prefix = (tmp_path / "staged").rename(tmp_path / "moved")
    [libraries] = {path.parent for path in prefix.rglob("libcyclotome.*")}
    for kind in ("shared", "static"):
        lists = example("cmake", "find_package").replace("::shared", f"::{kind}")
        build_with_cmake(tmp_path, lists, f"-DCMAKE_PREFIX_PATH={prefix}")
        assert ("libcyclotome.so.1" in run(["readelf", "-d", tmp_path / "build/app"]).stdout) == (
            kind == "shared"
        )
    require("pkg-config")
    env = {"PKG_CONFIG_PATH": str(libraries / "pkgconfig"), "LD_LIBRARY_PATH": str(libraries)}
    run(["sh", "-ec", example("sh", "pkg-config") + "./app"], cwd=tmp_path, env=env)


@pytest.mark.parametrize("origin", ["git", pytest.param("archive", marks=pytest.mark.long)])
def test_fetch_content_builds_the_chosen_schemes_alone(tmp_path, origin):
    url = git_url(tmp_path / "source")
    lists = example("cmake", "FetchContent")
    if origin == "archive":
        run(["git", "archive", "--output", tmp_path / "cyclotome.tar.gz", "main"], cwd=tmp_path / "source")
        lists = re.sub(r"GIT_REPOSITORY[^)]*", f"URL {tmp_path}/cyclotome.tar.gz", lists)
    options = [
        f"-DCYCLOTOME_URL={url}",
        "-DCMAKE_C_FLAGS=-O0",
        "-DCYCLOTOME_PORTABLE=ON",
        "-DCYCLOTOME_CLI=ON",
    ]
    build_with_cmake(tmp_path, lists, *options)
    [shared] = (tmp_path / "build").rglob("libcyclotome.so")
    symbols = run(["nm", shared]).stdout
    assert "cyclotome_mlkem768_encaps" in symbols and " U cy" not in symbols
    assert not re.search("saber|ntru|rsa_sign|cyclotome_ring", symbols)
    command = shared.with_name("cyclotome")
    assert re.findall(r"^(ML-KEM-768|Saber|RSA-2048) ", run([command, "list"]).stdout, re.M) == ["ML-KEM-768"]
    assert "ML-DSA-44        ok" in run([command, "selftest", "ML-DSA-44"]).stdout
    assert "unknown scheme" in run([command, "keygen", "RSA-2048", "-o", "-"], check=False).stderr
    run([require("cmake"), "--install", tmp_path / "build", "--prefix", tmp_path / "prefix"])
    assert not (tmp_path / "prefix").exists()


def test_an_unknown_family_is_refused(tmp_path):
    result = run(
        [require("cmake"), "-S", ROOT, "-B", tmp_path, "-DCYCLOTOME_SCHEMES=mlkem,kyber"], check=False
    )
    assert result.returncode == 1 and "kyber is not one of" in result.stderr


@pytest.mark.parametrize("header", sorted(path.name for path in ROOT.glob("include/cyclotome/*.h")))
def test_a_public_header_stands_alone(header):
    source = f"#include <cyclotome/{header}>\n"
    run([require("cc"), "-std=c99", *STRICT, f"-I{ROOT}/include", "-fsyntax-only", "-xc", "-"], input=source)


def test_a_packager_s_flags_and_options_reach_every_file(tmp_path):
    options = [
        "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
        "-DCYCLOTOME_SMALL_STACK=ON",
        "-DCYCLOTOME_NO_ASM=ON",
        "-DCYCLOTOME_PORTABLE=ON",
    ]
    env = {"CFLAGS": "-DFROM_CFLAGS", "LDFLAGS": "-Wl,-z,now", "CMAKE_GENERATOR": "Unix Makefiles"}
    run([require("cmake"), "-S", ROOT, "-B", tmp_path, *options], env=env)
    commands = {
        each["file"]: each["command"] for each in json.loads((tmp_path / "compile_commands.json").read_text())
    }
    for source in (ROOT / "sources.txt").read_text().split():
        flags = commands[str(ROOT / source)].split()
        assert {
            "-DFROM_CFLAGS",
            "-DCYCLOTOME_SMALL_STACK",
            "-DCYCLOTOME_NO_ASM",
            "-DCYCLOTOME_PORTABLE",
        } <= set(flags), source
    assert not any("-Werror" in command or "-march" in command for command in commands.values())
    assert "-Wl,-z,now" in (tmp_path / "CMakeFiles/cyclotome_shared.dir/link.txt").read_text()
