from dataclasses import replace

import pytest

from assistant.engine import Engine
from assistant.personal.profile import Phrase, profile_path
from assistant.training.adding import add_documents
from assistant.training.options import Options


def stored(engine):
    return engine.profile.database.read("SELECT context, word, uses FROM sequences")


def test_a_repeated_misspelling_is_held_until_it_is_approved(start):
    writer = start()
    for _ in range(3):
        writer.learn("I left becuase it rained.")
    for each in (writer, start()):
        offers = each.suggest("I left becuase it rained. I left bec", count=50)
        assert offers[0] == "because"
        assert "becuase" not in offers
        assert [word.key for word in each.held_for_review()] == ["becuase"]
    writer.profile.add(["becuase"])
    assert "becuase" in writer.suggest("I left bec")
    assert writer.held_for_review() == []


def test_misspellings_in_added_documents_are_held_too(engine):
    text = "I left becuase Kaylo left. We grow ukulumbas.\n" * 5
    mine = Engine(add_documents(engine.model, [(text, 1)], Options()))
    assert "becuase" not in mine.suggest("I left bec", count=50)
    assert "Kaylo" in mine.suggest("with Kay")
    assert "ukulumbas" in mine.suggest("We grow uk")
    assert [word.key for word in mine.held_for_review()] == ["becuase"]


def test_a_new_name_is_offered_at_once_and_lasts_once_it_is_used_again(start):
    writer = start()
    assert "Marlo" in writer.suggest("I met Marlo today. I like mar")
    writer.learn("I met Marlo today.")
    assert "Marlo" in writer.suggest("I like Mar")
    assert "Marlo" not in start().suggest("I like Mar", count=50)
    writer.learn("Marlo is kind.")
    assert "Marlo" in start().suggest("I like Mar")
    assert "Marlo" in start().suggest("I like Mralo")


def test_the_writers_turns_of_phrase_come_first_and_the_recent_first_of_all(start):
    writer = start()
    for drink in ["kefir", "kombucha"]:
        for _ in range(5):
            writer.learn(f"Please bring my {drink} upstairs.")
    assert start().suggest("Please bring my ")[:2] == ["kombucha", "kefir"]


@pytest.mark.parametrize(
    "secret",
    ["Xq7!blue", "4111-1111-1111-1111", "xquentin@post.org", "xqRtPwZk", "xq_blue", "www.xq.org"],
)
def test_what_looks_like_a_secret_is_never_offered_or_stored(start, home, secret):
    writer, line = start(), f"It is {secret} now. "
    for _ in range(3):
        writer.learn(line)
    assert not any("xq" in word.lower() for word in writer.suggest(line * 2 + "It is xq", count=50))
    assert {word.key for word in writer.profile.words()} == {"it", "is", "now"}
    on_disk = b"".join(path.read_bytes() for path in home.iterdir()).lower()
    assert b"xq" not in on_disk
    assert b"4111" not in on_disk


def test_asking_changes_nothing(start):
    writer = start()
    writer.learn("I like otters.")
    before = stored(writer)
    for length in range(100):
        writer.suggest(("I like Zebulon and otters. " * 4)[:length])
    assert stored(writer) == before


def test_capitals_are_learned_only_where_they_tell(start):
    writer = start()
    writer.learn("The cat sat. " * 20 + "I TOLD THE CAT SO. I saw Willow and Willow saw me.")
    assert "the" in writer.suggest("I am in th")
    assert "cat" in writer.suggest("I have a ca")
    assert "Willow" in writer.suggest("I saw wil")


def test_a_name_typed_in_small_letters_keeps_its_capital(start):
    writer = start()
    writer.learn("i was in london and i like london")
    assert writer.suggest("so i")[0] == "I"
    assert "London" in writer.suggest("in lon")


def test_context_is_not_counted_and_unlearning_is_exact(start):
    writer = start()
    writer.learn("I like tea.")
    before = stored(writer)
    writer.learn("otters", before="I like ")
    assert set(stored(writer)) - set(before) == {
        (context, "otters", 1) for context in ["", "like", "i like", "<s> i like"]
    }
    writer.unlearn("otters", before="I like ")
    assert stored(writer) == before
    assert "otters" not in writer.suggest("I like ")


def test_a_forgotten_word_is_offered_by_no_part_until_it_is_restored(start, storyteller):
    writer, page = start(), "Thank you. Thank you. "
    writer.learn(page * 5)
    writer.profile.save_phrase(Phrase("thank you so much", "ty"))
    start().profile.forget(["You"])
    retrained = Engine(replace(storyteller), profile=profile_path())
    for each in (writer, start(), retrained):
        for typed in ["Thank ", "Thank yuo", "Tha", "ty"]:
            assert "you" not in " ".join(each.suggest(page + typed, count=9)).lower().split()
    retrained.close()
    writer.profile.restore(["you"])
    assert writer.suggest("Thank ")[0] == "you"


def test_adding_unlocks_an_obscenity_but_never_a_slur(start):
    writer = start()
    writer.learn("oh shit oh shit")
    assert "shit" not in writer.suggest("oh shi")
    writer.profile.add(["shit", "retard"])
    assert "shit" in writer.suggest("oh shi")
    assert "retard" not in writer.suggest("a retar", count=50)


def test_abbreviations_and_saved_phrases(start):
    writer = start()
    writer.profile.save_phrase(Phrase("on my way", "omw"))
    writer.profile.save_phrase(Phrase("Please adjust my headrest, thanks."))
    assert writer.suggest("I am omw")[0] == "on my way"
    assert writer.suggest("omw")[0] == "On my way"
    assert "Please adjust my headrest, thanks." in writer.suggest("Ple")
    assert "my headrest, thanks." in writer.suggest("Please adjust ")
    assert not any("headrest" in offer for offer in writer.suggest("I like "))


def test_words_that_are_near_certain_share_one_slot(start):
    writer = start()
    assert "United States" in writer.suggest("in the Uni")
    for _ in range(12):
        writer.learn("Could you charge my purple wheelchair tonight?")
    offers = writer.suggest("Could you cha")
    assert offers[0] == "charge"
    assert [offer for offer in offers if " " in offer] == ["charge my purple wheelchair tonight"]


def test_a_misspelling_before_the_gap_does_not_mislead(engine):
    assert engine.suggest("I dont ")[:2] == engine.suggest("I don't ")[:2]


def test_titles_and_names_take_no_common_word_away(start):
    writer = start()
    writer.learn(
        "Notes From The Meeting With The Doctor\nI met Will and Will said NOT now, NOT me."
    )
    assert "the" in writer.suggest("I went to th")
    assert "will" in writer.suggest("Tomorrow I wi")
    assert "not" in writer.suggest("It is no")


@pytest.mark.parametrize(
    "page", ["Marek is here. I saw Mare", "Thanks,\nMarek\nHi Mar", "(Marek) Mar"]
)
def test_a_name_counts_wherever_it_stood(engine, page):
    assert "Marek" in engine.suggest(page)


@pytest.mark.parametrize("page", ["I left Becuase of it, bec", "Becuase of it, bec"])
def test_a_capital_does_not_make_a_plain_typo_a_name(engine, page):
    assert "becuase" not in map(str.lower, engine.suggest(page, count=50))


def test_obscene_compounds_are_not_learned_but_names_are(engine):
    assert "fuckface" not in engine.suggest("a fuckface or fuckf")
    assert "Glasscocke" in engine.suggest("I met Glasscocke and Glassc")


def test_a_password_in_added_documents_is_not_offered(engine):
    text = "My wifi password is Xq7!blue and the code is Kwyjibo#42Plonk.\n" * 3
    mine = Engine(add_documents(engine.model, [(text, 1)], Options()))
    assert not {"xq", "kwyjibo", "plonk", "blue"} & set(mine.model.addition.vocabulary.keys)


def test_restoring_returns_a_word_to_what_it_was(start):
    writer = start()
    writer.learn("I left becuase of it")
    writer.profile.add(["Nystagmo"])
    writer.profile.forget(["becuase", "Nystagmo"])
    writer.profile.restore(["becuase", "Nystagmo"])
    assert "becuase" not in writer.suggest("I left bec", count=50)
    assert "Nystagmo" in writer.suggest("I saw nys")


def test_edits_are_followed_as_a_restart_would_read_them(start):
    writer = start()
    writer.learn("I met Nystrom and Nystrom")
    writer.profile.add(["Nystad"])
    for edit in ("add", "forget", "restore", "add"):
        getattr(writer.profile, edit)(["Nystagmo", "Nystrom"])
        live, restarted = (each.odds("I saw nys", "", 9) for each in (writer, start()))
        assert live["nystad"] == pytest.approx(restarted["nystad"], rel=0.05)
        assert set(writer.suggest("I saw nys")) == set(start().suggest("I saw nys"))


def test_added_documents_give_their_stock_phrases(engine):
    text = "Shake the bottle gently before each dose.\nKeep it cold.\nAsk the nurse first.\n" * 40
    mine = Engine(add_documents(engine.model, [(text, 1)], Options()))
    assert any(offer.startswith("the bottle gently") for offer in mine.suggest("Shake "))
