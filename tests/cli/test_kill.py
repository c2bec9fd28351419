"""A kill that cannot be caught, at each step of writing, leaves no half of a file and loses no key."""

import itertools
import signal

from cli.shell import SOURCES
from support import NATIVE, program


def test_each_name_holds_a_whole_file_and_no_secret_is_shown(release):
    wrapping = ["-Wl,--wrap=write,--wrap=link,--wrap=rename"]
    release.program = program(
        NATIVE, *SOURCES, "tests/cli/killed_calls.c", flags=["-O0"], link_flags=wrapping
    )
    old = {name: release[name] for name in ("kem.key", "kem.pub")}
    for call in itertools.count(1):
        for name, contents in old.items():
            release[name] = contents
        before = release.files()
        status, _, _ = release.run(
            "keygen Saber -o kem.key --pub kem.pub --force", env={"KILL_AT": str(call)}
        )
        if status == 0:
            break
        assert status == -signal.SIGKILL
        for name in old:
            release(f"inspect {name}")
        after = release.files()
        assert old["kem.key"] in [contents for contents, _ in after.values()]
        for name in after.keys() - before.keys():
            assert name.startswith(".cyclotome-")
            if b"CYCLOTOME PRIVATE" in release[name]:
                assert release.mode(name) == 0o600
            (release.directory / name).unlink()
    assert call > 6, "two writes, and a link and a rename for each"
