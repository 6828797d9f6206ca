"""The writer's files. Saving one changes nothing in it that was not edited."""

import codecs
import difflib
import hashlib
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from os.path import commonprefix
from pathlib import Path

from assistant import limits
from assistant.atomic import replacing
from assistant.errors import AssistantError
from assistant.text.decoding import UNDECODABLE, encoding_of
from assistant.text.word_files import docx_text

# An editor breaks the line at each of these, and does not remember at which.
_LINE_END = re.compile("(\r\n|[\n\r\u2029\ufdd0\ufdd1])")
_BYTE_ORDER_MARKS = "\ufeff\ufffe"
_MOST_PAIRS = 3_000_000  # of equal lines, which difflib tries one by one: about a second


@dataclass(frozen=True)
class TextFile:
    """A file as it was last read or written. One that does not exist yet has only a path."""

    path: Path
    text: str = ""  # as the editor shows it: every line end is "\n"
    line_ends: tuple[str, ...] = ()
    byte_order_mark: str = ""
    encoding: str = "utf-8"
    data: bytes = b""
    fingerprint: str = hashlib.sha256().hexdigest()


def open_text(path: Path) -> TextFile:
    data = limits.read_within(path, limits.DOCUMENT)
    try:
        return _decoded(path, data, _exact_encoding(data))
    except (UnicodeError, LookupError) as error:
        raise AssistantError(UNDECODABLE) from error


def save_text(file: TextFile, text: str) -> TextFile:
    """Writes `text` in the manner of `file`, or in UTF-8 if its encoding lacks a character."""
    data, encoding = (file.data, file.encoding) if text == file.text else _encoded(file, text)
    with replacing(file.path) as output:
        output.write(data)
    return _decoded(file.path, data, encoding)


def moved(file: TextFile | None, path: Path) -> TextFile:
    """The file that saving under another name writes."""
    return replace(file, path=path) if file else TextFile(path)


def changed_on_disk(file: TextFile) -> bool:
    """Whether saving would overwrite something that the writer has not seen."""
    if not file.path.is_file():
        return False
    with file.path.open("rb") as stored:
        return hashlib.file_digest(stored, "sha256").hexdigest() != file.fingerprint


def is_word_file(path: Path) -> bool:
    return path.suffix.lower() == ".docx"


def import_text(path: Path) -> str:
    text = docx_text(limits.read_within(path, limits.WORD_FILE))
    limits.check_size(limits.size_of(text), limits.DOCUMENT, "Its text")
    return text


def _exact_encoding(data: bytes) -> str:
    """A codec that neither drops a byte order mark nor chooses the byte order by itself."""
    name = codecs.lookup(encoding_of(data)).name.removesuffix("-sig")
    if name in ("utf-16", "utf-32"):
        return name + ("-le" if data.startswith(codecs.BOM_LE) else "-be")
    return name


def _decoded(path: Path, data: bytes, encoding: str) -> TextFile:
    whole = data.decode(encoding)
    body = whole.lstrip(_BYTE_ORDER_MARKS)
    parts = _LINE_END.split(body)
    return TextFile(
        path,
        text="\n".join(parts[::2]),
        line_ends=tuple(parts[1::2]),
        byte_order_mark=whole[: len(whole) - len(body)],
        encoding=encoding,
        data=data,
        fingerprint=hashlib.sha256(data).hexdigest(),
    )


def _encoded(file: TextFile, text: str) -> tuple[bytes, str]:
    whole = file.byte_order_mark + _with_line_ends(file, text)
    data = whole.encode(file.encoding, errors="replace")
    # Reading it back also catches the codecs that quietly put a similar character in.
    return (
        (data, file.encoding) if data.decode(file.encoding) == whole else (whole.encode(), "utf-8")
    )


def _with_line_ends(file: TextFile, text: str) -> str:
    """Each line gets the end that it had in `file`, and a new line the file's most usual one."""
    kinds = dict.fromkeys(file.line_ends)
    usual = max(kinds, key=file.line_ends.count, default="\n")
    if len(kinds) < 2:
        return text.replace("\n", usual)
    *lines, last = text.split("\n")
    ends = [usual] * len(lines)
    for old, new in _same_lines(file.text.split("\n")[:-1], lines):
        ends[new] = file.line_ends[old]
    for index in range(1, len(lines)):
        if (ends[index - 1], lines[index], ends[index]) == ("\r", "", "\n"):
            ends[index] = "\r"  # or the two would be read as one
    return "".join(map(str.__add__, lines, ends)) + last


def _same_lines(old: list[str], new: list[str]) -> Iterator[tuple[int, int]]:
    """The place of each line before and after an edit. One that was changed counts as the same."""
    tail = len(commonprefix([old[::-1], new[::-1]]))  # noqa: RUF071 - these are not paths
    yield from zip(range(len(old) - tail, len(old)), range(len(new) - tail, len(new)), strict=True)
    old, new = old[: len(old) - tail], new[: len(new) - tail]
    was, is_now = Counter(old), Counter(new)
    # difflib passes over the lines that make up a hundredth of the text, such as empty ones.
    pairs = sum(was[line] * times for line, times in is_now.items() if times <= len(new) // 100 + 1)
    if pairs > _MOST_PAIRS:
        yield from ((place, place) for place in range(min(len(old), len(new))))
        return
    for _, *edges in difflib.SequenceMatcher(a=old, b=new).get_opcodes():
        yield from zip(range(*edges[:2]), range(*edges[2:]), strict=False)
