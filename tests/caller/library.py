"""The Python end of server.c. A call takes its arguments by the names that the header gives them."""

import atexit
import functools
import struct
import subprocess
import tempfile
from dataclasses import dataclass
from os import environ
from types import SimpleNamespace

import pytest

from caller.prototypes import Status, functions, table_source

NUMBER, INPUT, OUTPUT, RNG, READER = range(5)

# Successive buffers take these places in turn: against each guard page, and at odd addresses near them.
OFFSETS = (~0, 0, ~1, 3, ~0, 0, ~30)
OPAQUE_OFFSETS = (~0, 0, 16, ~8, 48, ~32, 8)


class Marked(bytes):
    """Bytes with a mask that says which of them are secret."""

    def __new__(cls, data, mask):
        marked = super().__new__(cls, data)
        marked.mask = mask
        return marked


def secret(data):
    return Marked(data, b"\1" * len(data))


def blank(size):
    """An output before the call: not zero, so that zeroing shows."""
    return b"\xa5" * size


@dataclass(frozen=True)
class Rng:
    """Gives `data` and fails at call number `fails_at`. The result's `draws` has the size of each call."""

    data: bytes
    fails_at: int = 0


@dataclass(frozen=True)
class Reader:
    """Likewise for a key. The result's `reads` counts the calls."""

    data: bytes
    fails_at: int = 0


class CrashError(Exception):
    pass


class Library:
    def __init__(self, target, replacements=()):
        """`replacements` are objects to link in place of the library's own."""
        self.target = target
        sources = ["tests/caller/server.c", "tests/caller/bulk.c", "tests/caller/bignum.c", table_source()]
        self.executable = target.build(*sources, objects=replacements, link_flags=["-Wl,-z,now"])
        self.tracks_taint = "CY_CT_CHECK" in target.config.defines
        self.numbers = {name: number for number, name in enumerate(functions())}
        self.process = None

    def start(self):
        self.errors = tempfile.TemporaryFile("w+")  # noqa: SIM115
        command = [*self.target.config.runner, self.executable]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": self.errors}
        self.process = subprocess.Popen(command, env=environ | self.target.env, **pipes)
        self.turn = 0
        assert self.call("cyclotome_backend").value == self.target.backend

    def stop(self):
        """Returns the exit status and whatever was printed."""
        process, self.process = self.process, None
        process.communicate()
        with self.errors:
            self.errors.seek(0)
            return process.returncode, self.errors.read()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        if self.process and (ending := self.stop()) != (0, ""):
            pytest.fail(f"{self.target} ended with status {ending[0]}\n{ending[1]}")

    def encode(self, parameter, value):
        """Returns the kind of the argument and its bytes on the pipe."""
        if value is None or isinstance(value, int):
            return NUMBER, struct.pack("<QIIIi", value or 0, NUMBER, 0, 0, 0)
        kind, fails_at = OUTPUT if parameter.is_output else INPUT, 0
        if isinstance(value, Rng | Reader):
            kind, fails_at, value = RNG if isinstance(value, Rng) else READER, value.fails_at, value.data
        mask = getattr(value, "mask", bytes(len(value))) if self.tracks_taint else b""
        self.turn += 1
        offsets = OFFSETS if parameter.type.endswith(("uint8_t *", "char *", "void *")) else OPAQUE_OFFSETS
        header = struct.pack("<QIIIi", fails_at, kind, len(value), bool(mask), offsets[self.turn % 7])
        return kind, header + value + mask

    def field(self):
        prefix = self.process.stdout.read(4)
        if len(prefix) < 4:
            status, printed = self.stop()
            raise CrashError(f"{self.target} ended with status {status}\n{printed[:6000]}")
        return self.process.stdout.read(int.from_bytes(prefix, "little"))

    def call(self, function_name, /, *, watch_stack=False, seconds=600, **values):
        """A missing `x_len` is the length of `x`. A number is passed as it is, and None as null.

        The result has `status` or `value`, `outputs`, each output by its name and, if watched, the `stack`
        that the call left behind."""
        function = functions()[function_name]
        names = [parameter.name for parameter in function.parameters]
        arguments = [values[name] if name in values else len(values[name[:-4]] or b"") for name in names]
        encoded = list(map(self.encode, function.parameters, arguments))
        request = struct.pack("<4I", self.numbers[function_name], len(encoded), watch_stack, seconds)
        self.process.stdin.write(request + b"".join(data for _, data in encoded))
        self.process.stdin.flush()

        result = SimpleNamespace(outputs={}, draws=())
        if function.result == "const char *":
            result.value = self.field().decode() or None
        elif function.result == "cyclotome_status":
            result.status = Status(int.from_bytes(self.field(), "little"))
        else:
            result.value = int.from_bytes(self.field(), "little")
        for name, (kind, _) in zip(names, encoded):
            if kind == OUTPUT:
                result.outputs[name] = Marked(self.field(), self.field())
            elif kind == RNG:
                result.draws = tuple(memoryview(self.field()).cast("I"))
            elif kind == READER:
                result.reads = int.from_bytes(self.field(), "little")
        if watch_stack:
            result.stack = self.field()
        vars(result).update(result.outputs)
        return result

    def value(self, function_name, /, **values):
        return self.call(function_name, **values).value


@functools.cache
def shared_library(target):
    library = Library(target)
    atexit.register(lambda: library.process and library.stop())
    return library


def running_library(target):
    """One process serves all the tests of a worker, and is started again if one of them kills it."""
    library = shared_library(target)
    if not library.process:
        library.start()
    library.turn = 0
    return library
