"""Prints the OpenAPI document, from which the editor's types are made. It starts no server."""

import json

from recipe_engine.api.app import create_app
from recipe_engine.common.settings import Settings
from recipe_engine.runs.runtime import Runtime
from recipe_engine.worker.metrics import Metrics

if __name__ == "__main__":
    runtime = Runtime(Settings())
    print(json.dumps(create_app(runtime, Metrics(runtime)).openapi()))
