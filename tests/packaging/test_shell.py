"""The manual page and the completions, as installed."""

import sys

import pytest

from support import ROOT, cmake_build, require, run

CASES = {
    "ke": {"keygen"},
    "help ver": {"verify"},
    "keygen ML-KEM-": {"ML-KEM-512", "ML-KEM-768", "ML-KEM-1024"},
    "speed Kyber512 Dilithium": {"Dilithium2", "Dilithium3", "Dilithium5"},
    "sign key --con": {"--context", "--context-hex"},
    "decaps --for": {"--force"},
    "convert --scheme Kyber7": {"Kyber768"},
}


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    directory = tmp_path_factory.mktemp("prefix")
    run([require("cmake"), "--install", cmake_build(), "--prefix", directory])
    return directory


def test_the_manual_page_is_current_and_renders_without_warnings(prefix):
    page = prefix / "share/man/man1/cyclotome.1"
    current = run([sys.executable, ROOT / "tools/manual.py", prefix / "bin/cyclotome"]).stdout
    assert page.read_text() == current, "run `make manual`"
    shown = run([require("man"), "--warnings", "-l", page], env={"MANWIDTH": "120", "LC_ALL": "C"})
    assert not shown.stderr
    assert "cyclotome keygen SCHEME -o KEY" in shown.stdout and "--context-hex HEX" in shown.stdout


@pytest.mark.parametrize("typed", CASES)
def test_bash_completes(prefix, typed):
    script = """source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                _cyclotome "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}" """
    completions = prefix / "share/bash-completion/completions/cyclotome"
    words = run([require("bash"), "-c", script, completions, prefix / "bin/cyclotome", *typed.split()]).stdout
    assert set(words.split()) == CASES[typed]


@pytest.mark.parametrize("typed", CASES)
def test_fish_completes(prefix, typed, tmp_path):
    script = f"set -p PATH {prefix}/bin; source {prefix}/share/fish/vendor_completions.d/cyclotome.fish"
    lines = run(
        [require("fish"), "--no-config", "-c", f"{script}; complete -C 'cyclotome {typed}'"], cwd=tmp_path
    ).stdout
    assert {line.split("\t")[0] for line in lines.splitlines()} == CASES[typed]


@pytest.mark.parametrize("typed", CASES)
def test_zsh_completes(prefix, typed):
    """zsh completes only on a terminal, so this stands in for its `_describe`."""
    script = """_describe() { print -l -- ${(M)${${(P)2}%%:*}:#$PREFIX*} }
                fpath=($0); autoload _cyclotome; words=("$@"); CURRENT=$#; PREFIX=$words[-1]; _cyclotome"""
    functions, program = prefix / "share/zsh/site-functions", prefix / "bin/cyclotome"
    words = run([require("zsh"), "-fc", script, functions, program, *typed.split()]).stdout
    assert set(words.split()) == CASES[typed]
