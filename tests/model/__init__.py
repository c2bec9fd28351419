"""The schemes in plain Python, from their specifications. They share nothing with the library."""

import importlib
from pathlib import Path

from model.kem import Kem
from model.mldsa import SETS as SIGS
from model.mlkem import SETS as MLKEMS

MODULES = [
    importlib.import_module(f"model.{path.stem}")
    for path in sorted(Path(__file__).parent.glob("*.py"))
    if not path.stem.startswith(("_", "test_"))
]
KEMS = MLKEMS | {
    name: model
    for module in MODULES
    for name, model in getattr(module, "SETS", {}).items()
    if isinstance(model, Kem)
}
SCHEMES = KEMS | SIGS
ON_EVERY_BOARD = MLKEMS | SIGS

__all__ = ["KEMS", "MLKEMS", "ON_EVERY_BOARD", "SCHEMES", "SIGS"]
