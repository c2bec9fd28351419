"""Writes one .c, one .h and one .S that hold the chosen sets for one board, and nothing else.

It starts from the directory of `make board`, whose objects say which assembly is needed. C is preprocessed
for the board and cut into declarations. Those that files share are kept once, namesakes that differ are
renamed, and whatever the chosen calls cannot reach is dropped.
"""

import argparse
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ALWAYS = ("cyclotome_wipe", "cyclotome_version", "cyclotome_random")
# Calls that belong to no set, and are of use with any call whose name has the word.
COMPANIONS = {
    "_start_": ("cyclotome_sig_stream_update", "cyclotome_sig_stream_finish"),
    "_sign": ("cyclotome_deterministic",),
    "_prehashed": ("cyclotome_hash",),
    "_rsa_": ("cyclotome_hash",),
}
TOKEN = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|^[ \t]*#.*|->|\w+|\S""", re.M)
WORD = re.compile(r"""("(?:\\.|[^"\\])*"|(?:\.|->)\s*\w+)|\b([A-Za-z_]\w*)""")
NOT_NAMES = ("__attribute__", "_Alignas", "_Static_assert", "__asm__")
# The library's #if lines need these. Every other name of a system header is left for the user's compiler.
LIMITS = ("-DSIZE_MAX=__SIZE_MAX__", "-DUINTPTR_MAX=__UINTPTR_MAX__", "-DINT_MAX=__INT_MAX__")
SYSTEM_HEADER = re.compile(r"^#pragma system (.*)$", re.M)
PRELUDE = """
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wunused-variable"
#if defined(__clang__) || __GNUC__ < 8
#define SEPARATE __attribute__((noinline))
#else
#define SEPARATE __attribute__((noipa))
#endif

"""


def output(*command: str | Path) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout


@dataclass(frozen=True)
class Declaration:
    text: str
    names: frozenset[str]
    local: bool  # static, or a type: its names mean nothing to the linker
    is_function: bool  # with a body

    def renamed(self, names: dict[str, str]) -> "Declaration":
        def replace(found: re.Match[str]) -> str:
            return found[1] or names.get(found[2], found[2])

        own = frozenset(names.get(name, name) for name in self.names)
        return Declaration(WORD.sub(replace, self.text), own, self.local, self.is_function)

    def mentions(self) -> set[str]:
        return {name for _, name in WORD.findall(self.text)}


def declared_names(tokens: list[str]) -> Iterator[str]:
    """The declarators, tags and enumerators of one declaration at file scope."""
    depth, in_value, enumerating = 0, False, False
    for before, token, after in zip(["", *tokens], tokens, [*tokens[1:], ""]):
        depth += (token in "({[") - (token in ")}]")
        if depth == 0 and token in ("=", ","):
            in_value = token == "="
        enumerating = token == "enum" or (
            enumerating and token != "}" and (depth > 0 or "{" in (token, after))
        )
        if not token.isidentifier() or token in NOT_NAMES or in_value:
            continue
        is_tag = before in ("struct", "union", "enum")
        is_declared = after == "{" if is_tag else after in ("(", "[", "=", ";", ",")
        if (depth == 0 and is_declared) or (depth == 1 and enumerating and before in ("{", ",")):
            yield token


def declarations(source: str) -> Iterator[Declaration]:
    tokens: list[str] = []
    start = depth = 0
    is_function = False
    for found in TOKEN.finditer(source):
        token = found[0]
        if depth == 0 and token == "{":
            is_function = tokens[-1] == ")" and "=" not in tokens
        tokens.append(token)
        depth += (token in "({[") - (token in ")}]")
        if depth == 0 and (token == ";" or (token == "}" and is_function)):
            head = tokens[: tokens.index("{")] if "{" in tokens else tokens
            local = bool({"static", "typedef"} & set(head)) or (tokens[-2:] == ["}", ";"] and "=" not in head)
            yield Declaration(
                source[start : found.end()].strip(), frozenset(declared_names(tokens)), local, is_function
            )
            tokens, start, is_function = [], found.end(), False


def key(declaration: Declaration) -> str:
    return "".join(declaration.text.split())


def merge(units: list[list[Declaration]]) -> list[Declaration]:
    merged: dict[str, Declaration] = {}
    taken = {name for unit in units for each in unit if not each.local for name in each.names}
    for number, unit in enumerate(units):
        # A rename changes the text of those that use the name, which may then need renaming in turn.
        while clashes := taken & {
            name for each in unit if each.local and key(each) not in merged for name in each.names
        }:
            in_scope: dict[str, str] = {}
            for i, each in enumerate(unit):
                in_scope |= {name: f"{name}_{number}" for name in each.names & clashes}
                unit[i] = each.renamed(in_scope)
        for each in unit:
            merged.setdefault(key(each), each)
            taken |= each.names
    return list(merged.values())


class Board:
    """The library as `make board` built it."""

    def __init__(self, directory: Path, scratch: Path) -> None:
        self.directory, self.scratch = directory.resolve(), scratch
        self.compile = shlex.split((directory / "command").read_text())
        self.nm = self.compile[0].removesuffix("gcc") + "nm"
        self.definers: dict[str, str] = {}
        self.uses: dict[str, set[str]] = {
            source: set() for source in (ROOT / "sources.txt").read_text().split()
        }
        objects = {f"{self.directory / source}.o": source for source in self.uses}
        objects = {path: source for path, source in objects.items() if Path(path).exists()}
        for line in output(self.nm, "--print-file-name", "--extern-only", *objects).splitlines():
            source, (*_, kind, name) = objects[line.rpartition(":")[0]], line.split()
            if kind == "U":
                self.uses[source].add(name)
            else:
                self.definers[name] = source
        self.system_headers: set[str] = set()
        for path in (*ROOT.glob("src/**/*.*"), *ROOT.glob("include/**/*.h")):
            for header in re.findall(r"#include <(?!cyclotome)(.*)>", path.read_text()):
                (scratch / header).parent.mkdir(parents=True, exist_ok=True)
                (scratch / header).write_text(f"#pragma system <{header}>\n")

    def needed_sources(self, roots: set[str]) -> list[str]:
        """Those whose objects a linker would take from the archive."""
        found: set[str] = set()
        while fresh := {self.definers[name] for name in roots if name in self.definers} - found:
            found |= fresh
            roots = {name for source in fresh for name in self.uses[source]}
        return sorted(found)

    def preprocessed(self, source: str) -> str:
        text = output(*self.compile, "-E", "-P", "-nostdinc", f"-I{self.scratch}", *LIMITS, source)
        self.system_headers |= set(SYSTEM_HEADER.findall(text))
        return re.sub(r"\n\s*\n", "\n", SYSTEM_HEADER.sub("", text))

    def assemble(self, text: str) -> subprocess.CompletedProcess[str]:
        command = [*self.compile, "-Wa,-L", "-c", "-xassembler", "-", "-o", str(self.scratch / "probe.o")]
        return subprocess.run(command, input=text, capture_output=True, text=True, check=False)

    def confined(self, source: str, taken: set[str]) -> str:
        """An assembly file that keeps its labels, macros and register names to itself."""
        text = self.preprocessed(source)
        self.assemble(text).check_returncode()
        local = re.findall(
            r" ([a-z]) (\S+)$", output(self.nm, "--special-syms", self.scratch / "probe.o"), re.M
        )
        for name in {name for kind, name in local if kind != "a"} & taken:
            text = re.sub(rf"(?<![\w.$]){re.escape(name)}\b", f"{name}_{len(taken)}", text)
        taken |= {name for _, name in local if name[0] != "$"} | {source}

        # Macros define and drop these names too, so the assembler is asked which of them are left at the end.
        words = sorted(set(re.findall(r"[A-Za-z_]\w*", text)))
        undo = [f".purgem {name}" for name in dict.fromkeys(re.findall(r"\.macro\s+([\w.]+)", text))]
        numbered = [f"{stem}{i}" for stem in set(re.findall(r"(\w+)\\\S+\s+\.req", text)) for i in range(32)]
        undo += [f".unreq {name}" for name in words + sorted(numbered)] if ".req" in text else []
        complaints = self.assemble(text + "\n".join(undo) + "\n").stderr
        idle = {
            int(line) - text.count("\n") - 1 for line in re.findall(r":(\d+): (?:Error|Warning)", complaints)
        }
        return text + "".join(f"{line}\n" for i, line in enumerate(undo) if i not in idle)


def reachable(
    merged: list[Declaration], roots: set[str], board: Board
) -> tuple[list[Declaration], list[str]]:
    """The declarations and the assembly files that the roots need."""
    by_name: dict[str, list[Declaration]] = {}
    for each in merged:
        for name in each.names:
            by_name.setdefault(name, []).append(each)
    reached, waiting, assembly = set(roots), list(roots), set()
    while waiting:
        name = waiting.pop()
        used = {word for each in by_name.get(name, ()) for word in each.mentions()}
        if (source := board.definers.get(name, "")).endswith(".S") and source not in assembly:
            assembly.add(source)
            used |= board.uses[source]
        waiting += used - reached
        reached |= used
    return [each for each in merged if each.names & reached], sorted(assembly)


def c_text(each: Declaration) -> str:
    """What was a call between files stays a call: the wiping of the stack counts on those frames."""
    return f"{'SEPARATE ' if each.is_function and not each.local else ''}{each.text}\n"


def header(name: str, seen: set[str]) -> str:
    if name in seen:
        return ""
    seen.add(name)
    text = (ROOT / "include" / name).read_text()
    return re.sub(r"#include <(cyclotome/.*)>\n", lambda found: header(found[1], seen), text)


def amalgamate(board: Board, names: list[str]) -> dict[str, str]:
    prefixes = [f"cyclotome_{name.lower().replace('-', '').removeprefix('cyclotome_')}" for name in names]
    roots = set(ALWAYS)
    for name, prefix in zip(names, prefixes):
        calls = {symbol for symbol in board.definers if f"{symbol}_".startswith(f"{prefix}_")}
        if not calls:
            sys.exit(f"amalgamate: this board has no set or call named {name}")
        roots |= calls
    roots |= {
        other
        for word, others in COMPANIONS.items()
        for other in others
        if any(word in call for call in roots)
    }
    sources = board.needed_sources(roots)
    units = [list(declarations(board.preprocessed(source))) for source in sources if source.endswith(".c")]
    kept, assembly = reachable(merge(units), roots, board)

    target = " ".join(flag for flag in board.compile if flag.startswith(("-m", "-O", "-std", "-f")))
    banner = f"/* cyclotome, generated by `make amalgamation` for {', '.join(names)}. Apache-2.0 or MIT.\n"
    banner += f" * Compile with: {target} */\n"
    includes = "".join(f"#include {name}\n" for name in sorted(board.system_headers))
    taken: set[str] = set()
    return {
        "cyclotome.h": banner + header("cyclotome/cyclotome.h", set()),
        "cyclotome.c": banner + includes + PRELUDE + "".join(map(c_text, kept)),
        "cyclotome_asm.S": banner
        + "".join(f"\n/* {path} */\n{board.confined(path, taken)}" for path in assembly),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("board", type=Path, help="the directory of `make board`")
    parser.add_argument(
        "names", nargs="+", metavar="SET", help="ML-DSA-65 or rsa, or calls such as mldsa65_verify"
    )
    parser.add_argument("-o", "--output", type=Path, help="where to write (default: BOARD/amalgamation)")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        files = amalgamate(Board(arguments.board, Path(scratch)), arguments.names)
    directory = arguments.output or arguments.board / "amalgamation"
    directory.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (directory / name).write_text(text)
        print(f"wrote {directory / name}")


if __name__ == "__main__":
    main()
