"""What the network has read: a trunk of text, and a tree of ways in which it might go on.

The trunk is a fixed primer and then the page. When the writer picks a word that was tried as a
branch, its slots join the trunk, and what follows it is known without another pass.
"""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from operator import eq

import numpy as np

from assistant.language.arrays import Floats
from assistant.neural.network import Network
from assistant.neural.pieces import Tokens

PAGE_SLOTS = 1024
BRANCH_SLOTS = 128
CHUNK = 16  # tokens of a long text that are read between looks for a newer request
_RAGGED = 2  # tokens at the start of a text that was cut, which may differ from the whole's
_OVERLAP = 96  # tokens that two texts must share to be taken for the same page


class Cache:
    def __init__(self, network: Network, primer: Tokens) -> None:
        self._network = network
        self._room = network.slots - BRANCH_SLOTS - len(primer)  # for the page
        self._trunk: Tokens = ()
        self._branches: dict[Tokens, int] = {}  # slots, by the tokens that lead there
        self.next: dict[Tokens, Floats] = {}  # after the trunk, which is (), and after each branch
        self._append(primer)
        self._primer_length, self._after_primer = len(primer), self.next[()]

    @property
    def page(self) -> Tokens:
        return self._trunk[self._primer_length :]

    def move_to(self, page: Tokens) -> Iterator[None]:
        """Makes the trunk end with this text, and yields after each pass that that takes."""
        page = _continuation(self.page, page[-self._room // 2 :])
        shared = shared_length(self.page, page)
        if shared < len(self.page):
            shared -= 0 < shared == len(page)  # only reading a token tells what follows it
            self._trunk = self._trunk[: self._primer_length + shared]
            self._branches, self.next = {}, {} if shared else {(): self._after_primer}
        unread = self._adopt(page[shared:])
        if shared == len(page) and () not in self.next:  # a reading that was given up cut it here
            self._trunk, unread = self._trunk[:-1], page[-1:]
        for start in range(0, len(unread), CHUNK):
            self._make_room(CHUNK)
            self._append(unread[start : start + CHUNK])
            yield

    def grow(self, paths: Iterable[Tokens]) -> None:
        """Tries these continuations of the trunk in one pass, as far as there are slots."""
        steps = dict.fromkeys(path[: end + 1] for path in paths for end in range(len(path)))
        if len(self._branches.keys() | steps) > BRANCH_SLOTS:
            self._branches, self.next = {}, {(): self.next[()]}
        new = [path for path in steps if path not in self._branches][:BRANCH_SLOTS]
        if not new:
            return
        used = len(self._trunk) + len(self._branches)
        slots = self._branches | {path: slot for slot, path in enumerate(new, used)}
        sees = np.zeros((len(new), used + len(new)), bool)
        sees[:, : len(self._trunk)] = True
        for row, path in zip(sees, new, strict=True):
            row[[slots[path[: end + 1]] for end in range(len(path))]] = True
        rows = self._network.read([path[-1] for path in new], sees, range(len(new)))
        self._branches, self.next = slots, self.next | dict(zip(new, rows, strict=True))

    def _adopt(self, tokens: Tokens) -> Tokens:
        """Joins the branch that these tokens follow to the trunk, and returns the rest of them."""
        beginnings = (tokens[: end + 1] for end in range(len(tokens)))
        steps = list(takewhile(self._branches.__contains__, beginnings))
        if not steps or len(self.page) + len(steps) > self._room:
            return tokens
        taken = steps[-1]
        beyond = [path for path in self._branches if path[: len(taken)] == taken != path]
        self._network.copy([self._branches[path] for path in steps + beyond], len(self._trunk))
        self._trunk += taken
        self._branches = {p[len(taken) :]: slot for slot, p in enumerate(beyond, len(self._trunk))}
        self.next = {path[len(taken) :]: self.next[path] for path in (taken, *beyond)}
        return tokens[len(taken) :]

    def _make_room(self, count: int) -> None:
        """A full page forgets its oldest quarter. The primer stays, as attention's anchor."""
        if len(self.page) + count > self._room:
            start, dropped = self._primer_length, self._room // 4
            self._network.slide(start + dropped, len(self._trunk), dropped)
            self._trunk = self._trunk[:start] + self._trunk[start + dropped :]

    def _append(self, tokens: Tokens) -> None:
        sees = np.tri(len(tokens), len(self._trunk) + len(tokens), len(self._trunk), bool)
        (row,) = self._network.read(tokens, sees, [len(tokens) - 1])
        self._trunk += tokens
        self._branches, self.next = {}, {(): row}


def _continuation(held: Tokens, asked: Tokens) -> Tokens:
    """`asked`, made to start where `held` does if they are two views of one long text."""
    if min(len(held), len(asked)) < _RAGGED + _OVERLAP:
        return asked
    views = [asked]
    views += (held[:place] + asked[_RAGGED:] for place in _places(asked[_RAGGED:], held))
    views += (held[:_RAGGED] + asked[place:] for place in _places(held[_RAGGED:], asked))
    return min(views, key=lambda view: len(view) - shared_length(held, view))


def _places(sought: Tokens, within: Tokens) -> list[int]:
    start = sought[:_OVERLAP]
    return [
        place
        for place, token in enumerate(within)
        if token == start[0] and within[place : place + _OVERLAP] == start
    ]


def shared_length(one: Tokens, other: Tokens) -> int:
    return sum(takewhile(bool, map(eq, one, other)))
