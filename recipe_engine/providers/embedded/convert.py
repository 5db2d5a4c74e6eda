"""Convert a SmolLM checkpoint from safetensors to GGUF, without PyTorch."""

import json
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

from recipe_engine.providers.embedded.quantize import as_q5_k

CHECKPOINT_FILES = ["config.json", "tokenizer*.json", "chat_template.jinja", "model*.safetensors"]
# By architecture: llama.cpp's name for the way in which text is split before it is tokenized.
_PRE_TOKENIZERS = {"llama": "smollm", "smollm3": "smaug-bpe"}

Track = Callable[[list[str]], Iterable[str]]


def convert(checkpoint: Path, target: Path, quantization: str, track: Track) -> None:
    config = _read_json(checkpoint / "config.json")
    writer = gguf.GGUFWriter(target, config["model_type"], use_temp_file=True)
    _add_architecture(writer, config)
    _add_tokenizer(writer, checkpoint, config)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, weights in _tensors(checkpoint, track):
        if name.endswith("q_proj.weight"):
            weights = _interleave_rotary_halves(weights, config["num_attention_heads"])
        elif name.endswith("k_proj.weight"):
            weights = _interleave_rotary_halves(weights, config["num_key_value_heads"])
        # The embeddings are also the output layer, where lost precision shows most.
        matrix_kind = "Q8_0" if "embed" in name and quantization == "Q4_0" else quantization
        kind = gguf.GGMLQuantizationType["F32" if weights.ndim == 1 else matrix_kind]
        gguf_name = names.get_name(name, try_suffixes=(".weight",))
        writer.add_tensor(str(gguf_name), _quantized(weights, kind), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _quantized(weights: NDArray[np.float32], kind: gguf.GGMLQuantizationType) -> NDArray[Any]:
    if kind != gguf.GGMLQuantizationType.Q5_K:
        return gguf.quantize(weights, kind)
    # A few rows at a time stay in the processor's cache.
    return np.concatenate([as_q5_k(weights[row : row + 64]) for row in range(0, len(weights), 64)])


def _read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())


def _add_architecture(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_vocab_size(config["vocab_size"])


def _add_tokenizer(writer: gguf.GGUFWriter, checkpoint: Path, config: dict[str, Any]) -> None:
    tokenizer = _read_json(checkpoint / "tokenizer.json")
    added = tokenizer["added_tokens"]
    vocabulary = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in added}
    tokens = sorted(vocabulary, key=vocabulary.get)
    kinds = {
        token["content"]: gguf.TokenType["CONTROL" if token["special"] else "USER_DEFINED"]
        for token in added
    }
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(_PRE_TOKENIZERS[config["model_type"]])
    writer.add_token_list(tokens)
    writer.add_token_types([kinds.get(token, gguf.TokenType.NORMAL) for token in tokens])
    writer.add_add_bos_token(False)
    gguf.SpecialVocab(checkpoint, load_merges=True).add_to_gguf(writer, quiet=True)


def _tensors(checkpoint: Path, track: Track) -> Iterator[tuple[str, NDArray[np.float32]]]:
    tensors = {}
    for path in sorted(checkpoint.glob("model*.safetensors")):
        tensors.update(gguf.utility.SafetensorsLocal(path).tensors)
    for name in track(list(tensors)):
        tensor = tensors[name]
        # NumPy has no bfloat16, which is the upper half of a float32.
        halves = tensor.mmap_bytes().view(np.uint16).astype(np.uint32)
        yield name, (halves << 16).view(np.float32).reshape(tensor.shape)


def _interleave_rotary_halves(weights: NDArray[np.float32], heads: int) -> NDArray[np.float32]:
    # GGUF pairs neighbouring rows of a head, where the checkpoint pairs its two halves.
    return weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
