"""How this person operates the window, hears it and sees it."""

from dataclasses import dataclass

SMALLEST_TARGET = 44  # pixels, by WCAG 2.5.5

LIMITS = {
    "target_size": (SMALLEST_TARGET, 132),
    "dwell_ms": (300, 5000),
    "dwell_stray_ms": (0, 1000),
    "scan_step_ms": (300, 10_000),
    "scan_first_pause_ms": (0, 5000),
    "scan_passes": (1, 9),
    "debounce_ms": (0, 2000),
    "repeat_guard_ms": (0, 3000),
    "hold_ms": (0, 2000),
    "speech_rate": (-10, 10),
    "spacing": (0, 5),
}
CHOICES = {
    "method": ("direct", "dwell", "one_switch", "two_switches"),
    "key_layout": ("qwerty", "alphabetical", "frequency"),
    "echo": ("nothing", "words", "sentences", "both"),
    "announce": ("nothing", "best", "all"),
    "theme": ("system", "light", "dark", "contrast"),
    "bar_place": ("below", "above", "beside"),
}


@dataclass(frozen=True)
class AccessOptions:
    welcomed: bool = False
    method: str = "direct"
    screen_keyboard: bool = False
    key_layout: str = "qwerty"
    likely_letters: bool = True
    target_size: int = 52  # pixels
    dwell_ms: int = 1000
    dwell_stray_ms: int = 200  # the pointer may leave a target for this long
    scan_step_ms: int = 1000
    scan_first_pause_ms: int = 600  # on top of the first item's step
    scan_passes: int = 2
    scan_words_as_row: bool = False
    choose_switch: str = ""  # a key or a mouse button; empty for any
    step_switch: str = "Space"
    debounce_ms: int = 100
    repeat_guard_ms: int = 0
    hold_ms: int = 0
    speak_items: bool = False
    echo: str = "nothing"
    voice: str = ""  # empty for the system's
    speech_rate: int = 0
    announce: str = "best"
    theme: str = "system"
    font: str = ""  # a family; empty for the system's
    spacing: int = 0  # between letters and between words
    bar_place: str = "below"
    compact: bool = False

    @property
    def is_scanning(self) -> bool:
        return self.method in ("one_switch", "two_switches")

    @property
    def shows_keyboard(self) -> bool:
        """Dwell and switches have no other way to write, so they cannot turn it off."""
        return self.screen_keyboard or self.method != "direct"

    def steps(self, switch: str) -> bool:
        return self.method == "two_switches" and switch == self.step_switch

    def chooses(self, switch: str) -> bool:
        """If both jobs have been given to one switch, any other chooses."""
        is_any = not self.choose_switch or self.steps(self.choose_switch)
        is_named = is_any or switch == self.choose_switch
        return self.is_scanning and is_named and not self.steps(switch)


# What each answer to "How do you type?" sets.
_DIRECT = {"method": "direct", "screen_keyboard": False, "repeat_guard_ms": 0, "hold_ms": 0}
PRESETS: dict[str, dict[str, object]] = {
    "keyboard": _DIRECT,
    "tremor": _DIRECT | {"repeat_guard_ms": 400, "hold_ms": 100},
    "pointer": _DIRECT | {"screen_keyboard": True},
    "dwell": _DIRECT | {"method": "dwell"},
    "one_switch": _DIRECT | {"method": "one_switch", "key_layout": "frequency"},
    "two_switches": _DIRECT | {"method": "two_switches", "key_layout": "frequency"},
    "screen_reader": _DIRECT | {"announce": "all"},
    "low_vision": _DIRECT | {"theme": "contrast", "text_size": 28},
}
