"""Converts a DeBERTa-v3 classifier from safetensors to ONNX, with 8-bit weights and no PyTorch.

The graph reads one pair of texts, and gives the logits of `LABELS`.
"""

import json
from pathlib import Path
from typing import Any

import gguf
import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

LABELS = ("entailment", "neutral", "contradiction")
# Raise it when the graph changes, so that files converted before are not used.
VERSION = 1

# A few of DeBERTa's values are so large that 8 bits would round all others to zero. This
# rotation (a Hadamard matrix) spreads each over its neighbours, and the weights undo it.
_BLOCK = 32
_ROTATION = np.float32(_BLOCK**-0.5) * np.array(
    [[(-1) ** (row & column).bit_count() for column in range(_BLOCK)] for row in range(_BLOCK)],
    np.float32,
)
# With 127, sums would overflow on processors that lack VNNI.
_LARGEST_WEIGHT = 63

_Floats = NDArray[np.float32]


def convert(checkpoint: Path, target: Path) -> None:
    config = json.loads((checkpoint / "config.json").read_bytes())
    with gguf.utility.SafetensorsLocal(checkpoint / "model.safetensors") as tensors:
        weights = {
            name.removeprefix("deberta."): tensor.mmap_bytes()
            .view(np.float16)
            .reshape(tensor.shape)
            for name, tensor in tensors.items()
            if tensor.dtype == "F16"
        }
        onnx.save(_Graph(config, weights).model(), target, format="protobuf")


class _Graph:
    def __init__(self, config: dict[str, Any], weights: dict[str, NDArray[np.float16]]) -> None:
        self._config, self._weights = config, weights
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        self._width, self._heads = config["hidden_size"], config["num_attention_heads"]
        table = self._weight("encoder.rel_embeddings.weight")
        table -= table.mean(1, keepdims=True)
        table /= np.sqrt(table.var(1, keepdims=True) + config["layer_norm_eps"])
        scale, shift = self._weight_and_bias("encoder.LayerNorm")
        self._distances = table * scale + shift

    def model(self) -> onnx.ModelProto:
        words = self._op("Gather", self._weights["embeddings.word_embeddings.weight"], "tokens")
        x = self._norm(self._op("Cast", words, to=TensorProto.FLOAT), "embeddings.LayerNorm")
        layers = self._config["num_hidden_layers"]
        for number in range(layers):
            x = self._layer(x, f"encoder.layer.{number}", is_last=number == layers - 1)
        x = self._op("Gelu", self._op("Gemm", x, *self._weight_and_bias("pooler.dense"), transB=1))
        x = self._op("Gemm", x, *self._weight_and_bias("classifier"), transB=1)
        x = self._op("Gather", x, [self._config["label2id"][label] for label in LABELS], axis=1)
        shapes: dict[str, list[int | str]] = {"tokens": ["n"], "first": [1], "end": [1]}
        shapes["distances"] = [self._heads, "n", "n"]
        inputs = [helper.make_tensor_value_info(n, TensorProto.INT64, s) for n, s in shapes.items()]
        output = helper.make_tensor_value_info(x, TensorProto.FLOAT, [1, len(LABELS)])
        transposed = helper.make_node("Transpose", ["distances"], ["reversed"], perm=[0, 2, 1])
        nodes = [transposed, *self._nodes]
        graph = helper.make_graph(nodes, "entailment", inputs, [output], self._constants)
        operators = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        return helper.make_model(graph, opset_imports=operators, ir_version=10)

    def _layer(self, x: str, name: str, is_last: bool) -> str:
        read = self._attention(x, f"{name}.attention.self")
        if is_last:  # The classifier reads the first token alone.
            read, x = self._op("Gather", read, [0]), self._op("Gather", x, [0])
        [read] = self._linear(read, f"{name}.attention.output.dense")
        x = self._norm(self._op("Add", read, x), f"{name}.attention.output.LayerNorm")
        [wide] = self._linear(x, f"{name}.intermediate.dense")
        [change] = self._linear(self._op("Gelu", wide), f"{name}.output.dense")
        return self._norm(self._op("Add", change, x), f"{name}.output.LayerNorm")

    def _attention(self, x: str, name: str) -> str:
        """Score each pair of tokens by their contents, and by each one's content and distance."""
        op, size = self._op, self._width // self._heads
        query, key, value = (
            op("Transpose", op("Reshape", each, [-1, self._heads, size]), perm=[1, 0, 2])
            for each in self._linear(x, *(f"{name}.{n}_proj" for n in ("query", "key", "value")))
        )

        def by_distance(content: str, projection: str, distances: str) -> str:
            weight, bias = self._weight_and_bias(f"{name}.{projection}_proj")
            table = (self._distances @ weight.T + bias).reshape(-1, self._heads, size)
            used = op("Slice", table.transpose(1, 2, 0), "first", "end", [2])
            return op("GatherElements", op("MatMul", content, used), distances, axis=2)

        scores = op("MatMul", query, op("Transpose", key, perm=[0, 2, 1]))
        scores = op("Add", scores, by_distance(query, "key", "distances"))
        from_keys = op("Transpose", by_distance(key, "query", "reversed"), perm=[0, 2, 1])
        scores = op("Mul", op("Add", scores, from_keys), np.float32((3 * size) ** -0.5))
        read = op("Transpose", op("MatMul", op("Softmax", scores), value), perm=[1, 0, 2])
        return op("Reshape", read, [-1, self._width])

    def _linear(self, x: str, *names: str) -> list[str]:
        """Apply each named layer to `x` in 8 bits, with a scale for each token and each output."""
        op, outputs = self._op, []
        width = self._weights[f"{names[0]}.weight"].shape[1]
        x = op("Reshape", op("MatMul", op("Reshape", x, [-1, _BLOCK]), _ROTATION), [-1, width])
        largest = op("ReduceMax", op("Abs", x), [1])
        x = op("Div", x, largest)
        for name in names:
            weight, bias = self._weight_and_bias(name)
            weight = (weight.reshape(-1, _BLOCK) @ _ROTATION).reshape(weight.shape)
            steps = np.abs(weight).max(1) / _LARGEST_WEIGHT
            whole = np.round(weight.T / steps).astype(np.int8)
            product = op("DynamicQuantizeMatMul", x, whole, steps, domain="com.microsoft")
            outputs.append(op("Add", op("Mul", product, largest), bias))
        return outputs

    def _norm(self, x: str, name: str) -> str:
        epsilon = self._config["layer_norm_eps"]
        return self._op("LayerNormalization", x, *self._weight_and_bias(name), epsilon=epsilon)

    def _op(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        """Add a node, and give the name of its output. An input that is no name is a constant."""
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output = f"node_{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def _constant(self, value: Any) -> str:
        name = f"constant_{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.asarray(value), name))
        return name

    def _weight(self, name: str) -> _Floats:
        return self._weights[name].astype(np.float32)

    def _weight_and_bias(self, name: str) -> tuple[_Floats, _Floats]:
        return self._weight(f"{name}.weight"), self._weight(f"{name}.bias")
