import io
import json
import os
import subprocess
import sys

import pytest

from assistant import limits
from assistant.cli import serve

ASK = b'{"op": "suggest", "before": "Thank y", "count": 1}\n'


def replies(engine, data):
    output = io.BytesIO()
    serve.serve(engine, io.BytesIO(data), output, slots=5)
    return [json.loads(line) for line in output.getvalue().splitlines()]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"hello", "not JSON"),
        (b"", "not JSON"),
        (b'{"op": "\xff"}', "UTF-8"),
        (b"[1]", "object"),
        (b'{"op": "dance"}', '"op"'),
        (b'{"op": "suggest"}', '"before"'),
        (b'{"op": "suggest", "before": "", "after": 3}', '"after"'),
        (b'{"op": "suggest", "before": "", "count": -1}', '"count"'),
        (b'{"op": "learn"}', '"text"'),
        (b"[" * 500, "limit"),
    ],
    ids=range(10),
)
def test_a_bad_line_gets_an_error_and_the_next_is_served(engine, line, cause, monkeypatch):
    monkeypatch.setattr(limits, "REQUEST", 100)
    refusal, answer = replies(engine, line + b"\n" + ASK)
    assert cause in refusal["error"]
    assert answer == {"words": ["you"]}


def test_it_speaks_utf8_whatever_the_locale():
    requests = '{"op": "suggest", "before": "a café", "count": 1}\n{"op": "learn", "text": "Hi."}\n'
    done = subprocess.run(
        [sys.executable, "-m", "assistant", "serve"],
        input=requests.encode(),
        capture_output=True,
        env=os.environ | {"LC_ALL": "C", "PYTHONIOENCODING": "ascii"},
        check=True,
    )
    assert done.stdout.decode().splitlines() == ['{"words": ["café"]}', "{}"]
