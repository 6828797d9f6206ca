"""The experiments of Xiong et al. (section 4), with the controls that they lack.

    python benchmarks/vector_paper.py SOURCE... [--passes N]

Prints Markdown tables. Each word set's OR models are fitted on that set.
"""

import argparse
from itertools import combinations, permutations

import numpy as np

from assistant.cli.train import parse_source
from assistant.language.semantics import unit
from assistant.language.vocabulary import FIRST_WORD_ID
from assistant.progress import SILENT
from assistant.training.options import Options
from assistant.training.sources import read_sources
from assistant.training.train import numbered
from assistant.training.vectors.combination import aligned, combined, part_weights
from assistant.training.vectors.network import cores
from assistant.training.vectors.windows import Sentences
from assistant.training.vectors.word2vec import Settings, word_vectors

# The paper's three sets of topic words. Its tables are lost, so the pairing is ours.
SETS = (
    "cat-dog china-japan computer-software exam-school hospital-nurse",
    "car-driver children-parent country-nation hospital-nurse school-students",
    "army-soldier chef-restaurant friend-partner fruit-vegetables gentlemen-ladies",
)
# Model-written, and no model is fitted on them.
UNFITTED = """king-queen coffee-tea train-station teacher-lesson rain-snow doctor-medicine
    book-author music-song bank-money river-lake shirt-jacket bread-butter phone-call
    movie-actor garden-flowers"""
MODELS = ("CBOW", "CBOW-OR", "Skip-gram", "SkipGram-OR")


def table(header, rows):
    print("\n|", " | ".join(header), "|\n" + "|---" * len(header) + "|")
    for name, *values in rows:
        print("|", " | ".join([name, *(f"{value:.2f}" for value in values)]), "|")


def cosines(space, pairs):
    return (unit(space[pairs[:, 0]]) * unit(space[pairs[:, 1]])).sum(axis=1)


def crossed(pairs):
    """Each first word with the second of every other pair."""
    return np.array([(one[0], other[1]) for one, other in permutations(pairs, 2)])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="+", type=parse_source)
    parser.add_argument("--passes", type=int, default=Settings.epochs)
    given = parser.parse_args()
    vocabulary, corpus = numbered(read_sources(given.sources), Options(), SILENT)
    counts, sentences = corpus.tally(), Sentences.of(corpus)
    counts[(counts < 5) | (np.arange(len(counts)) < FIRST_WORD_ID)] = 0

    def pairs_in(text):
        return np.array([vocabulary.ids(pair.split("-")) for pair in text.split()])

    sets, unfitted = list(map(pairs_in, SETS)), pairs_in(UNFITTED)
    spaces, plain_means = {}, {}  # a space for each set
    for skipgram, whole_name, or_name in ((False, *MODELS[:2]), (True, *MODELS[2:])):
        settings = Settings(skipgram, epochs=given.passes, threads=cores())
        spaces[whole_name] = word_vectors([sentences], counts, settings) * len(sets)
        raw = word_vectors(sentences.parts(3), counts, settings)
        parts = aligned(raw, counts)
        weights = [part_weights(parts, pairs.ravel()) for pairs in sets]
        print(or_name, "weights:", np.round(weights, 3).tolist())
        spaces[or_name] = [combined(parts, each) for each in weights]
        plain_means[f"{whole_name}, mean of aligned parts"] = [sum(parts)] * len(sets)
        plain_means[f"{whole_name}, mean of unaligned parts"] = [sum(map(unit, raw))] * len(sets)

    for number, (text, pairs) in enumerate(zip(SETS, sets, strict=True)):
        columns = (cosines(spaces[name][number], pairs) for name in MODELS)
        table([f"set {number + 1}", *MODELS], zip(text.split(), *columns, strict=True))

    def controls(by_set):
        both = list(zip(by_set, sets, strict=True))
        related = np.mean([cosines(space, pairs) for space, pairs in both])
        unrelated = np.mean([cosines(space, crossed(pairs)) for space, pairs in both])
        others = np.mean([cosines(space, unfitted) for space in by_set])
        others_crossed = np.mean([cosines(space, crossed(unfitted)) for space in by_set])
        return related, unrelated, related - unrelated, others, others - others_crossed

    table(
        ["mean cosine", "related", "unrelated", "margin", "unfitted", "their margin"],
        [(name, *controls(by_set)) for name, by_set in (spaces | plain_means).items()],
    )

    def distances(first, second):
        """Between a word's unit vectors: for each set, for unfitted words, and before aligning."""
        for one, other, words in [
            *zip(spaces[first], spaces[second], sets, strict=True),
            (spaces[first][0], spaces[second][0], unfitted),
        ]:
            yield np.linalg.norm(np.subtract(*aligned([one, other], counts))[words], axis=2).mean()
        yield np.linalg.norm((unit(one) - unit(other))[np.vstack(sets)], axis=2).mean()

    table(
        ["mean distance", "set 1", "set 2", "set 3", "unfitted", "unaligned"],
        [(f"{a} to {b}", *distances(a, b)) for a, b in combinations(MODELS, 2)],
    )


if __name__ == "__main__":
    main()
