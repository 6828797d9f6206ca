"""Our word2vec against gensim's: words a second, and MSR accuracy by summed similarity.

    pip install gensim
    python benchmarks/vectors.py BOOKS QUESTIONS [--tokens N] [--epochs N] [--threads N]

Both get the same words and settings. Neither's time includes counting the words. gensim reads a
cached file (`corpus_file`, its fastest way); ours reads numbers, and has been compiled.
"""

import argparse
import tempfile
import time
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np
from gensim.models import Word2Vec

from assistant.evaluation.question_files import read_questions
from assistant.language.semantics import unit
from assistant.language.vocabulary import FIRST_WORD_ID
from assistant.progress import SILENT
from assistant.training.options import Options
from assistant.training.sources import Source, read_sources
from assistant.training.train import numbered
from assistant.training.vectors.network import cores
from assistant.training.vectors.spaces import centred
from assistant.training.vectors.windows import Sentences
from assistant.training.vectors.word2vec import Settings, word_vectors

RAREST = 5


def ours(sentences, counts, settings):
    word_vectors([sentences[:100]], counts, settings)  # compiles
    start = time.perf_counter()
    [vectors] = word_vectors([sentences], counts, settings)
    return time.perf_counter() - start, vectors


def gensims(path, counts, sentence_count, settings):
    model = Word2Vec(
        sg=settings.skipgram,
        hs=not settings.negatives,
        negative=settings.negatives,
        vector_size=settings.dimensions,
        window=settings.reach,
        sample=settings.common,
        alpha=settings.rate,
        workers=settings.threads,
        min_count=RAREST,
    )
    model.build_vocab_from_freq({str(word): int(n) for word, n in enumerate(counts) if n})
    start = time.perf_counter()
    model.train(
        corpus_file=str(path),
        total_words=int(counts.sum()),
        total_examples=sentence_count,
        epochs=settings.epochs,
    )
    seconds = time.perf_counter() - start
    vectors = np.zeros((len(counts), settings.dimensions), np.float32)
    vectors[list(map(int, model.wv.index_to_key))] = model.wv.vectors
    return seconds, vectors


def accuracy(vectors, vocabulary, questions):
    """Of choosing the option with the greatest sum of cosines to the sentence's words."""
    vectors = unit(vectors)
    right = 0
    for question in questions:
        context = vectors[vocabulary.ids(question.gap.before + question.gap.after)].sum(axis=0)
        right += (vectors[vocabulary.ids(question.options)] @ context).argmax() == question.answer
    return 100 * right / len(questions)


def write_numbers(text, counts, path):
    """A sentence a line, with each word's number for its name."""
    names = np.array(["\n", *(f"{word} " if n else "" for word, n in enumerate(counts) if word)])
    path.write_text("".join(names.astype(object)[text]))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("books", type=Path)
    parser.add_argument("questions", type=Path)
    parser.add_argument("--tokens", type=int, default=10**12, help="use an even sample of so many")
    parser.add_argument("--epochs", type=int, default=Settings.epochs)
    parser.add_argument("--dimensions", type=int, default=Settings.dimensions)
    parser.add_argument("--threads", type=int, default=cores())
    given = parser.parse_args()

    questions = read_questions(given.questions).questions
    vocabulary, corpus = numbered(read_sources([Source(given.books)]), Options(), SILENT)
    text = Sentences.of(corpus)[:: -(-len(corpus.tokens) // given.tokens)].text()
    sentences = Sentences.of(replace(corpus, tokens=text, weights=np.ones(len(text), np.float16)))
    counts = np.bincount(text, minlength=corpus.width).astype(float)
    counts[(counts < RAREST) | (np.arange(corpus.width) < FIRST_WORD_ID)] = 0
    usual = Settings(dimensions=given.dimensions, epochs=given.epochs, threads=given.threads)
    words = counts.sum() * given.epochs
    print(f"{counts.sum():,.0f} words, {usual}\n")
    print("| model | loss | words/s | gensim | ratio | MSR, raw | gensim | MSR, centred | gensim |")
    print("|---" * 9 + "|")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "text")
        write_numbers(text, counts, path)
        for skipgram, negatives in product((False, True), (0, 5)):
            settings = replace(usual, skipgram=skipgram, negatives=negatives)
            seconds, vectors = ours(sentences, counts, settings)
            peer_seconds, peer_vectors = gensims(path, counts, len(sentences.starts), settings)
            spaces = vectors, peer_vectors, centred(vectors), centred(peer_vectors)
            cells = (
                "skip-gram" if skipgram else "CBOW",
                f"{negatives} negatives" if negatives else "hierarchical",
                *(f"{words / each / 1e6:.1f}M" for each in (seconds, peer_seconds)),
                f"{peer_seconds / seconds:.1f}",
                *(f"{accuracy(v, vocabulary, questions):.1f}" for v in spaces),
            )
            print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
