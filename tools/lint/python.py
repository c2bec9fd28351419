"""ruff on all Python, and mypy on all but the tests."""

from pathlib import Path

from tools.lint.job import Job, command_job


def jobs(files: list[Path]) -> list[Job]:
    chosen = [path for path in files if path.suffix in (".py", ".pyi")]
    if not chosen:
        return []
    found = [
        command_job("ruff check", "ruff", "check", "--quiet", *chosen),
        command_job("ruff format", "ruff", "format", "--diff", *chosen),
    ]
    # Some tools run as scripts and import their neighbours, others as modules from the root.
    for base in sorted({import_base(path) for path in chosen if path.parts[0] != "tests"}):
        group = [path for path in chosen if path.parts[0] != "tests" and import_base(path) == base]
        cache = f"--cache-dir=.mypy_cache/{base.as_posix().replace('/', '-')}-base"
        search = f"{base}:bindings/python"
        found.append(command_job(f"mypy {base}", "mypy", cache, *group, env={"MYPYPATH": search}))
    return found


def import_base(path: Path) -> Path:
    """The directory that Python searches when it runs this file."""
    if path.parts[:2] == ("tools", "lint") or (path.parts[0] == "bench" and len(path.parts) > 2):
        return Path()
    base = path.parent
    while (base / "__init__.py").exists():
        base = base.parent
    return base


def formatters(files: list[Path]) -> list[Job]:
    chosen = [path for path in files if path.suffix in (".py", ".pyi")]
    fix = command_job("ruff imports", "ruff", "check", "--quiet", "--select=I", "--fix", *chosen)
    return [fix, command_job("ruff format", "ruff", "format", *chosen)] if chosen else []
