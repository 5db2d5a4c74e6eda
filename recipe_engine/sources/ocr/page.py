"""Turn a picture of a page into its text."""

import numpy as np
from PIL.Image import Image
from rapidocr import RapidOCR

from recipe_engine.sources.extract import Extract


def read(image: Image, extract: Extract, page: int | None) -> str:
    found = RapidOCR(params={"Global.log_level": "error"})(np.asarray(image.convert("RGB")))
    return "\n".join(found.txts or ())
