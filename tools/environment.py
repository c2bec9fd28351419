"""Installs Python packages into a virtual environment, which it makes first if need be.

It needs neither root nor ensurepip, which Debian packages apart from Python.
"""

import argparse
import hashlib
import html
import os
import re
import subprocess
import sys
import urllib.parse
import urllib.request
import venv
from pathlib import Path

PIP_WHEEL = "pip-24.3.1-py3-none-any.whl"
PIP_SHA256 = "3790624780082365f47549d032f3770eeb2b1e8bd1f7b2e02dace1afa361b4ed"


def succeeds(*command: str | Path) -> bool:
    return subprocess.run(command, capture_output=True, check=False).returncode == 0


def download_pip(directory: Path) -> Path:
    """Fetches pip's wheel from the index that pip itself would use."""
    page = os.environ.get("PIP_INDEX_URL", "https://pypi.org/simple").rstrip("/") + "/pip/"
    with urllib.request.urlopen(page) as response:
        link = re.search(rf'href="([^"]*{re.escape(PIP_WHEEL)})[#"]', response.read().decode())
    if not link:
        sys.exit(f"{page} does not offer {PIP_WHEEL}")
    with urllib.request.urlopen(urllib.parse.urljoin(page, html.unescape(link[1]))) as response:
        wheel = response.read()
    if hashlib.sha256(wheel).hexdigest() != PIP_SHA256:
        sys.exit(f"{PIP_WHEEL} from {page} has the wrong SHA-256")
    path = directory / PIP_WHEEL
    path.write_bytes(wheel)
    return path


def create(directory: Path) -> Path:
    """Returns the interpreter of an environment that has pip."""
    python = directory / "bin" / "python"
    if not python.exists():
        venv.create(directory, symlinks=True)
    if not succeeds(python, "-m", "pip", "--version") and not succeeds(python, "-m", "ensurepip"):
        wheel = download_pip(directory)
        subprocess.run([python, wheel / "pip", "install", "--quiet", "--no-index", wheel], check=True)
        wheel.unlink()
    return python


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", type=Path)
    parser.add_argument("packages", nargs=argparse.REMAINDER, help="arguments for `pip install`")
    args = parser.parse_args()
    pip = [str(create(args.directory)), "-m", "pip", "--disable-pip-version-check"]
    return subprocess.run([*pip, "install", "--quiet", *args.packages], check=False).returncode


if __name__ == "__main__":
    sys.exit(main())
