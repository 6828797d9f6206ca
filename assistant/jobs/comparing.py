"""Keys saved before and after a change of model, for deciding whether to make it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from assistant.engine import Engine, open_model
from assistant.evaluation.typist import Typist, TypistOptions, clean_lines, read_lines
from assistant.language.model import Model
from assistant.paths import sample
from assistant.progress import SILENT, Progress
from assistant.text.tokens import count_words

CHECK_WORDS = 1200
_EVERY = 8  # one paragraph in this many is set aside


@dataclass(frozen=True)
class Comparison:
    text: str  # what was typed, in words for the user
    before_percent: float
    after_percent: float


@dataclass
class CheckText:
    """Some paragraphs of the user's text, kept from a new model so that they can test it."""

    lines: list[str] = field(default_factory=list)
    _words: int = 0
    _seen: int = 0

    def withheld_from(self, documents: Iterable[tuple[str, float]]) -> Iterator[tuple[str, float]]:
        for text, weight in documents:
            if self._words < CHECK_WORDS:
                text = "\n".join(filter(self._passes, text.splitlines()))
            yield text, weight

    def _passes(self, line: str) -> bool:
        if self._words >= CHECK_WORDS or not (cleaned := clean_lines(line)):
            return True
        self._seen += 1
        if self._seen % _EVERY or count_words(line) > CHECK_WORDS:
            return True
        self.lines += cleaned
        self._words += count_words(line)
        return False


def compare_models(before: str, after: str, progress: Progress = SILENT) -> list[Comparison]:
    progress.step("Opening the models")
    return compare(open_model(before), open_model(after), [], progress)


def compare(before: Model, after: Model, own: list[str], progress: Progress) -> list[Comparison]:
    """On the user's `own` lines, if there are any, and on the everyday sample."""
    texts = {"your text (a part that was set aside)": own} if own else {}
    texts["everyday English"] = read_lines(sample("check"), None, progress.warn)
    typists = [Typist(Engine(model), TypistOptions(document=True)) for model in (before, after)]
    return [
        Comparison(name, *(typist.type(lines).saved_percent for typist in typists))
        for name, lines in progress.over("Comparing keys saved", texts.items(), len(texts))
    ]
