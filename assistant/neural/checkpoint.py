"""A Llama-style model as it is published: config.json and model.safetensors."""

from dataclasses import dataclass
from pathlib import Path

import ml_dtypes  # noqa: F401 - teaches numpy the bfloat16 in which weights are published
import numpy as np
from safetensors import safe_open

from assistant.language.arrays import Floats
from assistant.neural.installation import Shape
from assistant.stored import parse_json

_PLAIN_LLAMA = {
    "model_type": "llama",
    "hidden_act": "silu",
    "attention_bias": False,
    "mlp_bias": False,
    "rope_interleaved": False,
    "rope_scaling": None,
    "tie_word_embeddings": True,
}


@dataclass(frozen=True)
class Checkpoint:
    folder: Path

    def shape(self) -> Shape:
        config = parse_json((self.folder / "config.json").read_bytes())
        if not isinstance(config, dict) or "num_key_value_heads" not in config:
            raise ValueError("its config.json is not that of a Llama-style model")
        for name, supported in _PLAIN_LLAMA.items():
            if config.get(name, supported) != supported:
                raise ValueError(f"its {name} is {config[name]}, and only {supported} is supported")
        return Shape(
            layers=config["num_hidden_layers"],
            heads=config["num_attention_heads"],
            memory_heads=config["num_key_value_heads"],
            head_size=config["hidden_size"] // config["num_attention_heads"],
            rope_theta=config["rope_theta"],
            epsilon=config["rms_norm_eps"],
            start_token=config["bos_token_id"],
        )

    def weights(self, *names: str) -> Floats:
        """These tensors, one below the other."""
        with safe_open(self.folder / "model.safetensors", "numpy") as file:
            tensors = [file.get_tensor(f"model.{name}.weight") for name in names]
        return np.concatenate(tensors).astype(np.float32)
