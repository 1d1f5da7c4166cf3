"""Turning a file's bytes into text, however an editor saved them."""

from __future__ import annotations

import codecs
import re

from tricktaking.core import NotationError
from tricktaking.core.cards.notation import MAX_TEXT, fold
from tricktaking.core.errors import wrong_type
from tricktaking.formats.limits import check_size

# UTF-32 comes first, as its little-endian mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}

#: The names of the seats at a table of four, from seat 0.
COMPASS = ("north", "east", "south", "west")

#: For `str.translate`: a word processor's line breaks, and its marks that take no room.
PLAIN_LINES = str.maketrans(
    dict.fromkeys("\v\f\u2028\u2029", "\n") | dict.fromkeys("\ufeff\u200b", "")
)
#: The same, and its quotes too.
PLAIN_TYPE = PLAIN_LINES | str.maketrans(
    dict.fromkeys("\u201c\u201d\u201e\xab\xbb", '"') | dict.fromkeys("\u2018\u2019", "'")
)


def decode(source: str | bytes) -> str:
    """The text of a file, with no byte-order mark and every line ended by a line feed."""
    if not isinstance(source, (str, bytes, bytearray)):
        raise wrong_type(source, "str or bytes", "text")
    check_size(source)
    text = source if isinstance(source, str) else _decode_bytes(source)
    # A UTF-8 mark that was read as Latin-1, and the end-of-file mark of DOS.
    text = text.removeprefix("\xef\xbb\xbf").lstrip("\ufeff").rstrip("\x1a\0")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _decode_bytes(data: bytes) -> str:
    wide = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    # With no mark, UTF-16 shows by the zero half of each ASCII character.
    even, odd = data[:200:2].count(0), data[1:200:2].count(0)
    if wide is None and abs(even - odd) > len(data[:200]) // 8:
        wide = "utf-16-be" if even > odd else "utf-16-le"
    if wide is not None:
        try:
            return data.decode(wide)
        except UnicodeDecodeError as error:
            message = f"the file starts as {wide.upper()} but is damaged at byte {error.start}"
            raise NotationError(message) from None
    for encoding in ("utf-8", "cp1252"):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    return data.decode("latin-1")


def name_key(name: str) -> str:
    """What is left of a name when case, accents, spacing and joining marks are gone."""
    return re.sub(r"[\s_\-\u2010-\u2015]", "", fold(name[:MAX_TEXT]))
