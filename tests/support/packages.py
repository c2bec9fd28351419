"""The wheel and the crate as their users get them, each built once."""

import functools
import shutil
import sys
import sysconfig
import tarfile
from pathlib import Path

import pytest

from support import BUILD, ROOT, cmake_build, require, require_file, run
from support.builds import compiler_cache, is_current, locked

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]

# For a route whose point is that it builds at all: this compiles several times faster.
UNOPTIMISED = {"CFLAGS": "-O0 -g0 -DCYCLOTOME_PORTABLE"}


def project_files():
    """What a commit of the working tree would hold."""
    if not (ROOT / ".git").exists():
        pytest.skip("this tree is not a git checkout")
    listing = run([require("git"), "ls-files", "-z", "--cached", "--others", "--exclude-standard"], cwd=ROOT)
    return [name for name in listing.stdout.split("\0") if (ROOT / name).is_file()]


def git_url(directory):
    """A repository in `directory` with the working tree as its one commit."""
    for name in project_files():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, directory / name)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for command in (
        ["init", "--initial-branch=main"],
        ["add", "."],
        [*author, "commit", "--message=Snapshot"],
    ):
        run(["git", *command], cwd=directory)
    return directory.as_uri()


def unpack(archive, directory):
    with tarfile.open(archive) as opened:
        opened.extractall(directory, **({"filter": "data"} if hasattr(tarfile, "data_filter") else {}))
        return Path(directory, opened.getnames()[0].split("/")[0])


@functools.cache
def wheel():
    """The default wheel, built from the source distribution. It is unpacked in site/ beside it."""
    require_file(Path(sysconfig.get_path("include"), "Python.h"), "the package with Python.h")
    directory = BUILD / "wheel"
    inputs = ("src/", "include/", "cli/", "bindings/python/", "pyproject", "CMakeLists", "sources.txt")
    with locked(directory):
        if not is_current(directory / "done", [name for name in project_files() if name.startswith(inputs)]):
            twin = cmake_build().relative_to(ROOT)  # laid out alike, the wheel finds its objects in ccache
            shutil.rmtree(directory, ignore_errors=True)
            build = [sys.executable, "-m", "build", "--no-isolation", f"--outdir={directory}"]
            build.append("--skip-dependency-check")  # which asks for Ninja, though make will do
            run([*build, "--sdist", ROOT])
            source = unpack(next(directory.glob("*.tar.gz")), directory)
            run([*build, "--wheel", f"-Cbuild-dir={source / twin}", source], env=compiler_cache())
            run(
                [
                    *PIP,
                    "install",
                    "--no-index",
                    "--no-deps",
                    f"--target={directory}/site",
                    *directory.glob("*.whl"),
                ]
            )
            (directory / "done").touch()
    return next(directory.glob("*.whl"))


def site():
    return wheel().parent / "site"
