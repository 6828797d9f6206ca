import io
import zipfile

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from assistant.errors import AssistantError
from assistant.text.word_files import docx_bytes, docx_text


def saved(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def with_paragraph(content):
    document = docx.Document()
    document.element.body.insert(0, parse_xml(f"<w:p {nsdecls('w')}>{content}</w:p>"))
    return saved(document)


def run(text):
    return f'<w:r><w:t xml:space="preserve">{text}</w:t></w:r>'


def zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize("text", ["", "Dear Zoë,\n\n\tA <b> & a 😀,\u00a0 spaced. \n"])
def test_exported_text_is_imported_as_it_was(text):
    assert docx_text(docx_bytes(text)) == text


def test_control_characters_do_not_stop_an_export():
    assert docx_text(docx_bytes("page\x0cbreak")) == "page break"


def test_tables_are_read_in_their_place_and_a_merged_cell_once():
    document = docx.Document()
    document.add_paragraph("Before")
    table = document.add_table(rows=2, cols=2)
    table.cell(0, 0).merge(table.cell(0, 1)).text = "Doses"
    table.cell(1, 0).text, table.cell(1, 1).text = "Morning", "Two"
    document.add_paragraph("After")
    assert docx_text(saved(document)) == "Before\nDoses\nMorning\nTwo\nAfter"


def test_links_and_tracked_changes_read_as_word_shows_them():
    data = with_paragraph(
        f"{run('See ')}<w:moveFrom>{run('moved ')}</w:moveFrom><w:ins>{run('the ')}</w:ins>"
        f"<w:del><w:r><w:tab/></w:r></w:del><w:hyperlink>{run('site')}</w:hyperlink>"
    )
    assert docx_text(data) == "See the site"


def test_a_text_box_is_read_once():
    box = f"<w:r><w:pict><w:txbxContent><w:p>{run('Boxed')}</w:p></w:txbxContent></w:pict></w:r>"
    assert docx_text(with_paragraph(f"{run('Plain')}<w:ins>{box}</w:ins>")) == "Plain\nBoxed"


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"plain text",
        docx_bytes("cut short")[:2000],
        zipped({"notes.txt": "another kind of archive"}),
        zipped({"[Content_Types].xml": "<broken"}),
    ],
    ids=["empty", "text", "truncated", "other zip", "broken XML"],
)
def test_a_damaged_file_is_refused_in_plain_words(data):
    with pytest.raises(AssistantError, match="damaged"):
        docx_text(data)


def test_a_strict_file_is_read_and_a_page_break_parts_words():
    whole = zipfile.ZipFile(
        io.BytesIO(with_paragraph(f'{run("a")}<w:br w:type="page"/>{run("b")}'))
    )
    usual, strict = (
        b"schemas.openxmlformats.org/wordprocessingml/2006",
        b"purl.oclc.org/ooxml/wordprocessingml",
    )
    parts = {name: whole.read(name).replace(usual, strict) for name in whole.namelist()}
    assert docx_text(zipped(parts)) == "a\nb"


def test_an_emoji_is_read_as_word_stores_it():
    emoji = (
        '<w:r><m:AlternateContent xmlns:m="urn:compatibility" xmlns:e="urn:symex">'
        '<m:Choice><e:symEx e:font="Emoji" e:char="1F600"/></m:Choice>'
        "<m:Fallback><w:t>😀</w:t></m:Fallback></m:AlternateContent></w:r>"
    )
    assert docx_text(with_paragraph(run("Hi ") + emoji)) == "Hi 😀"
