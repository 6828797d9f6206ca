import string
import sys
from dataclasses import replace

import pytest

from assistant.access import layouts
from assistant.access.dwell import Dwell
from assistant.access.echo import finished_sentence, finished_word
from assistant.access.guard import Guard
from assistant.access.options import CHOICES, PRESETS, AccessOptions
from assistant.access.scan import Scan
from assistant.erasing import erase_traces
from assistant.errors import AssistantError
from assistant.messages import KEPT, keep_message, messages_path, recent_messages
from assistant.settings import Settings, is_valid

ONE_SWITCH = AccessOptions(method="one_switch")
TWO_SWITCHES = AccessOptions(method="two_switches")
ROW = ["a", "b"]


def chosen(path):
    """What a dwell chooses if the pointer is at each place of `path` for 100 ms."""
    dwell = Dwell(AccessOptions(dwell_ms=500), 0)
    return "".join(
        place
        for tick, place in enumerate(path, start=1)
        if dwell.follow(place.strip() or None, 100 * tick, repeats=place == "<")
    )


@pytest.mark.parametrize(
    ("path", "choices"),
    [
        ("aaaaa", ""),
        ("a" * 40, "a"),
        ("aaabaaa", "a"),
        ("aaa   aaa", ""),
        ("aaaaaa aaaaaaaa", "a"),
        ("aaaaaa  aaaaaa", "aa"),
        ("aaabbbbbbb", "b"),
        ("<" * 16, "<<<"),
    ],
)
def test_dwell_forgives_jitter_and_chooses_once_a_visit(path, choices):
    assert chosen(path) == choices


def watched(scan, start, end):
    seen = {}
    for now in range(start, end, 100):
        scan.follow_clock(now)
        if not seen or scan.current != [*seen.values()][-1]:
            seen[now] = scan.current
    return seen


def test_a_timed_scan_rests_after_its_passes_and_a_press_only_wakes_it():
    scan = Scan(lambda: ["tea", ROW], ONE_SWITCH, 0)
    assert watched(scan, 0, 9000) == {0: "tea", 1600: ROW, 2600: "tea", 4200: ROW, 5200: None}
    assert [scan.press(9000), scan.press(9100)] == [None, "tea"]


def test_a_row_that_was_entered_by_mistake_is_left_after_its_passes():
    scan = Scan(lambda: [ROW, "tea"], replace(ONE_SWITCH, scan_passes=1), 0)
    assert scan.press(0) is None
    assert watched(scan, 0, 3000) == {0: "a", 1600: "b", 2600: ROW}


def test_two_switches_wait_for_ever_and_step_out_of_a_row():
    scan = Scan(lambda: [ROW, [["alone"]]], TWO_SWITCHES, 0)
    scan.press(0)
    assert watched(scan, 0, 60_000) == {0: "a"}
    for _ in range(3):
        scan.step(0)
    assert scan.press(0) == "alone"


def test_an_empty_screen_can_be_scanned():
    scan = Scan(list, ONE_SWITCH, 0)
    assert (watched(scan, 0, 9000), scan.press(9000)) == ({0: None}, None)


def test_some_switch_always_chooses():
    both = replace(TWO_SWITCHES, choose_switch="Space")
    assert (both.steps("Space"), both.chooses("Space"), both.chooses("1")) == (True, False, True)


def test_the_repeat_guard_is_for_one_key_and_counts_from_its_release():
    guard = Guard(repeat_ms=300)
    assert guard.press("a", 0)
    assert not guard.lets_repeat("a")
    guard.release("a", 1000)
    presses = [("a", 1200), ("b", 1200), ("a", 1300)]
    assert [guard.press(*each) for each in presses] == [False, True, True]


@pytest.mark.parametrize("layout", CHOICES["key_layout"])
def test_every_layout_has_every_key_once(layout):
    plain, symbols = ([k for r in layouts.rows(layout, on) for k in r] for on in (False, True))
    assert sorted(plain) == sorted({k for row in layouts.rows("qwerty") for k in row})
    assert {*string.ascii_lowercase, *layouts.REPEATING} <= set(plain)
    assert set(string.digits) <= set(symbols)


def test_likely_letters_continue_what_was_typed():
    odds = {"café": 5, "can't": 2, "can": 2, "ca": 9, "kat": 9, "cab": 3, "car": 6, "cap": 7}
    assert layouts.likely_letters("Ca", odds) == set("fnrp")


def test_the_engine_knows_the_likely_letters(engine):
    assert "y" in layouts.likely_letters("", engine.odds("Thank ", "", 30))


@pytest.mark.parametrize(
    ("before", "word", "sentence"),
    [
        ("I don't ", "don't", ""),
        ("I don'", "", ""),
        ("Yes, ", "", ""),
        ("Hello. Ask Dr. Lee!", "Lee", "Ask Dr. Lee!"),
        ("Ask Dr.", "Dr", ""),
        ("One\nDear Sam\n", "Sam", "Dear Sam"),
        ("", "", ""),
    ],
)
def test_what_has_just_been_finished(before, word, sentence):
    assert (finished_word(before), finished_sentence(before)) == (word, sentence)


def test_presets_are_valid_settings_and_an_unknown_choice_is_not():
    for preset in PRESETS.values():
        assert Settings(**preset)
        assert all(map(is_valid, preset, preset.values()))
    assert not is_valid("method", "telepathy")


def test_the_newest_messages_are_kept_once_each_in_private_until_erased():
    for text in [*map(str, range(KEPT + 3)), "5"]:
        keep_message(text)
    assert recent_messages()[:2] == ["5", str(KEPT + 2)]
    assert len(set(recent_messages())) == KEPT
    assert sys.platform == "win32" or messages_path().stat().st_mode & 0o077 == 0
    erase_traces()
    assert recent_messages() == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [("{", "damaged"), ('{"version": 1, "messages": [1]}', "damaged"), ('{"version": 2}', "newer")],
)
def test_messages_that_cannot_be_read_are_not_overwritten(content, cause):
    messages_path().write_text(content)
    with pytest.raises(AssistantError, match=cause):
        keep_message("Hello")
    assert messages_path().read_text() == content
