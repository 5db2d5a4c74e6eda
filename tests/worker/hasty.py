"""The `recipe` command with its waits shortened: `python -m tests.worker.hasty serve`."""

from datetime import timedelta

from recipe_engine.cli import main
from recipe_engine.db import store
from recipe_engine.providers import client
from recipe_engine.runs import live, stored
from recipe_engine.worker import heartbeat, process, upkeep, worker

SHORTER = {
    client: {"FIRST_PAUSE_SECONDS": 0.02},
    heartbeat: {"BEAT_SECONDS": 0.4},
    live: {"SAVE_EVERY_SECONDS": 0.2},
    process: {"LOOK_FOR_A_QUEUE_SECONDS": 0.2},
    store: {"ABANDONED_AFTER": timedelta(seconds=3)},
    stored: {"LOOK_EVERY_SECONDS": 0.1},
    upkeep: {"EVERY_SECONDS": 1},
    worker: {"_PAUSE_SECONDS": 0.2, "_POLL_SECONDS": 0.2},
}

if __name__ == "__main__":
    for module, constants in SHORTER.items():
        assert constants.keys() <= vars(module).keys()
        vars(module).update(constants)
    main()
