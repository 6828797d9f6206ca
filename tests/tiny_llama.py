"""A fixture that writes tiny models in the form in which real ones are published."""

import json

import ml_dtypes
import numpy as np
import pytest
from safetensors.numpy import save_file

WIDTH, INNER, LAYERS, HEADS, MEMORY_HEADS = 128, 192, 2, 4, 2
CONFIG = {
    "model_type": "llama",
    "hidden_size": WIDTH,
    "num_hidden_layers": LAYERS,
    "num_attention_heads": HEADS,
    "num_key_value_heads": MEMORY_HEADS,
    "rope_theta": 10_000,
    "rms_norm_eps": 1e-5,
    "bos_token_id": 0,
}


def tokenizer(words):
    """A token for each byte, and for each of these words after a space."""
    shown = [*range(33, 127), *range(161, 173), *range(174, 256)]
    letters = map(chr, [*shown, *range(256, 512 - len(shown))])
    tokens = ["<|start|>", *letters, *(f"Ġ{word}" for word in words)]
    level = {"type": "ByteLevel", "add_prefix_space": False, "trim_offsets": True}
    flags = dict.fromkeys(["single_word", "lstrip", "rstrip", "normalized"], False)
    vocabulary = {token: number for number, token in enumerate(tokens)}
    return {
        "version": "1.0",
        "added_tokens": [{"id": 0, "content": tokens[0], "special": True, **flags}],
        "pre_tokenizer": level | {"use_regex": True},
        "decoder": level | {"use_regex": True},
        "model": {"type": "BPE", "vocab": vocabulary, "merges": [], "ignore_merges": True},
    }


def random_weights(tokens):
    rng, memory = np.random.default_rng(0), WIDTH // HEADS * MEMORY_HEADS
    matrices = {
        "self_attn.q_proj": (WIDTH, WIDTH),
        "self_attn.k_proj": (memory, WIDTH),
        "self_attn.v_proj": (memory, WIDTH),
        "self_attn.o_proj": (WIDTH, WIDTH),
        "mlp.gate_proj": (INNER, WIDTH),
        "mlp.up_proj": (INNER, WIDTH),
        "mlp.down_proj": (WIDTH, INNER),
    }
    weights = {"embed_tokens": rng.normal(0, 0.1, (tokens, WIDTH))}
    gains = ["norm"]
    for layer in range(LAYERS):
        weights |= {f"layers.{layer}.{n}": rng.normal(0, 0.1, s) for n, s in matrices.items()}
        gains += (f"layers.{layer}.{each}_layernorm" for each in ("input", "post_attention"))
    return weights | {name: rng.uniform(0.5, 1.5, WIDTH) for name in gains}


@pytest.fixture
def publish(tmp_path):
    """Random, or else sure that one of the `favourites` comes next, whatever it has read."""

    def folder(*favourites, **config):
        cutting = tokenizer(favourites or ["the", "cook", "boat"])
        weights = random_weights(len(cutting["model"]["vocab"]))
        if favourites:
            weights = {n: np.ones(WIDTH) if "norm" in n else 0 * w for n, w in weights.items()}
            weights["embed_tokens"][:, 0] = 1
            weights["embed_tokens"][-len(favourites) :, 0] = 2
        (published := tmp_path / "published").mkdir(exist_ok=True)
        (published / "tokenizer.json").write_text(json.dumps(cutting))
        (published / "config.json").write_text(json.dumps(CONFIG | config))
        tensors = {f"model.{n}.weight": w.astype(ml_dtypes.bfloat16) for n, w in weights.items()}
        save_file(tensors, published / "model.safetensors")
        return published

    return folder
