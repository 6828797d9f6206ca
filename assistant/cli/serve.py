"""`serve`: the engine for other programs, one JSON object a line each way."""

import json
import sys
from argparse import Namespace
from contextlib import closing, suppress
from typing import Any, BinaryIO

from assistant import limits
from assistant.cli.given import chosen_model
from assistant.cli.terminal import complain
from assistant.engine import Engine
from assistant.errors import AssistantError, reason
from assistant.personal.profile import profile_path
from assistant.settings import load_settings, read_settings

MOST_WORDS = 1000


def run(options: Namespace) -> None:
    settings = load_settings()
    engine = Engine.load(
        chosen_model(options),
        offer_obscenities=settings.offer_obscenities,
        profile=profile_path(),
        warn=complain,
    )
    with closing(engine), suppress(BrokenPipeError):  # the client may go at any time
        if options.neural:
            engine.start_neural()
        serve(engine, sys.stdin.buffer, sys.stdout.buffer, settings.slots)


def serve(engine: Engine, requests: BinaryIO, replies: BinaryIO, slots: int) -> None:
    while line := requests.readline(limits.REQUEST + 1):
        try:
            reply = _answer(engine, _parse(line, requests), slots)
        except (AssistantError, MemoryError) as error:
            reply = {"error": reason(error)}
        replies.write(json.dumps(reply, ensure_ascii=False).encode() + b"\n")
        replies.flush()


def _parse(line: bytes, requests: BinaryIO) -> dict[str, Any]:
    if len(line) > limits.REQUEST:
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = requests.readline(limits.MEGABYTE)
    limits.check_size(len(line), limits.REQUEST, "the request")
    try:
        request = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise AssistantError(f"the line is not JSON in UTF-8: {error}") from error
    if not isinstance(request, dict):
        raise AssistantError("a request must be a JSON object")
    return request


def _answer(engine: Engine, request: dict[str, Any], slots: int) -> dict[str, Any]:
    match request.get("op"):
        case "suggest":
            count = request.get("count", slots)
            if type(count) is not int or not 0 <= count <= MOST_WORDS:
                raise AssistantError(f'"count" must be a whole number from 0 to {MOST_WORDS}')
            before, after = _text(request, "before"), _text(request, "after", default="")
            return {"words": engine.suggest(before, after, count)}
        case "learn":
            text = _text(request, "text")
            limits.check_size(limits.size_of(text), limits.DOCUMENT, '"text"')
            if read_settings().learning:  # it may have been paused in a window meanwhile
                engine.learn(text)
            return {}
    raise AssistantError('"op" must be "suggest" or "learn"')


def _text(request: dict[str, Any], field: str, default: str | None = None) -> str:
    text = request.get(field, default)
    if not isinstance(text, str):
        raise AssistantError(f'"{field}" must be a string')
    return text
