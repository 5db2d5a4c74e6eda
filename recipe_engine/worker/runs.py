"""The job that writes a background run."""

from recipe_engine.worker.work import Work


async def write_run(work: Work, run_id: str) -> bool:
    if (live := await work.runner.take_up(run_id)) is None:
        return True
    run = await live.finished()
    if run.status == "running":
        # This worker was taken for dead. The job must stay open until the other one has finished.
        run = await (await work.runner.follow(run_id)).finished()
    return run.status != "queued"
