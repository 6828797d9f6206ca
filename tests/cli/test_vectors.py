import numpy as np
import pytest

from assistant.__main__ import main
from assistant.language.storage import load_model, save_model


@pytest.fixture
def model(storyteller, tmp_path):
    save_model(storyteller, tmp_path / "stories.model")
    return str(tmp_path / "stories.model")


@pytest.fixture
def vectors(model, capsys):
    def run(*arguments):
        status = main(["vectors", *map(str, arguments), "--model", model])
        printed = capsys.readouterr()
        return printed.err if status else [line.split() for line in printed.out.splitlines()]

    return run


def read_word2vec(path, binary):
    """As the format is defined: a header, then each word, a space and its numbers."""
    header, _, rest = path.read_bytes().partition(b"\n")
    count, width = map(int, header.split())
    found = {}
    for _ in range(count):
        word, _, rest = rest.partition(b" ")
        end = 4 * width if binary else rest.index(b"\n")
        numbers, rest = rest[:end], rest[end + 1 :]
        found[word.decode()] = np.frombuffer(numbers, "<f4") if binary else np.loadtxt([numbers])
    assert not rest
    return found


def test_neighbours(vectors):
    closeness, words = zip(*vectors("neighbours", "Anchor", "--count", 3), strict=True)
    assert len(words) == 3
    assert set(words) <= {"sailor", "pilot", "boat", "rope", "tide", "mast", "harbour"}
    assert list(closeness) == sorted(closeness, reverse=True)


def test_an_unknown_word_is_named(vectors, model):
    assert "“zeppelin”" in vectors("neighbours", "zeppelin")
    assert "no vector for: zeppelin." in vectors("compare", model, "boat", "zeppelin")


def test_a_space_is_no_distance_from_itself(vectors, model):
    assert vectors("compare", model, "boat")[1] == ["boat", "0.000", "100%"]


def test_spaces_of_different_sizes_are_compared(vectors, trained_on, stories, tmp_path):
    save_model(trained_on(f"Aardvarks. {stories}", dimensions=9), tmp_path / "other.model")
    *_, distance, _ = vectors("compare", tmp_path / "other.model")[-1]
    assert 0.05 < float(distance) < 1


def test_models_with_nothing_in_common_are_not_compared(vectors, sky, tmp_path):
    save_model(sky, tmp_path / "sky.model")
    assert "too few words in common" in vectors("compare", tmp_path / "sky.model")


@pytest.mark.parametrize("flags", [[], ["--binary"]])
def test_export(vectors, storyteller, tmp_path, flags):
    vectors("export", tmp_path / "out", *flags)
    found, statistics = read_word2vec(tmp_path / "out", bool(flags)), storyteller.statistics
    expected = statistics.semantics.directions(statistics.vocabulary.ids(found))
    assert len(found) == statistics.semantics.has_vector.sum() > 20
    np.testing.assert_allclose(list(found.values()), expected, atol=1e-5)


@pytest.mark.parametrize("flags", [[], ["--binary"]])
def test_gensim_loads_the_export(vectors, tmp_path, flags):
    models = pytest.importorskip("gensim.models")
    vectors("export", tmp_path / "out", *flags)
    loaded = models.KeyedVectors.load_word2vec_format(str(tmp_path / "out"), binary=bool(flags))
    [[closeness, word]] = vectors("neighbours", "anchor", "--count", 1)
    assert loaded.similarity("anchor", word) == pytest.approx(float(closeness), abs=1e-3)


def test_export_says_why_it_cannot_write(vectors, model, tmp_path):
    assert "Cannot write" in vectors("export", tmp_path / "nowhere" / "out")
    assert "named like a model" in vectors("export", model)


def test_train_takes_the_options_of_word_vectors(stories, tmp_path, capsys):
    pytest.importorskip("numba")
    (tmp_path / "text.txt").write_text(stories[:20_000])
    options = "--semantics cbow-or --dimensions 12 --word-order none --topic-words boat,zeppelin"
    output = tmp_path / "new.model"
    assert not main(
        ["train", str(tmp_path / "text.txt"), "--output", str(output), *options.split()]
    )
    assert "lacks these topic words: zeppelin." in capsys.readouterr().err
    assert load_model(output).record["options"]["semantics"] == "cbow-or"
