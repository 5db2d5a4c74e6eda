"""Converts Whisper from safetensors to CTranslate2's format, with 8-bit weights and no PyTorch."""

import json
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray
from tokenizers import Tokenizer

FILES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")
# Raise it when the result changes, so that models converted before are not used.
VERSION = 1

_Weights = dict[str, NDArray[np.float32]]


def convert(checkpoint: Path, target: Path) -> None:
    """Write the folder `target` from a folder that holds `FILES`."""
    config = json.loads((checkpoint / "config.json").read_bytes())
    generation = json.loads((checkpoint / "generation_config.json").read_bytes())
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation["lang_to_id"].values())
    tokenizer = Tokenizer.from_file(str(checkpoint / "tokenizer.json"))
    spec.register_vocabulary([tokenizer.id_to_token(n) for n in range(config["vocab_size"])])
    with gguf.utility.SafetensorsLocal(checkpoint / "model.safetensors") as tensors:
        weights = {
            name.removeprefix("model."): np.asarray(tensor.mmap_bytes())
            .view(np.float32)
            .reshape(tensor.shape)
            for name, tensor in tensors.items()
        }
        _fill_model(spec, weights)
        spec.validate()
        spec.optimize(quantization="int8")
        target.mkdir(exist_ok=True)
        spec.save(str(target))
    tokenizer.save(str(target / "tokenizer.json"))


def _fill_model(spec: Any, weights: _Weights) -> None:
    def fill(part: Any, *names: str) -> None:
        """Fill a layer, from several if the runtime applies them as one. Keys have no bias."""
        each = [weights[f"{name}.weight"] for name in names]
        zeros = np.zeros(len(each[0]), np.float32)
        part.weight = np.concatenate(each) if len(each) > 1 else each[0]
        part.bias = np.concatenate([weights.get(f"{name}.bias", zeros) for name in names])

    def fill_norm(part: Any, name: str) -> None:
        part.gamma, part.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    def fill_attention(part: Any, name: str, *groups: str) -> None:
        fill_norm(part.layer_norm, f"{name}_layer_norm")
        for linear, group in zip(part.linear, (*groups, "out"), strict=True):
            fill(linear, *(f"{name}.{each}_proj" for each in group.split()))

    fill(spec.encoder.conv1, "encoder.conv1")
    fill(spec.encoder.conv2, "encoder.conv2")
    spec.decoder.embeddings.weight = weights["decoder.embed_tokens.weight"]
    spec.decoder.projection.weight = weights["decoder.embed_tokens.weight"]
    for side, half in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        half.position_encodings.encodings = weights[f"{side}.embed_positions.weight"]
        fill_norm(half.layer_norm, f"{side}.layer_norm")
        for number, layer in enumerate(half.layer):
            name = f"{side}.layers.{number}"
            fill_attention(layer.self_attention, f"{name}.self_attn", "q k v")
            if side == "decoder":
                fill_attention(layer.attention, f"{name}.encoder_attn", "q", "k v")
            fill_norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
            fill(layer.ffn.linear_0, f"{name}.fc1")
            fill(layer.ffn.linear_1, f"{name}.fc2")
