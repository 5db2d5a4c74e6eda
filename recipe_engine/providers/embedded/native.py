"""Builds llama.cpp's arithmetic for this very processor, and puts it in place of the packaged one.

xllamacpp's Linux packages use no AVX-512 or AMX, so that they run anywhere. To build all of it
needs Rust and a download from GitHub, but this one library needs only CMake and a C++ compiler.
"""

import ctypes
import hashlib
import re
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

_LIBRARY = "libggml-cpu.so"


def load_if_built() -> None:
    """Call this before xllamacpp is imported, which then finds these functions before its own."""
    if sys.platform == "linux" and (library := _folder() / _LIBRARY).exists():
        ctypes.CDLL(str(library), ctypes.RTLD_GLOBAL)


def _folder() -> Path:
    # A home folder may be shared with other machines, on which the library would crash.
    features = re.findall(r"^(?:flags|Features)\b.*", Path("/proc/cpuinfo").read_text(), re.M)
    processor = hashlib.sha256("".join(features[:1]).encode()).hexdigest()[:12]
    return user_cache_path("recipe-engine") / f"ggml-{version('xllamacpp')}-{processor}"


def _build(work: Path) -> None:
    def run(*command: str | Path) -> None:
        # A build that succeeds still prints thousands of warnings.
        ended = subprocess.run(command, cwd=work, capture_output=True, text=True, check=False)
        if ended.returncode:
            sys.exit(f"{ended.stderr[-2000:]}\nThe build failed, and nothing was changed.")

    package = f"xllamacpp=={version('xllamacpp')}"
    run(sys.executable, "-m", "pip", "download", "--no-deps", "--no-binary=xllamacpp", package)
    shutil.unpack_archive(next(work.glob("*.tar.gz")), work, filter="data")
    source = next(work.glob("*/thirdparty/llama.cpp"))
    options = ("-DCMAKE_BUILD_RPATH_USE_ORIGIN=ON", "-DLLAMA_BUILD_COMMON=OFF")
    run("cmake", "-DCMAKE_BUILD_TYPE=Release", *options, source, "-B", "build")
    run("cmake", "--build", "build", "--parallel", "4", "--target", "ggml-cpu")
    # The name that `load_if_built` looks for comes last, when the rest is whole.
    _folder().mkdir(parents=True, exist_ok=True)
    for library in sorted(work.glob("build/bin/*.so*"), key=lambda each: each.name == _LIBRARY):
        shutil.copy(library, _folder() / "partial")
        (_folder() / "partial").replace(_folder() / library.name)


def main() -> None:
    if sys.platform != "linux":
        sys.exit("This is for Linux. On a Mac, the packaged runtime already suits the processor.")
    if not (shutil.which("cmake") and shutil.which("c++")):
        sys.exit("Install CMake and a C++ compiler, as with `apt install cmake g++`.")
    print("Building llama.cpp's arithmetic for this processor. This takes about a minute.")
    with tempfile.TemporaryDirectory() as work:
        _build(Path(work))
    print(f"The embedded model now uses {_folder()}. To undo this, delete that folder.")


if __name__ == "__main__":
    main()
