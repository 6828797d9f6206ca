"""What can be learned from which words share a sentence: LSA, company and topics."""

from functools import partial

import numpy as np
import scipy  # its parts load at first use, which the window never reaches

from assistant.language.arrays import Flags, Floats, Ids
from assistant.language.cooccurrence import Company
from assistant.language.semantics import Space
from assistant.language.table import Quantised, Table
from assistant.language.vocabulary import BOUNDARY_ID
from assistant.progress import Progress
from assistant.training.corpus import Corpus
from assistant.training.decomposition import leading_vectors
from assistant.training.parallel import in_parallel

MOST_STOP_WORDS = 150
STOP_WORD_SHARE = 0.55  # of the text
FEWEST_CONTENT_WORDS = 5  # in a sentence that LSA uses (III-A2)
MOST_CONTENT_WORDS = 100  # a longer run without a stop is cut, as its pairs grow with its square
_BLOCKS = 32


def content_words(counts: Floats) -> Flags:
    """All but the commonest words, which stand in for a stop list in any language."""
    commonest = np.argsort(-counts, kind="stable")[:MOST_STOP_WORDS]
    is_content = counts > 0
    is_content[commonest[np.cumsum(counts[commonest]) < STOP_WORD_SHARE * counts.sum()]] = False
    return is_content


def relationship_table(
    corpus: Corpus, is_content: Flags
) -> tuple["scipy.sparse.csr_array", Floats]:
    """How often each content word occurs in each sentence, and each sentence's weight."""
    kept = corpus.only(is_content[corpus.tokens] | (corpus.tokens == BOUNDARY_ID))
    opens = kept.tokens == BOUNDARY_ID
    boundaries = np.flatnonzero(opens)
    starts = boundaries - np.arange(len(boundaries))
    weights = kept.weights[boundaries].astype(np.float32)
    while (overlong := np.flatnonzero(np.diff(starts) > MOST_CONTENT_WORDS)).size:
        starts = np.insert(starts, overlong + 1, (starts[overlong] + starts[overlong + 1]) // 2)
        weights = np.insert(weights, overlong + 1, weights[overlong])
    words = kept.tokens[~opens]
    table = scipy.sparse.csr_array(
        (np.ones(len(words), np.float32), words, starts.astype(words.dtype)),
        shape=(len(starts) - 1, corpus.width),
    )
    table.sum_duplicates()
    return table, weights[:-1]


def latent_semantics(
    table: "scipy.sparse.csr_array", weights: Floats, dimensions: int, seed: int, progress: Progress
) -> Space:
    """The paper's Semantic Reduced Table: the word side of the table's SVD."""
    long_enough = table.sum(axis=1) >= FEWEST_CONTENT_WORDS
    table = scipy.sparse.diags_array(np.sqrt(weights[long_enough])) @ table[long_enough]
    vectors, squares = leading_vectors(
        lambda block: table.T @ (table @ block), table.shape[1], dimensions, seed, progress
    )
    return Space.of(vectors * np.sqrt(squares))


def count_company(table: "scipy.sparse.csr_array", weights: Floats, rarest: float) -> Company:
    """In how many sentences each two content words meet."""
    present = table.sign()
    by_word = (scipy.sparse.diags_array(weights) @ present).T.tocsr()
    width = table.shape[1]
    totals = by_word @ (present.sum(axis=1) - 1)
    edges = np.linspace(0, width, _BLOCKS + 1, dtype=int)
    parts = in_parallel(partial(_meetings, by_word, present, rarest), map(slice, edges, edges[1:]))
    keys, counts = map(np.concatenate, zip(*parts, strict=True))
    return Company(Table(width, keys, Quantised.of(counts)), totals, totals, float(totals.sum()))


def _meetings(
    by_word: "scipy.sparse.csr_array",
    present: "scipy.sparse.csr_array",
    rarest: float,
    words: slice,
) -> tuple[Ids, Floats]:
    block = (by_word[words] @ present).tocoo()
    rows = block.row.astype(np.int64) + words.start
    kept = (block.col > rows) & (block.data >= rarest)
    keys = rows[kept] * present.shape[1] + block.col[kept]
    order = keys.argsort()
    return keys[order], block.data[kept][order]


def topic_space(company: Company, dimensions: int, seed: int, progress: Progress) -> Space:
    """The SVD of how far each pair's meetings exceed chance.

    Square roots give counts an even variance, where PMI would let rare pairs' noise lead. The
    powers were chosen on the MSR challenge's development half.
    """
    width = company.edges.width
    rows, columns = (end.astype(np.int32) for end in np.divmod(company.edges.keys, width))
    damping = (company.as_later + 100) ** -0.2
    excess = np.sqrt(company.edges.values[:]) - np.sqrt(company.expected(rows, columns))
    excess *= damping[rows] * damping[columns]
    kept = excess > 0
    upper = scipy.sparse.csr_array(
        (excess[kept], (rows[kept], columns[kept])), shape=(width, width)
    )
    table = upper + upper.T
    vectors, squares = leading_vectors(
        lambda block: table @ (table @ block), width, dimensions, seed, progress
    )
    return Space.of(vectors * squares**0.125)
