"""The `recipe` command with its waits shortened: `python -m tests.worker.hasty serve`."""

from recipe_engine.cli import main
from recipe_engine.db import heartbeat
from recipe_engine.providers import client
from recipe_engine.runs import live, stored
from recipe_engine.worker import worker

SHORTER = {
    client: {"FIRST_PAUSE_SECONDS": 0.02},
    heartbeat: {"BEAT_SECONDS": 0.4, "DEAD_AFTER_SECONDS": 5},
    live: {"SAVE_EVERY_SECONDS": 0.2},
    stored: {"LOOK_EVERY_SECONDS": 0.1},
    worker: {"UPKEEP_SECONDS": 0.5, "RETRY_SECONDS": 0.2},
}

if __name__ == "__main__":
    for module, constants in SHORTER.items():
        assert constants.keys() <= vars(module).keys()
        vars(module).update(constants)
    main()
