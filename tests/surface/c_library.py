"""The surface of the C library: what its headers declare, and what a compiled program has built in."""

import re
import sys

import pytest

from caller.prototypes import functions
from support import ROOT, cmake_build, require, run

# Include guards, the headers' own helpers, and what changes with each release.
NOT_CONSTANTS = re.compile(r"_H$|_(API|MUST_USE|CALL|DECLS|VERSION|VERSION_MINOR)$")
FREE_MEMBERS = ("opaque", "reserved")


def preprocessed(*options):
    return run([require("cc"), "-E", *options, "-Iinclude", "include/cyclotome/cyclotome.h"], cwd=ROOT).stdout


def exports():
    shared = cmake_build() / "libcyclotome.so"
    yield "soname " + re.search(r"SONAME.*\[(.*)\]", run([require("readelf"), "-d", shared]).stdout)[1]
    listing = run([require("nm"), "--dynamic", "--defined-only", "--format=just-symbols", shared]).stdout
    for name in listing.split():
        if function := functions().get(name):
            types = ", ".join(each.type for each in function.parameters)
            yield f"function {name}({types}) -> {function.result}"
        else:
            yield f"object {name}"


def members(body):
    """The name and type of each. A type keeps its array length or its parameters."""
    for declaration in re.sub(r"union ?\{.*\}", "union", body).split(";")[:-1]:
        if callback := re.fullmatch(r" ?(.*)\(\*(\w+)\)\((.*)\)", declaration):
            yield callback[2], f"{callback[1]}(*)({re.sub(r' ?[a-z_]+(?=,|$)', '', callback[3])})"
            continue
        base, declarators = re.fullmatch(r" ?((?:const )?\w+) (.*)", declaration).groups()
        for stars, name, length in re.findall(r"(\**)(\w+)(\[.*?\])?", declarators):
            yield name, f"{base} {stars}{length}".strip()


def numbers():
    """Pairs of a label and the C expression for its value."""
    text = " ".join(preprocessed("-P").split())
    for name in re.findall(r"#define (CYCLOTOME_\w+)[ \n]", preprocessed("-dM")):
        if not NOT_CONSTANTS.search(name):
            yield f"constant {name} =", name
    for body, name in re.findall(r"typedef enum \{([^}]*)\} (cyclotome_\w+);", text):
        for each in body.split(","):
            assert "=" in each, f"give {each} its number"
            yield f"enum {name} {each.split()[0]} =", each.split()[0]
    for body, name in re.findall(r"typedef struct \{((?:[^{}]|\{[^}]*\})*)\} (cyclotome_\w+);", text):
        yield f"struct {name} size", f"sizeof({name})"
        yield f"struct {name} alignment", f"_Alignof({name})"
        for member, kind in members(body):
            if member not in FREE_MEMBERS:
                yield f"struct {name} member {member}: {kind} at", f"offsetof({name}, {member})"


def facts(directory):
    if sys.platform != "linux" or sys.maxsize < 2**32:
        pytest.skip("the C surface is recorded for 64-bit Linux")
    prints = "".join(f'printf("{label} %lld\\n", (long long)({value}));\n' for label, value in numbers())
    source = f"#include <cyclotome/cyclotome.h>\n#include <stdio.h>\nint main(void) {{\n{prints}}}\n"
    run([require("cc"), f"-I{ROOT}/include", "-xc", "-", "-o", directory / "numbers"], input=source)
    yield from run([directory / "numbers"]).stdout.splitlines()
    yield from (f"header cyclotome/{path.name}" for path in ROOT.glob("include/cyclotome/*.h"))
    yield from exports()
