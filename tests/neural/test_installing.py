import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import huggingface_hub
import pytest

from assistant.__main__ import main
from assistant.engine import Engine
from assistant.errors import AssistantError
from assistant.jobs import neural
from assistant.neural.installation import FILES, checksum, is_installed, verified_shape
from assistant.progress import Progress

REAL_WEIGHTS = os.environ.get("TYPING_ASSISTANT_TEST_NEURAL")


@pytest.fixture
def hub(publish, monkeypatch):
    """Serves the tiny model in place of the real one."""
    source = publish()

    def fetch(_repository, name, *, local_dir, tqdm_class, **_):
        local_dir.mkdir(exist_ok=True)
        with tqdm_class(total=10**8) as meter:
            meter.update(10**8)
        shutil.copy(source / name, local_dir)

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", fetch)
    monkeypatch.setattr(neural, "CHECKSUMS", {p.name: checksum(p) for p in source.iterdir()})
    return source


def test_a_download_shows_progress_and_leaves_only_the_prepared_model(hub, home):
    steps = []
    neural.install(progress=Progress(lambda *step: steps.append(step)))
    assert any(stage.startswith("Downloading") and 0 < done < 0.9 for stage, done in steps)
    assert steps[-1][1] == 1
    assert is_installed()
    assert [path.name for path in home.iterdir() if path.is_dir()] == ["neural"]


def test_a_download_that_was_altered_is_not_kept(hub):
    (hub / "config.json").write_text("{}")
    with pytest.raises(AssistantError, match="wrong checksum"):
        neural.install()
    assert not is_installed()


@pytest.mark.parametrize("name", list(neural.CHECKSUMS))
@pytest.mark.parametrize("spoil", [Path.unlink, lambda path: path.write_text("{}")])
def test_a_bad_folder_leaves_the_installed_model_as_it_was(prepared, publish, name, spoil):
    spoil((source := publish()) / name)
    with pytest.raises(AssistantError, match="published"):
        neural.install(source)
    assert verified_shape(prepared).layers == 2


def test_another_architecture_is_refused_by_name(publish):
    with pytest.raises(AssistantError, match="model_type is gpt2"):
        neural.install(publish(model_type="gpt2"))


@pytest.mark.parametrize("name", [*FILES, "manifest.json"])
def test_damage_is_found_before_it_can_mislead(prepared, storyteller, name):
    content = bytearray((prepared / name).read_bytes())
    content[len(content) // 2] ^= 1
    (prepared / name).write_bytes(content)
    with pytest.raises(AssistantError, match="Download it again"):
        Engine(storyteller).start_neural()


def test_the_commands_say_what_is_missing(capsys, monkeypatch):
    assert main(["serve", "--neural"]) == 1
    assert "download neural" in capsys.readouterr().err
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    for command in ("serve --neural", "download neural"):
        assert main(command.split()) == 1
        assert "typing-assistant[neural]" in capsys.readouterr().err


def test_a_result_says_that_a_pretrained_model_had_a_part(publish, capsys):
    assert main(["download", "neural", "--from", str(publish())]) == 0
    for command in ("typing --max-words 20", "gaps --epochs 2"):
        capsys.readouterr()
        assert main(["evaluate", *command.split(), "--neural", "--json"]) == 0
        result = json.loads(capsys.readouterr().out)
        assert "may have read the test text" in result["corpus"]
    assert result["components"][-1]["name"] == "neural model"


def test_the_runtime_is_not_imported_until_it_is_wanted():
    check = "import sys, assistant.jobs.evaluating, assistant.jobs.neural; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", check], text=True).split()
    assert not {"onnx", "onnxruntime", "tokenizers", "huggingface_hub"} & set(loaded)


@pytest.mark.skipif(not REAL_WEIGHTS, reason="docs/neural.md says how to run it")
def test_the_real_weights_know_what_the_hybrid_does_not(engine, home):
    shutil.copytree(REAL_WEIGHTS, home / "neural")
    page = "Canberra is the capital of Australia, and Nairobi is the capital of "
    assert "Kenya" not in engine.suggest(page)
    advised = Engine(engine.model)
    advised.start_neural()
    assert advised.suggest(page)[0] == "Kenya"
    assert any(
        each.startswith("States of")
        for each in advised.suggest("I pledge allegiance to the flag of the United S")
        + advised.suggest("I pledge allegiance to the flag of the United St")
    )
    advised.close()
