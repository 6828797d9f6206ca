"""The network as one more source of evidence in the engine's ranking."""

import threading

import pytest

from assistant.engine import Engine
from assistant.errors import AssistantError
from assistant.jobs.neural import install
from assistant.neural.network import Network

PAGE = "The cook saw the "


@pytest.fixture
def favouring(publish, storyteller):
    """An engine whose network always expects one of these words."""
    engines = []

    def start(*words, patience=None):
        install(publish(*words))
        engines.append(engine := Engine(storyteller))
        engine.news, ready = [], threading.Event()
        engine.start_neural(patience, lambda message: (engine.news.append(message), ready.set()))
        assert ready.wait(30)
        return engine

    yield start
    for engine in engines:
        engine.close()


def typed_out(engine, before, word):
    """All that is offered on the way through a word."""
    return [each for end in range(len(word)) for each in engine.suggest(before + word[:end])]


def test_it_lifts_a_word_that_the_hybrid_would_not_offer(favouring, storyteller):
    assert "anchor" not in Engine(storyteller).suggest(PAGE)
    engine = favouring("anchor")
    assert engine.suggest(PAGE)[0] == "anchor"
    assert engine.suggest(PAGE + "sp")[0] == "spoon"
    assert engine.suggest(PAGE + "ankor")[0] == "anchor"
    assert engine.corrections(PAGE + "ankor")[0] == "anchor"


def test_asking_again_gives_the_same_answer(favouring):
    engine = favouring("anchor", "rope")
    assert len({tuple(engine.suggest(PAGE + "r")) for _ in range(4)}) == 1


def test_a_phrase_is_offered_when_it_is_sure_and_never_first(favouring):
    engine = favouring("anchor")
    offers = typed_out(engine, PAGE, "anchor")
    assert any(each.startswith("anchor anchor") for each in offers)
    assert engine.suggest(PAGE + "an")[0] == "anchor"
    assert not any(" " in each for each in engine.suggest(PAGE + "an", " and left"))


def test_it_offers_a_word_outside_the_vocabulary(favouring):
    assert "zygomorph" in typed_out(favouring("zygomorph"), PAGE, "zygo")


@pytest.mark.parametrize("word", ["fuck", "fuckwittery", "anchorr"])
def test_obscenities_and_misspellings_stay_out(favouring, word):
    assert not any(word in each for each in typed_out(favouring(word), PAGE, word))


def test_it_does_not_copy_part_of_a_password(favouring):
    offers = typed_out(favouring("zygomorph"), "Xq7!zygomorph " + PAGE, "zygomorph")
    assert not any("zygo" in each for each in offers)


@pytest.mark.parametrize("word", ["anchor", "zygomorph"])
def test_a_forgotten_word_stays_out_of_words_and_phrases(favouring, word):
    engine = favouring(word)
    assert word in typed_out(engine, PAGE, word)
    engine.profile.forget([word])
    offers = typed_out(engine, PAGE, word) + typed_out(engine, PAGE, "oven")
    assert not any(word in each for each in offers)


def test_the_writers_own_words_still_count(favouring):
    engine = favouring("anchor")
    for _ in range(3):
        engine.learn("The cook saw the Quillon.")
    assert "Quillon" in engine.suggest(PAGE + "Q")


@pytest.mark.parametrize("before", ["", " ", "\n\n", "😀 é", "a" * 5000, "字" * 3000, "4t", "it'"])
def test_any_text_gets_an_answer(favouring, before):
    engine = favouring("anchor")
    assert len(engine.suggest(before)) <= 5
    assert engine.suggest(before, count=0) == []
    assert engine.suggest(before + ". " + PAGE)[0] == "anchor"


def test_a_slow_network_is_not_waited_for(favouring, storyteller, monkeypatch):
    engine, go_on, read = favouring("anchor", patience=0.01), threading.Event(), Network.read
    monkeypatch.setattr(Network, "read", lambda *given: go_on.wait() and read(*given))
    try:
        assert engine.suggest(PAGE) == Engine(storyteller).suggest(PAGE)
    finally:
        go_on.set()
    engine.adviser.reader.outlook(PAGE, deadline=None)
    assert engine.suggest(PAGE)[0] == "anchor"


def fail(*_):
    raise RuntimeError("my secret text")


def test_after_a_failure_the_hybrid_carries_on(favouring, storyteller, monkeypatch):
    engine = favouring("anchor", patience=30)
    monkeypatch.setattr(Network, "read", fail)
    for before in (PAGE, PAGE + "o"):
        assert engine.suggest(before) == Engine(storyteller).suggest(before)
    assert engine.news == ["", "The neural model stopped working (RuntimeError)."]


def test_a_measurement_never_falls_back(favouring, monkeypatch):
    engine = favouring("anchor")
    monkeypatch.setattr(Network, "read", fail)
    with pytest.raises(AssistantError, match="stopped working"):
        engine.suggest(PAGE)
