"""No file is half-written or replaced unasked, secrets are private, and terminals get only text."""

import contextlib
import os
import pty
import re
import resource
import signal
import subprocess
import time

import pytest

from api.targets import SANITIZED
from cli.shell import SOURCES
from support import program, require_file

WRITERS = (
    "keygen ML-KEM-512 -o {}",
    "keygen ML-KEM-512 -o new --pub {}",
    "pubkey kem.key -o {}",
    "convert kem.key -o {}",
    "encaps kem.pub -o {}",
    "encaps kem.pub -o new --secret {}",
    "decaps kem.key ct --secret {}",
    "sign dsa.key msg -o {}",
)


@pytest.fixture
def cyclotome(cyclotome):
    cyclotome["ct"], cyclotome["old"] = bytes(1088), b"old contents"
    return cyclotome


@pytest.mark.parametrize("line", WRITERS)
def test_a_file_is_replaced_only_with_force(cyclotome, line):
    before = set(cyclotome.files())
    cyclotome.refuses(line.format("old"), "old: already exists; --force replaces it")
    cyclotome(line.format("old") + " --force")
    assert len(cyclotome["old"]) >= 32
    assert set(cyclotome.files()) - {"new"} == before


def test_a_place_that_cannot_be_written_stops_every_output(cyclotome):
    (cyclotome.directory / "dangling").symlink_to("nowhere")
    places = {
        "no/such": "No such file",
        ".": "Is a directory",
        "old/x": "Not a directory",
        "dangling": "nowhere",
    }
    for path, cause in (places | {"x" * 300: "too long", "/dev/fd/77": "Bad file descriptor"}).items():
        cyclotome.refuses(f"keygen ML-KEM-512 -o new --pub {path} --force", f"{path}: ", cause)


def test_secrets_are_for_their_owner_alone(cyclotome):
    (cyclotome.directory / "old").chmod(0o666)
    cyclotome("keygen ML-KEM-512 -o key --pub pub", umask=0)
    cyclotome("convert key --raw -o old -f", umask=0)
    cyclotome("encaps pub -o sent --secret ss", umask=0o027)
    modes = {name: cyclotome.mode(name) for name in ("key", "old", "ss", "pub", "sent")}
    assert modes == {"key": 0o600, "old": 0o600, "ss": 0o600, "pub": 0o666, "sent": 0o640}


@pytest.mark.parametrize(("line", "mode"), [("convert kem.key -o -", 0o600), ("pubkey kem.key", 0o644)])
def test_a_file_that_the_shell_made_for_a_secret_becomes_private(cyclotome, line, mode):
    with open(cyclotome.directory / "out", "wb") as out:
        os.fchmod(out.fileno(), 0o644)
        cyclotome(line, stdout=out)
    assert cyclotome.mode("out") == mode


def test_an_input_is_never_an_output(cyclotome):
    (cyclotome.directory / "soft").symlink_to("kem.key")
    os.link(cyclotome.directory / "kem.key", cyclotome.directory / "hard")
    for path in ("kem.key", "./kem.key", "soft", "hard"):
        cyclotome.refuses(f"pubkey kem.key -o {path} --force", f"{path}: is also an input")
    cyclotome.refuses("sign dsa.key msg -o msg --force", "msg: is also an input")
    cyclotome.refuses("decaps kem.key ct --secret ct --force", "ct: is also an input")
    with open(cyclotome.directory / "kem.key", "a+b") as key:
        key.seek(0)
        cyclotome.refuses("pubkey - -o kem.key --force", "is also an input", stdin=key)
        cyclotome.refuses("pubkey kem.key", "standard output: is also an input", stdout=key)


def test_two_outputs_cannot_share_a_place(cyclotome):
    (cyclotome.directory / "here").symlink_to(".")
    for first, second in (("a", "a"), ("a", "./a"), ("a", "here/a"), ("old", "./old"), ("-", "/dev/stdout")):
        cyclotome.refuses(f"keygen ML-KEM-512 -o {first} --pub {second} --force", "two outputs")
    cyclotome.refuses("encaps kem.pub -o /dev/stdout", "two outputs")
    with open(cyclotome.directory / "old", "ab") as old:
        cyclotome.refuses("encaps kem.pub -o old --force", "two outputs", stdout=old)
    cyclotome("keygen ML-KEM-512 -o /dev/null --pub /dev/null")


def test_force_writes_through_a_symbolic_link(cyclotome):
    (cyclotome.directory / "soft").symlink_to("old")
    cyclotome.refuses("pubkey kem.key -o soft", "already exists")
    cyclotome("pubkey kem.key -o soft --force")
    assert (cyclotome.directory / "soft").is_symlink()
    assert cyclotome["old"] == cyclotome["kem.pub"]


def test_devices_pipes_and_descriptors_are_written_in_place(cyclotome):
    public = cyclotome["kem.pub"]
    assert cyclotome("pubkey kem.key -o /dev/stdout") == public
    with open(cyclotome.directory / "old", "ab") as log:
        cyclotome("pubkey kem.key -o /dev/stdout", stdout=log)
        cyclotome(f"pubkey kem.key -o /dev/fd/{log.fileno()}", pass_fds=[log.fileno()])
    assert cyclotome["old"] == b"old contents" + 2 * public
    os.mkfifo(cyclotome.directory / "fifo")
    with cyclotome.start("pubkey kem.key -o fifo --force") as process:
        assert cyclotome["fifo"] == public
    assert process.returncode == 0
    assert (cyclotome.directory / "fifo").is_fifo()


def test_a_disk_that_fills_up_leaves_everything_as_it_was(cyclotome):
    def room_for_the_private_key_only():
        resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))

    full = {"preexec_fn": room_for_the_private_key_only}
    cyclotome.refuses("keygen ML-KEM-512 -o old --pub pub --force", "pub: cannot write", **full)
    cyclotome.refuses("encaps kem.pub -o old --force", "old: cannot write", **full)
    with open(cyclotome.directory / "redirected", "wb") as out:
        cyclotome.refuses("pubkey kem.key", "standard output: cannot write", stdout=out, **full)


def test_a_full_device_is_an_error_for_every_kind_of_output(cyclotome):
    with open(require_file("/dev/full", "/dev/full"), "wb") as full:
        for line in ("list", "--help", "inspect kem.key", "decaps kem.key ct", "encaps kem.pub -o new"):
            cyclotome.refuses(line, "standard output: cannot write: No space left", stdout=full)


def test_no_ciphertext_is_left_when_its_secret_cannot_be_delivered(cyclotome):
    reader, writer = os.pipe()
    os.close(reader)
    cyclotome.refuses("encaps kem.pub -o new", "standard output: cannot write: Broken pipe", stdout=writer)
    os.close(writer)
    cyclotome.refuses(
        "encaps kem.pub -o new", "standard output: cannot write", preexec_fn=lambda: os.close(1)
    )


def test_a_file_that_appears_during_signing_is_not_replaced(cyclotome):
    with cyclotome.start("sign dsa.key - -o late") as process:
        process.stdin.write(bytes(2 << 20))  # more than a pipe holds, so the command has made its plans
        cyclotome["late"] = b"somebody else's"
        before = cyclotome.files()
        assert b"late: cannot write: File exists" in process.communicate()[1]
    assert (process.returncode, cyclotome.files()) == (2, before)


def test_an_interrupt_leaves_no_temporary_file(cyclotome):
    before = cyclotome.files()
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    with contextlib.suppress(BlockingIOError):
        while os.write(writer, bytes(4096)):
            pass
    os.set_blocking(writer, True)
    with cyclotome.start("keygen ML-KEM-512 -o key --pub -", stdout=writer) as process:
        while process.poll() is None and not list(cyclotome.directory.glob(".cyclotome-*")):
            time.sleep(0.005)
        process.terminate()
    os.close(reader)
    os.close(writer)
    assert (process.returncode, cyclotome.files()) == (-signal.SIGTERM, before)


@pytest.mark.parametrize("env", [{}, {"NO_LINKS": "1"}], ids=["links", "no links"])
def test_a_failure_of_the_last_output_takes_back_the_first(release, env):
    wrapping = ["-Wl,--wrap=link,--wrap=rename"]
    release.program = program(SANITIZED, *SOURCES, "tests/cli/failing_calls.c", link_flags=wrapping)
    release.env = env
    for first in ("new", "kem.key"):
        release.refuses(f"keygen ML-KEM-512 -o {first} --pub unlucky --force", "unlucky: cannot write")
    before = set(release.files())
    release("keygen ML-KEM-512 -o kem.key --pub new --force")
    assert release("pubkey kem.key") == release["new"]
    assert set(release.files()) == before | {"new"}


def on_terminal(cyclotome, line, stream, **options):
    """The exit status, what appeared on the terminal, and the other messages."""
    screen, terminal = pty.openpty()
    with cyclotome.start(line, **{stream: terminal}, **options) as process:
        os.close(terminal)
        shown = b""
        with contextlib.suppress(OSError):  # how Linux says that the other side has gone
            while more := os.read(screen, 4096):
                shown += more
        messages = process.communicate()[1]
    os.close(screen)
    return process.returncode, shown, messages


def test_a_terminal_gets_text_but_no_binary(cyclotome):
    binary = ("sign dsa.key msg", "pubkey kem.key --der", "pubkey kem.key --raw -o /dev/stdout")
    for line in (*binary, "encaps kem.pub -o - --secret new", "decaps kem.key ct --secret -"):
        status, shown, messages = on_terminal(cyclotome, line, "stdout")
        assert (status, shown) == (2, b"")
        assert b"will not write binary data to a terminal" in messages
    assert "new" not in cyclotome.files()
    status, shown, _ = on_terminal(cyclotome, "pubkey kem.key", "stdout")
    assert (status, shown.split()) == (0, cyclotome["kem.pub"].split())


def test_a_long_file_gets_a_progress_bar_on_a_terminal_only(release):
    with open(release.directory / "long", "wb") as long:
        long.truncate(40 << 20)
    status, shown, _ = on_terminal(release, "sign dsa.key long -o sig", "stderr")
    assert status == 0
    assert re.fullmatch(rb"(\r\[#+\.*\] +\d+% of 40 MiB, \d+ MiB/s *)+\r +\r", shown), shown
    release("verify dsa.pub long sig")
    with subprocess.Popen(["cat", release.directory / "long"], stdout=subprocess.PIPE) as cat:
        status, shown, _ = on_terminal(release, "verify dsa.pub - sig", "stderr", stdin=cat.stdout)
    assert status == 0
    assert re.fullmatch(rb"(\r\d+ MiB, \d+ MiB/s *)+\r +\r", shown), shown
    assert on_terminal(release, "sign dsa.key msg -o short", "stderr")[:2] == (0, b"")
