"""Spending the neural model's time at each key: what to try, and when to stop waiting."""

from collections.abc import Callable
from itertools import islice
from pathlib import Path

from assistant.engine.balance import Balance
from assistant.engine.consultation import Consultation, Ranking
from assistant.engine.mixture import Mixture
from assistant.engine.sequels import Sequels
from assistant.language.vocabulary import Vocabulary
from assistant.neural.pieces import Tokens
from assistant.neural.reader import Reader

# A key gets one pass at most. It costs as much as ten more tokens in it, and is repaid if it holds
# the word that the writer takes. These are chances of that, set by judgment.
WORTH_A_PASS = 0.75
WORTH_A_TOKEN = 0.08
# In a longer text the network has nearly all the say, and its names and terms have several tokens.
LONGER_TEXT = 100  # tokens
WORTH_A_PASS_THERE = 0.15
MOST_TOKENS = 6


class Adviser:
    """`patience` is in seconds. With None it always waits, and a failure is raised."""

    def __init__(
        self,
        folder: Path,
        vocabulary: Vocabulary,
        patience: float | None,
        report: Callable[[str], None],
    ) -> None:
        self.reader, self.balance = Reader(folder, vocabulary, report), Balance()
        self.sequels: Sequels | None = None  # and through them the consultation, for this word
        self.in_time = 0  # requests that it has answered
        self._patience = patience
        self._last: dict[tuple[Mixture, str, int, bool], list[str]] = {}
        if patience is None:
            self.reader.wait_until_ready()

    def offers(
        self, mixture: Mixture, typed: str, count: int, finished: bool, began: float
    ) -> list[str] | None:
        """Words and then phrases, or None if the network is not ready in time."""
        deadline = None if self._patience is None else began + self._patience
        passes, request = self.reader.passes, (mixture, typed, count, finished)
        if not self.sequels or self.sequels.consultation.mixture is not mixture:
            if not (outlook := self.reader.outlook(mixture.before, deadline)):
                return None
            consultation = Consultation(mixture, outlook, self.balance)
            self.sequels = Sequels(consultation, self.reader.openings[" "])
        if request not in self._last:  # asking again must not change the answer
            may_try = self.reader.passes == passes
            self._last = {request: self._offers(self.sequels, *request[1:], may_try, deadline)}
        self.in_time += 1
        return list(self._last[request])

    def _offers(
        self,
        sequels: Sequels,
        typed: str,
        count: int,
        finished: bool,
        may_try: bool,
        deadline: float | None,
    ) -> list[str]:
        consultation = sequels.consultation
        fits = consultation.candidates(typed, count, finished)
        ranking = consultation.rank(typed, fits, finished)
        if may_try and (paths := _worth_trying(sequels, ranking)):
            consultation.outlook = self.reader.trying(consultation.outlook, paths, deadline)
            ranking = consultation.rank(typed, fits, finished)
        allowed = (each for each in ranking.choices if consultation.may_offer(each.word))
        best = list(islice(allowed, count))
        if finished or consultation.mixture.gap.after:
            return [consultation.form(each.word) for each in best]
        return sequels.with_phrases(best, count)


def _worth_trying(sequels: Sequels, ranking: Ranking) -> list[Tokens]:
    """The likeliest words, leads and phrases that the network has not read yet."""
    outlook, wanted = sequels.consultation.outlook, list(ranking.unfinished)
    for choice in ranking.choices[:MOST_TOKENS]:
        wanted += ((each.path, each.chance) for each in sequels.starting_with(choice))
    paths: list[Tokens] = []
    steps: set[Tokens] = set()
    worth = 0.0
    for path, chance in sorted(wanted, key=lambda each: -each[1]):
        new = {path[: end + 1] for end in range(len(path))} - outlook.next.keys() - steps
        if new and chance >= WORTH_A_TOKEN and (not steps or len(steps | new) <= MOST_TOKENS):
            paths.append(path)
            steps |= new
            worth += chance
    enough = WORTH_A_PASS_THERE if len(outlook.page) > LONGER_TEXT else WORTH_A_PASS
    return paths if worth >= enough else []
