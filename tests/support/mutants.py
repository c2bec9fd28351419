"""Copies of the library with a fault planted in one file, to show that a test can fail."""

import re
from dataclasses import dataclass

from support.builds import compile_object, dependencies, generated_file, library_objects
from support.tools import ROOT


@dataclass(frozen=True)
class Mutant:
    """In the file `path` under src/, each match of `pattern` becomes `replacement`."""

    path: str
    pattern: str
    replacement: str

    def objects(self, config):
        """What to link before the library, in place of the objects that the file goes into."""
        original = f"src/{self.path}"
        text, count = re.subn(self.pattern, self.replacement, (ROOT / original).read_text(), flags=re.S)
        assert count, f"{original} no longer has {self.pattern!r}: plant the same fault in the new code"
        copy = generated_file(self.path, text)
        shadow = [f"-I{str(copy).removesuffix(self.path)}"]
        affected = [
            source for source, built in library_objects(config).items() if original in dependencies(built)
        ]
        return [compile_object(config, copy if source == original else source, shadow) for source in affected]
