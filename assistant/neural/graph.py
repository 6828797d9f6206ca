"""From published weights to an ONNX graph with 8-bit matrices, built once.

The graph reads a few tokens at a time, each at a given position and seeing only the slots of the
key-value cache that a mask allows. So one pass can try several different words at once.
"""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from assistant.language.arrays import Floats
from assistant.neural.checkpoint import Checkpoint
from assistant.neural.installation import GRAPH, WEIGHTS, Shape
from assistant.progress import SILENT, Progress

BLOCK = 64  # weights that share a scale
_ZERO = 128
_INTEGER_ARITHMETIC = 4  # MatMulNBits's accuracy level at which activations have 8 bits too
_RUNTIME = "com.microsoft"  # the domain of onnxruntime's own operators


def quantised(matrix: Floats) -> tuple[NDArray[np.uint8], Floats]:
    """Each row's blocks, and their scales."""
    blocks = matrix.reshape(len(matrix), -1, BLOCK)
    scales = np.maximum(np.abs(blocks).max(axis=2, keepdims=True), 1e-12) / (_ZERO - 1)
    return (np.rint(blocks / scales) + _ZERO).astype(np.uint8), scales


def write_graph(checkpoint: Checkpoint, folder: Path, progress: Progress = SILENT) -> None:
    shape = checkpoint.shape()
    graph = _Graph(checkpoint, shape)
    state = graph.embedded("tokens")
    for layer in progress.over("Preparing the neural model", range(shape.layers), shape.layers):
        state = graph.add("Add", state, graph.attention(state, layer))
        state = graph.add("Add", state, graph.feed_forward(state, layer))
    wanted = graph.normalised(graph.add("Gather", state, "wanted", axis=1), "norm")
    graph.nodes.append(
        helper.make_node("Softmax", [graph.product(wanted, "embed_tokens")], ["probabilities"])
    )
    onnx.save(graph.model(), folder / GRAPH, save_as_external_data=True, location=WEIGHTS)


class _Graph:
    """Each method adds nodes, and returns the name of their result."""

    def __init__(self, checkpoint: Checkpoint, shape: Shape) -> None:
        self.checkpoint, self.shape = checkpoint, shape
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def add(self, operator: str, *inputs: str, **attributes: Any) -> str:
        result = f"{operator}.{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [result], **attributes))
        return result

    def constant(self, value: NDArray[Any]) -> str:
        self.constants.append(numpy_helper.from_array(value, f"constant.{len(self.constants)}"))
        return str(self.constants[-1].name)

    def embedded(self, tokens: str) -> str:
        blocks, scales = quantised(self.checkpoint.weights("embed_tokens"))
        rows = self.add("Gather", self.constant(blocks), tokens)
        rows = self.add("Cast", rows, to=TensorProto.FLOAT)
        rows = self.add("Sub", rows, self.constant(np.array(_ZERO, np.float32)))
        rows = self.add("Mul", rows, self.add("Gather", self.constant(scales), tokens))
        return self.add("Reshape", rows, self.constant(np.array([1, -1, blocks[0].size], np.int64)))

    def product(self, state: str, *matrices: str) -> str:
        blocks, scales = quantised(self.checkpoint.weights(*matrices))
        return self.add(
            "MatMulNBits",
            state,
            self.constant(blocks),
            self.constant(scales[..., 0]),
            domain=_RUNTIME,
            N=len(blocks),
            K=blocks[0].size,
            bits=8,
            block_size=BLOCK,
            accuracy_level=_INTEGER_ARITHMETIC,
        )

    def normalised(self, state: str, name: str) -> str:
        gain = self.constant(self.checkpoint.weights(name))
        return self.add("SimplifiedLayerNormalization", state, gain, epsilon=self.shape.epsilon)

    def attention(self, state: str, layer: int) -> str:
        state = self.normalised(state, f"layers.{layer}.input_layernorm")
        packed = self.product(state, *(f"layers.{layer}.self_attn.{x}_proj" for x in "qkv"))
        cache = [f"keys.{layer}", f"values.{layer}"]
        self.nodes.append(
            helper.make_node(
                "GroupQueryAttention",
                [packed, "", "", *cache, "last_slot", "slots", "cos", "sin", "positions", "mask"],
                [f"attended.{layer}", *(f"new_{name}" for name in cache)],
                domain=_RUNTIME,
                num_heads=self.shape.heads,
                kv_num_heads=self.shape.memory_heads,
                do_rotary=1,
            )
        )
        return self.product(f"attended.{layer}", f"layers.{layer}.self_attn.o_proj")

    def feed_forward(self, state: str, layer: int) -> str:
        state = self.normalised(state, f"layers.{layer}.post_attention_layernorm")
        gate, up = (self.product(state, f"layers.{layer}.mlp.{x}_proj") for x in ("gate", "up"))
        silu = self.add("QuickGelu", gate, domain=_RUNTIME, alpha=1.0)  # x·sigmoid(αx)
        return self.product(self.add("Mul", silu, up), f"layers.{layer}.mlp.down_proj")

    def model(self) -> onnx.ModelProto:
        caches = [f"{x}.{layer}" for layer in range(self.shape.layers) for x in ("keys", "values")]
        inputs = {
            TensorProto.INT64: ["tokens", "positions", "wanted"],
            TensorProto.INT32: ["last_slot", "slots"],
            TensorProto.FLOAT: ["mask", "cos", "sin", *caches],
        }
        outputs = ["probabilities", *(f"new_{name}" for name in caches)]
        declare = helper.make_tensor_value_info
        graph = helper.make_graph(
            self.nodes,
            "language model",
            [declare(name, kind, None) for kind, names in inputs.items() for name in names],
            [declare(name, TensorProto.FLOAT, None) for name in outputs],
            self.constants,
        )
        operators = [helper.make_opsetid("", 21), helper.make_opsetid(_RUNTIME, 1)]
        return helper.make_model(graph, opset_imports=operators, ir_version=10)
