"""Word's .docx files, read and written as plain text with one paragraph a line."""

import io
import re
import zipfile
import zlib

from assistant.errors import AssistantError

# Paragraphs in tables are found too. Word stores a text box twice, the second time as a fallback.
_PARAGRAPHS = ".//w:p[not(ancestor::*[local-name()='Fallback'])]"
# A run may be wrapped in a link, a field or a tracked change; one in a text box has its own line.
_RUNS = "./w:r | ./*[not(self::w:del or self::w:moveFrom)]//w:r[count(ancestor::w:p)={depth}]"
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def docx_text(data: bytes) -> str:
    """The text of the body and its tables, as it reads with tracked changes accepted."""
    import docx  # slow to import, and seldom needed

    try:
        body = docx.Document(io.BytesIO(data)).element.body
        paragraphs = body.xpath(_PARAGRAPHS)
    except (
        zipfile.BadZipFile,
        zlib.error,
        AttributeError,
        EOFError,
        KeyError,
        RuntimeError,
        SyntaxError,  # lxml's error for broken XML
        ValueError,
    ) as error:
        raise AssistantError("It is damaged, has a password or is not a Word file") from error
    lines = []
    for paragraph in paragraphs:
        depth = len(paragraph.xpath("ancestor-or-self::w:p"))
        lines.append("".join(run.text for run in paragraph.xpath(_RUNS.format(depth=depth))))
    return "\n".join(lines)


def docx_bytes(text: str) -> bytes:
    """A Word file of `text`. Control characters, which the format cannot hold, become spaces."""
    import docx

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
