"""The command, run as a user runs it in a directory of their own."""

import os
import shlex
import stat
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

from support import ROOT, cmake_build

SOURCES = sorted(path.relative_to(ROOT) for path in ROOT.glob("cli/*.c"))


@dataclass
class Shell:
    directory: Path
    program: Path = field(default_factory=lambda: cmake_build() / "cyclotome")
    env: dict = field(default_factory=dict)

    def start(self, line, env=None, **options):
        """`line` is split as a shell would, and nothing in it is expanded."""
        inherited = {name: value for name, value in os.environ.items() if name != "CYCLOTOME_BACKEND"}
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(
            [self.program, *shlex.split(line)],
            cwd=self.directory,
            env=inherited | self.env | (env or {}),
            **({"umask": 0o022} | streams | options),
        )

    def run(self, line, input=b"", **options):
        """The exit status, the output as bytes, and the messages as text."""
        with self.start(line, **options) as process:
            output, messages = process.communicate(input if process.stdin else None, timeout=600)
        return process.returncode, output, (messages or b"").decode()

    def __call__(self, line, **options):
        """The output of a command that must succeed with no message."""
        status, output, messages = self.run(line, **options)
        assert (status, messages) == (0, ""), line
        return output

    def refuses(self, line, *words, status=2, **options):
        """The command must fail with these words, print nothing else and leave every file as it was."""
        before = self.files()
        found, output, messages = self.run(line, **options)
        assert (found, output or b"") == (status, b""), (line, messages)
        assert messages.startswith("cyclotome: "), messages
        assert [word for word in words if word not in messages] == [], messages
        assert self.files() == before, line

    def files(self):
        paths = (path for path in self.directory.rglob("*") if path.is_file())
        return {
            str(path.relative_to(self.directory)): (path.read_bytes(), path.stat().st_mode) for path in paths
        }

    def mode(self, name):
        return stat.S_IMODE((self.directory / name).stat().st_mode)

    def __getitem__(self, name):
        return (self.directory / name).read_bytes()

    def __setitem__(self, name, contents):
        (self.directory / name).write_bytes(contents)
