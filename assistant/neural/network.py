"""Running the graph over a key-value cache that is updated in place."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from assistant.language.arrays import Flags, Floats
from assistant.neural.installation import GRAPH, Shape

_HIDDEN = np.float32(-1e30)


class Network:
    """A slot of the cache holds one token, as it was read at some position."""

    def __init__(self, folder: Path, shape: Shape, slots: int) -> None:
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # more gain little on so small a model, and spin when idle
        options.log_severity_level = 4  # its errors are raised, and need no printing too
        self._session = onnxruntime.InferenceSession(
            folder / GRAPH, options, providers=["CPUExecutionProvider"]
        )
        self.shape, self.slots = shape, slots
        half = shape.head_size // 2
        angles = np.outer(np.arange(slots), shape.rope_theta ** -(np.arange(half) / half))
        self._cos, self._sin = np.cos(angles, dtype="f4"), np.sin(angles, dtype="f4")
        self._cache = np.zeros((2, shape.layers, 1, shape.memory_heads, slots, 2 * half), "f4")
        self._binding = self._session.io_binding()
        self._binding.bind_cpu_input("cos", self._cos)
        self._binding.bind_cpu_input("sin", self._sin)
        self._binding.bind_output("probabilities")
        for kind, layers in zip(("keys", "values"), self._cache, strict=True):
            for layer, memory in enumerate(layers):
                shared = onnxruntime.OrtValue.ortvalue_from_numpy(memory)
                self._binding.bind_ortvalue_input(f"{kind}.{layer}", shared)
                self._binding.bind_ortvalue_output(f"new_{kind}.{layer}", shared)

    def read(self, tokens: Sequence[int], sees: Flags, wanted: Sequence[int]) -> Floats:
        """The next token's probabilities after each `wanted` one.

        `sees` has a row for each token and a column for each slot in use; the tokens take the last
        of those slots. A token's position is the number of others that it sees.
        """
        inputs = {
            "tokens": np.array(tokens, np.int64),
            "positions": sees.sum(axis=1, dtype=np.int64)[None] - 1,
            "mask": np.where(sees, np.float32(0), _HIDDEN)[None, None],
            "last_slot": np.array([sees.shape[1] - 1], np.int32),
            "slots": np.array([sees.shape[1]], np.int32),
            "wanted": np.array(wanted, np.int64),
        }
        for name, value in inputs.items():
            self._binding.bind_cpu_input(name, value)
        self._binding.bind_output("probabilities")  # afresh, since its size varies
        self._session.run_with_iobinding(self._binding)
        return self._binding.get_outputs()[0].numpy()[0].copy()

    def copy(self, slots: Sequence[int], to: int) -> None:
        self._cache[..., to : to + len(slots), :] = self._cache[..., slots, :]

    def slide(self, start: int, end: int, by: int) -> None:
        """Moves these slots to earlier slots and positions, without reading their tokens again."""
        cos, sin = self._cos[by], self._sin[by]
        for keys, values in zip(*self._cache, strict=True):
            # A position is a rotation of the keys, so they are turned back.
            x, y = np.split(keys[..., start:end, :], 2, axis=-1)
            turned = np.concatenate([x * cos + y * sin, y * cos - x * sin], axis=-1)
            keys[..., start - by : end - by, :] = turned
            values[..., start - by : end - by, :] = values[..., start:end, :]
