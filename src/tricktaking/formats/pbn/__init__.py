"""Reading bridge files in Portable Bridge Notation (PBN 2.1)."""

from tricktaking.formats.pbn.boards import Board, read_pbn

__all__ = ["Board", "read_pbn"]
