"""Reading a zip that came from someone else, in no more memory than its list of members admits."""

import zipfile
import zlib
from typing import IO

from assistant.errors import AssistantError

DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    LookupError,
    OverflowError,
    RuntimeError,  # a password, or a later version of the format
    ValueError,
)


def open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    # zipfile unpacks the other methods with no bound, whatever size is asked for.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise AssistantError("It is zipped by an unusual method. Zip it again with Deflate")
    return archive.open(member)


def read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    with open_member(archive, member) as file:
        return file.read(member.file_size + 1)  # with no size, up to 1 GiB is unpacked at a time
