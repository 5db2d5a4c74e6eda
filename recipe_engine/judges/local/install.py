"""Says whether the local judge can run, without importing its runtime."""

from importlib.util import find_spec

_EXTRA_MODULES = ("onnx", "onnxruntime", "tokenizers", "gguf", "huggingface_hub")


def is_installed() -> bool:
    return all(map(find_spec, _EXTRA_MODULES))
