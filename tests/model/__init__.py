"""The schemes in plain Python, from their specifications. They share nothing with the library."""

from model.mldsa import SETS as SIGS
from model.mlkem import SETS as KEMS

SCHEMES = KEMS | SIGS

__all__ = ["KEMS", "SCHEMES", "SIGS"]
