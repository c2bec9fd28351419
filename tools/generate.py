"""Writes the generated files of the tree; with --check, only says whether they are current.

Every module in tools/tables that has a `files()` function contributes.
"""

import argparse
import importlib
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def tables() -> dict[str, str]:
    """Maps each generated table's path to its text."""
    found: dict[str, str] = {}
    for path in sorted((Path(__file__).parent / "tables").glob("[a-z]*.py")):
        module = importlib.import_module(f"tables.{path.stem}")
        if hasattr(module, "files"):
            found.update(module.files())
    return found


def source_list(root: Path, generated: list[str]) -> str:
    """The library's translation units, which every build system reads."""
    present = [path.relative_to(root).as_posix() for path in (root / "src").rglob("*")]
    names = {name for name in present + generated if name.startswith("src/") and name.endswith((".c", ".S"))}
    return "".join(f"{name}\n" for name in sorted(names))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; exit 1 if a file is stale")
    parser.add_argument("--root", type=Path, default=ROOT, help="the tree to write or check")
    args = parser.parse_args()

    wanted = tables()
    wanted["sources.txt"] = source_list(args.root, list(wanted))
    stale = False
    for name, text in wanted.items():
        path = args.root / name
        if path.exists() and path.read_text() == text:
            continue
        stale = True
        print(f"{name}: {'stale' if args.check else 'written'}")
        if not args.check:
            path.write_text(text)
    return int(stale and args.check)


if __name__ == "__main__":
    sys.exit(main())
