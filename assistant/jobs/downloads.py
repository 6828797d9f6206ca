"""Fetching the public data that is not shipped. Nothing else in the program uses the network."""

import logging
from dataclasses import dataclass
from pathlib import Path

from assistant.errors import AssistantError, reason
from assistant.paths import bundled, home
from assistant.progress import SILENT, Progress

_GITHUB = "https://raw.githubusercontent.com"
_TIMEOUT = 20  # seconds without a byte


@dataclass(frozen=True)
class Download:
    name: str
    title: str
    megabytes: int
    address: str  # of the folder, at a pinned commit
    unpack: tuple[str, ...] = ()  # these members, if the files are archives

    @property
    def folder(self) -> Path:
        return home() / "downloads" / self.name

    @property
    def checksums(self) -> dict[str, str]:
        lines = bundled(f"resources/downloads/{self.name}.sha256").read_text("utf-8").splitlines()
        return {name: checksum for checksum, name in map(str.split, lines)}

    @property
    def is_complete(self) -> bool:
        return all((self.folder / name).is_file() for name in (*self.checksums, *self.unpack))


MSR = Download(
    "msr",
    "the MSR Sentence Completion questions",
    1,
    f"{_GITHUB}/michellekhuang/6.864-Project/51f1fb37765d154a55f51d2da6d5bb03878c5647/dataset/",
    unpack=tuple(
        f"MSR_Sentence_Completion_Challenge_V1/Data/Holmes.human_format.{part}.txt"
        for part in ("questions", "answers")
    ),
)
HOLMES = Download(
    "holmes",
    "the challenge's training books",
    230,
    f"{_GITHUB}/pochih/Sentence-Completion/346ff7f4106a452dc92d6e1f35fe1f0da854c800"
    "/data/Holmes_Training_Data/",
)
DOWNLOADS = {each.name: each for each in (MSR, HOLMES)}


def download(wanted: Download, progress: Progress = SILENT) -> Path:
    """Files that are already here and whole are kept, so a broken download carries on."""
    import pooch  # slow to import, and the dialog wants only the list above
    from requests import HTTPError, RequestException

    pooch.get_logger().setLevel(logging.ERROR)
    checksums = wanted.checksums
    store = pooch.create(wanted.folder, wanted.address, registry=checksums)
    unpack = pooch.Untar(list(wanted.unpack), extract_dir=".") if wanted.unpack else None
    for name in progress.over(f"Downloading {wanted.title}", checksums, len(checksums)):
        try:
            store.fetch(name, unpack, pooch.HTTPDownloader(timeout=_TIMEOUT))
        except HTTPError as error:
            raise AssistantError(f"The server would not send {name}: {error}") from error
        except RequestException as error:
            raise AssistantError(
                f"Cannot download {wanted.title}. Is this computer online?"
            ) from error
        except OSError as error:
            raise AssistantError(
                f"Cannot save {name} in {wanted.folder}: {reason(error)}"
            ) from error
        except ValueError as error:
            raise AssistantError(
                f"{name} arrived with the wrong checksum, and was not kept."
            ) from error
    return wanted.folder
