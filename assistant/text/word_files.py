"""Word's .docx files, read and written as plain text with one paragraph a line."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree import ElementTree

from assistant import limits, zips
from assistant.errors import AssistantError

_WORD = (
    "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}",
    "{http://purl.oclc.org/ooxml/wordprocessingml/main}",  # saved as "Strict"
)
_CHARACTERS = {"br": "\n", "cr": "\n", "tab": "\t", "ptab": "\t", "noBreakHyphen": "-"}
# Formatting, tracked removals, and the second copy that Word keeps of a text box.
_UNSEEN = {"pPr", "del", "moveFrom", "Fallback"}
_DEEPEST = 500  # elements; a table in a table adds three
_CHUNK = 1 << 20  # bytes
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def docx_text(data: bytes) -> str:
    """The text of the body and its tables, as it reads with tracked changes accepted."""
    # Streamed, where python-docx would unpack every part with no bound.
    parser = ElementTree.XMLParser(target=(paragraphs := _Paragraphs()))
    with _opened(data) as (archive, body), zips.open_member(archive, body) as markup:
        while chunk := markup.read(_CHUNK):
            parser.feed(chunk)
        parser.close()
        return paragraphs.text()


def markup_size(data: bytes) -> int:
    """The bytes that `docx_text` would unpack."""
    with _opened(data) as (_, body):
        return body.file_size


@contextmanager
def _opened(data: bytes) -> Iterator[tuple[zipfile.ZipFile, zipfile.ZipInfo]]:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        body = archive.getinfo(_main_part(archive))
        limits.check_unpacked(body.file_size, limits.unpacked(len(data), limits.WORD_FILE_MARKUP))
        yield archive, body
    except (*zips.DAMAGE, ElementTree.ParseError) as error:
        raise AssistantError("It is damaged, has a password or is not a Word file") from error


def _main_part(archive: zipfile.ZipFile) -> str:
    with zips.open_member(archive, archive.getinfo("_rels/.rels")) as file:
        links = ElementTree.fromstring(file.read(_CHUNK))
    main = [link for link in links if link.attrib["Type"].endswith("/officeDocument")]
    return main[0].attrib["Target"].lstrip("/")


class _Paragraphs:
    """What the XML parser calls. A paragraph in a text box follows the one that holds the box."""

    def __init__(self) -> None:
        self._lines: list[str] = []
        self._open: list[tuple[int, list[str]]] = []  # each unclosed paragraph's line and pieces
        self._depth = 0
        self._unseen = 0  # the depth inside such an element
        self._is_text = self._has_body = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        if self._depth > _DEEPEST:
            raise ValueError("its elements are not closed")
        name = tag.rpartition("}")[2]
        if self._unseen or name in _UNSEEN:
            self._unseen += 1
        elif name == "symEx" and self._open:  # an emoji
            codes = (code for what, code in attributes.items() if what.endswith("}char"))
            self._open[-1][1].extend(chr(int(code, 16)) for code in codes)
        elif tag.startswith(_WORD):
            self._has_body |= name == "body"
            self._is_text = name == "t"
            if name == "p":
                self._open.append((len(self._lines), []))
                self._lines.append("")
            elif name in _CHARACTERS and self._open:
                self._open[-1][1].append(_CHARACTERS[name])

    def data(self, text: str) -> None:
        if self._is_text and self._open:
            self._open[-1][1].append(text)

    def end(self, tag: str) -> None:
        self._depth -= 1
        self._is_text = False
        if self._unseen:
            self._unseen -= 1
        elif tag.endswith("}p") and tag.startswith(_WORD):
            line, pieces = self._open.pop()
            self._lines[line] = "".join(pieces)

    def doctype(self, *_: object) -> None:
        raise ValueError("Word defines no entities, by which a small file could grow")

    def text(self) -> str:
        if not self._has_body:
            raise ValueError("a spreadsheet or a slide show")
        return "\n".join(self._lines)


def docx_bytes(text: str) -> bytes:
    """A Word file of `text`. Control characters, which the format cannot hold, become spaces."""
    import docx  # slow to import, and seldom needed

    document = docx.Document()
    document.core_properties.author = document.core_properties.comments = ""
    # Appending searches the whole body each time; inserting before a known paragraph does not.
    *lines, last_line = _NOT_IN_XML.sub(" ", text).split("\n")
    last = document.add_paragraph(last_line)
    for line in lines:
        last.insert_paragraph_before(line)
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()
