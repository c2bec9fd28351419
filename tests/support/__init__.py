"""What the tests share: finding tools, building the library, and running programs on a back end."""

from support.builds import BUILD, ROOT, Config, cmake_build, library, program
from support.targets import NATIVE, Target, all_targets
from support.tools import openssl, require, require_file, run, skip_for_cpu, vectors

__all__ = [
    "BUILD",
    "NATIVE",
    "ROOT",
    "Config",
    "Target",
    "all_targets",
    "cmake_build",
    "library",
    "openssl",
    "program",
    "require",
    "require_file",
    "run",
    "skip_for_cpu",
    "vectors",
]
