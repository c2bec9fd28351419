"""Lints or formats files and directories; with none given, the whole project."""

import argparse
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.lint import c, python, rust
from tools.lint.job import Job, MissingToolError, command_job, project_files


def all_jobs(files: list[Path]) -> list[Job]:
    generated = command_job("generated files", sys.executable, "tools/generate.py", "--check")
    return [generated, *c.jobs(files), *python.jobs(files), *rust.jobs(files)]


def passes(job: Job) -> bool:
    try:
        found = job.run()
    except MissingToolError as missing:
        print(f"skipped {job.name}: {missing}")
        return True
    if found:
        print(f"FAILED {job.name}\n{found}", flush=True)
    return not found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, default=[Path()])
    parser.add_argument("--format", action="store_true", help="rewrite the files")
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    for path in args.paths:
        if not path.exists():
            parser.error(f"{path} does not exist")

    files = project_files(*args.paths)
    jobs = [*c.formatters(files), *python.formatters(files), *rust.formatters(files)]
    with ThreadPoolExecutor(args.jobs) as pool:
        verdicts = list(pool.map(passes, jobs if args.format else all_jobs(files)))
    print(f"{len(verdicts)} checks, {verdicts.count(False)} failed")
    return int(not all(verdicts))


if __name__ == "__main__":
    sys.exit(main())
