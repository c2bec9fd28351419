"""Outside tools and files. One that is missing skips the test, which --strict-skips makes a failure."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
CPU_SKIP = "this CPU cannot run"


def require(*names):
    """The path of the first of these programs that is installed."""
    search = os.pathsep.join([os.environ.get("PATH", ""), str(Path(sys.executable).parent)])
    for name in names:
        if path := shutil.which(name, path=search):
            return path
    pytest.skip(f"{' or '.join(names)} is not installed")


def require_file(path, package):
    if not Path(path).exists():
        pytest.skip(f"{package} is not installed")
    return Path(path)


def skip_for_cpu(what):
    """The one kind of skip that no installation can cure, and so the one that strict runs allow."""
    pytest.skip(f"{CPU_SKIP} {what}")


def vectors():
    """The directory of outside test vectors, or None. Without it their tests do not exist: no skip."""
    name = os.environ.get("CYCLOTOME_VECTORS")
    return Path(name).resolve() if name else None


def openssl():
    """The path of an OpenSSL that knows ML-KEM and ML-DSA."""
    for candidate in (os.environ.get("CYCLOTOME_OPENSSL"), ROOT / ".tools/openssl/bin/openssl", "openssl"):
        if path := candidate and shutil.which(candidate):
            version = re.match(r"OpenSSL (\d+)\.(\d+)", run([path, "version"]).stdout)
            if version and (int(version[1]), int(version[2])) >= (3, 5):
                return path
    pytest.skip("OpenSSL 3.5 or later is not installed (CYCLOTOME_OPENSSL can name one)")


def run(command, *, check=True, env=None, text=True, timeout=1200, **options):
    """Runs a command with `env` added to the environment. If it fails, so does the test, with its output."""
    words = [str(word) for word in command]
    result = subprocess.run(
        words, capture_output=True, env=os.environ | (env or {}), text=text, timeout=timeout, **options
    )
    if check and result.returncode != 0:
        output = f"{result.stdout[-4000:]}{result.stderr[-8000:]}"
        pytest.fail(f"{shlex.join(words)[:1000]}\nexit status {result.returncode}\n{output}", pytrace=False)
    return result
