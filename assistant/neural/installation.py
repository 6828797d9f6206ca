"""The folder of a prepared model."""

import hashlib
import json
from dataclasses import asdict, dataclass, fields
from importlib.util import find_spec
from pathlib import Path

from assistant.atomic import replacing
from assistant.errors import AssistantError, reason
from assistant.paths import home
from assistant.stored import parse_json

FORMAT = 1
MEGABYTES = 270  # to download
GRAPH, WEIGHTS, TOKENIZER = FILES = ("network.onnx", "network.weights", "tokenizer.json")
_MANIFEST = "manifest.json"  # written last, so its presence means that the rest is there
_EXTRA = ("huggingface_hub", "ml_dtypes", "onnx", "onnxruntime", "safetensors", "tokenizers")


@dataclass(frozen=True)
class Shape:
    layers: int
    heads: int
    memory_heads: int  # of keys and values, each shared by several heads
    head_size: int
    rope_theta: float
    epsilon: float
    start_token: int


def neural_folder() -> Path:
    return home() / "neural"


def is_installed() -> bool:
    return (neural_folder() / _MANIFEST).is_file()


def has_extra() -> bool:
    return all(map(find_spec, _EXTRA))


def require_extra() -> None:
    if not has_extra():
        raise AssistantError(
            'The neural model needs the "neural" extra: pip install "typing-assistant[neural]"'
        )


def seal(folder: Path, shape: Shape) -> None:
    manifest = {"format": FORMAT, "shape": asdict(shape), "sha256": _checksums(folder)}
    with replacing(folder / _MANIFEST) as file:
        file.write(json.dumps(manifest, indent=1).encode())


def verified_shape(folder: Path) -> Shape:
    """A damaged weight raises no error later on: it only makes the suggestions worse."""
    if not (folder / _MANIFEST).is_file():
        raise AssistantError(
            'The neural model is not installed. "typing-assistant download neural" fetches it.'
        )
    try:
        match parse_json((folder / _MANIFEST).read_bytes()):
            case {"format": int(version)} if version != FORMAT:
                raise ValueError("another version of this program prepared it")
            case {"shape": dict(shape), "sha256": sums} if _is_shape(shape) and sums == _checksums(
                folder
            ):
                return Shape(**shape)
        raise ValueError("its files are damaged")
    except (OSError, ValueError) as error:
        raise AssistantError(
            f"The neural model in {folder} cannot be used: {reason(error)}. Download it again."
        ) from error


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _is_shape(shape: dict[str, object]) -> bool:
    are_numbers = all(isinstance(value, int | float) and value >= 0 for value in shape.values())
    return are_numbers and shape.keys() == {field.name for field in fields(Shape)}


def _checksums(folder: Path) -> dict[str, str]:
    return {name: checksum(folder / name) for name in FILES}
