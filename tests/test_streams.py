import sys

from tqdm import tqdm

from assistant.streams import supply_streams


def test_a_windowed_program_can_draw_progress_and_read_requests(monkeypatch):
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    supply_streams()
    with sys.stdin, sys.stdout, sys.stderr:
        assert list(tqdm(range(2))) == [0, 1]
        assert sys.stdin.buffer.read() == b""
