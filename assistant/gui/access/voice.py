"""Speech, by the system's own voices."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QObject, Signal

from assistant.access.options import LIMITS, AccessOptions

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech


def open_system_speech() -> "QTextToSpeech | None":
    try:
        from PySide6.QtTextToSpeech import QTextToSpeech
    except ImportError:  # on Linux it links to sound and video libraries that may be missing
        return None
    speech = QTextToSpeech()
    if speech.locale() == QLocale.c():  # for which it would list every language's voices
        speech.setLocale(QLocale(QLocale.Language.English))
    is_silent = speech.engine() == "mock" or speech.state() == speech.State.Error
    return None if is_silent or not speech.availableVoices() else speech


class Voice(QObject):
    problem = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.open_speech = open_system_speech
        self._speech: QTextToSpeech | None = None
        self._options = AccessOptions()
        self._has_failed = False

    def configure(self, options: AccessOptions) -> None:
        earlier, self._options = self._options, options
        if (earlier.voice, earlier.speech_rate) != (options.voice, options.speech_rate):
            self._tune()

    def names(self) -> list[str]:
        speech = self.speech()
        return sorted({voice.name() for voice in speech.availableVoices()}) if speech else []

    def say(self, text: str) -> None:
        """Cuts short whatever is being said."""
        if text and (speech := self.speech()):
            speech.stop()
            speech.enqueue(text)

    def say_next(self, text: str) -> None:
        if text and (speech := self.speech()):
            speech.enqueue(text)

    def say_or_stop(self, text: str) -> None:
        """The writer asked for this, so a voice is looked for again if there was none."""
        self._has_failed = False
        if (speech := self.speech()) and speech.state().name == "Speaking":
            speech.stop()
        else:
            self.say(text)

    def advice(self) -> str:
        return self.tr(
            "No voice is installed. On Linux, install speech-dispatcher and espeak-ng, with"
            " libpulse0 and libva-drm2. On Windows, add one in Settings, Speech; on a"
            " Mac, in Accessibility, Spoken Content."
        )

    def speech(self) -> "QTextToSpeech | None":
        """Started when first needed. If there is no voice, that is said once."""
        if not (self._speech or self._has_failed):
            if speech := self.open_speech():
                self._speech, self._usual = speech, speech.voice()
                self._tune()
            else:
                self._has_failed = True
                self.problem.emit(self.advice())
        return self._speech

    def _tune(self) -> None:
        if speech := self._speech:
            named = (v for v in speech.availableVoices() if v.name() == self._options.voice)
            if (voice := next(named, self._usual)) != speech.voice():
                speech.setVoice(voice)
            speech.setRate(self._options.speech_rate / LIMITS["speech_rate"][1])
