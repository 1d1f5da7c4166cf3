"""Writing a save whole or not at all, and never over a file that is not this game's."""

from __future__ import annotations

import errno
import itertools
import os
import tempfile
from contextlib import suppress
from pathlib import Path

from attrs import define, field

import tricktaking as tt

STEM = "tricktaking-save"


def reason(error: OSError) -> str:
    """What went wrong, without the name of any temporary file."""
    return error.strerror or str(error)


@define
class Files:
    """The files of one game. A file is its own while it holds what the game last read or wrote."""

    current: Path | None = None
    _own: dict[str, bytes] = field(factory=dict, init=False)

    def adopt(self, name: str, content: bytes) -> None:
        """Note the file that the game was resumed from, which later saves replace."""
        self.current = Path(name)
        self._own[os.path.realpath(name)] = content

    def choose(self, name: str) -> None:
        """Save here from now on. Raises `TrickTakingError` if it is plain that this would fail."""
        path = Path(name)
        if os.path.lexists(path) and not self._owns(path):
            raise tt.TrickTakingError(f"{name}: already exists; pick another name, or --resume it")
        if not path.parent.is_dir():
            raise tt.TrickTakingError(f"{name}: there is no such folder")
        self.current = path

    def write(self, content: bytes, name: str | None = None) -> Path:
        """Save under a name, and return it. Raises `FileExistsError` if that is another file's.

        With no name it is the game's current file or, failing that, the first free name in the
        working folder, the home folder or the temporary one. Raises `OSError` if all fail.
        """
        if name is not None:
            return self._write(Path(os.path.expanduser(name)), content)
        if self.current is not None:
            with suppress(OSError):
                return self._write(self.current, content)
        for folder in ("", os.path.expanduser("~")):
            with suppress(OSError):
                return self._write(_free_name(folder), content)
        return self._write(_free_name(tempfile.gettempdir()), content)

    def _owns(self, path: Path) -> bool:
        content = self._own.get(os.path.realpath(path))
        if content is None or not path.is_file() or path.stat().st_size != len(content):
            return False
        return path.read_bytes() == content

    def _write(self, path: Path, content: bytes) -> Path:
        target = os.path.realpath(path)
        handle, draft = tempfile.mkstemp(".tmp", f".{STEM}-", os.path.dirname(target))
        try:
            with open(handle, "wb") as file:
                file.write(content)
                file.flush()
                os.fsync(handle)
            (os.replace if self._owns(path) else _move_to_new_name)(draft, target)
        finally:
            Path(draft).unlink(missing_ok=True)
        self.adopt(str(path), content)
        return path


def _free_name(folder: str) -> Path:
    names = (f"{STEM}-{n}.json" if n > 1 else f"{STEM}.json" for n in itertools.count(1))
    return next(Path(folder, name) for name in names if not os.path.lexists(Path(folder, name)))


def _move_to_new_name(draft: str, target: str) -> None:
    try:
        # Unlike a rename, a link fails if the name is taken, however recently.
        os.link(draft, target)
    except OSError:
        if os.path.lexists(target):
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), target) from None
        os.replace(draft, target)  # on a file system without links
