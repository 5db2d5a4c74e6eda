"""Processes are slow to start, so each test puts one set of them through several faults."""

import signal
from collections import Counter

import httpx2

from tests.databases import sql
from tests.stand_in import error
from tests.worker.newsroom import PATIENCE_SECONDS, finish, halfway, job_records, until


def saved_halfway(story):
    until(lambda: sql(f"SELECT 1 FROM runs WHERE id = '{story.id}' AND output LIKE '%begins'"))


def refuses_connections(client):
    try:
        client.get("/healthz")
    except httpx2.TransportError:
        return True
    return False


def test_one_server_is_killed_and_the_next_is_stopped(on_sqlite, newsroom, monkeypatch):
    newsroom.turn_to(server := newsroom.serve())
    done = newsroom.order()
    finish(done)
    short, long = newsroom.order(), newsroom.order()
    halfway(short, long)
    queued, cut_off = newsroom.order(), newsroom.order(background=False)
    for story in (short, long, cut_off):
        saved_halfway(story)
    assert queued.run["status"] == "queued"
    server.crash()

    monkeypatch.setenv("RECIPE_SHUTDOWN_SECONDS", "5")
    queued.may_end.set()
    newsroom.turn_to(server := newsroom.serve())
    assert (queued.outcome(), cut_off.outcome()) == ("succeeded", "interrupted")
    assert (cut_off.run["status"], cut_off.shown) == ("failed", "Call 1 begins")
    halfway(short, long, call=2)

    watched = newsroom.order(background=False)
    halfway(watched)
    server.terminate()
    until(lambda: refuses_connections(newsroom.client))
    short.may_end.set()
    successor = newsroom.serve()
    server.wait(PATIENCE_SECONDS)
    assert until(lambda: watched.last_event)["error"]["code"] == "interrupted"
    assert "Traceback" not in server.said

    newsroom.turn_to(successor)
    halfway(long, call=3)
    finish(done, short, long)
    assert watched.outcome() == "interrupted"
    assert [each.calls for each in (done, queued, cut_off, watched, short, long)] == [
        1,
        1,
        1,
        1,
        2,
        3,
    ]
    until(lambda: job_records(on_sqlite) == 0)


def test_workers_and_their_database_fail(on_postgresql, postgres, newsroom, stand_in):
    server = newsroom.serve("--no-worker")
    first, second, third = workers = [newsroom.start("worker") for _ in range(3)]
    newsroom.turn_to(server)
    for worker in workers:
        worker.says("ready")

    stop_runs_that_others_write(newsroom, places=6)
    weather_a_storm_of_429s(newsroom, stand_in)
    restart_the_database(newsroom, postgres, places=6)
    lose_a_worker(newsroom, third.terminate, places=6)
    assert third.wait(PATIENCE_SECONDS) == 0
    freeze_a_worker(newsroom, second, places=4)
    lose_a_worker(newsroom, first.crash, places=4)

    until(lambda: job_records(on_postgresql) == 0 and len(sql("SELECT id FROM processes")) == 2)
    assert sql("SELECT DISTINCT status FROM runs ORDER BY 1") == [("cancelled",), ("succeeded",)]

    halfway(newsroom.order())
    postgres.stop()
    try:
        second.terminate()
        assert second.wait(PATIENCE_SECONDS) == 0
    finally:
        postgres.start()


def fill(newsroom, places):
    """With every place taken, each worker has two of the runs."""
    stories = [newsroom.order() for _ in range(places)]
    halfway(*stories)
    return stories


def stop_runs_that_others_write(newsroom, places):
    cancelled, deleted, *others = fill(newsroom, places)
    never_begun, never_kept = newsroom.order(), newsroom.order(followed=False)
    for to_cancel, to_delete in ((never_begun, never_kept), (cancelled, deleted)):
        answer = newsroom.client.post(f"/v1/runs/{to_cancel.id}/cancel")
        assert answer.json()["status"] == to_cancel.outcome() == "cancelled"
        assert newsroom.client.delete(f"/v1/runs/{to_delete.id}").status_code == 204
    until(lambda: not (cancelled.open_calls or deleted.open_calls))
    assert until(lambda: deleted.last_event)["status"] == "cancelled"
    finish(*others, newsroom.order())
    assert (cancelled.outcome(), cancelled.shown) == ("cancelled", "Call 1 begins")
    assert (never_begun.calls, never_kept.calls) == (0, 0)
    assert [each.run["error"]["code"] for each in (deleted, never_kept)] == ["run_not_found"] * 2


def weather_a_storm_of_429s(newsroom, stand_in):
    refusals = Counter()

    def refuse_at_first(request):
        refusals[request.text] += 1
        if refusals[request.text] > 6:
            return newsroom.answer(request)
        return error(429, headers={"Retry_After": "0"} if refusals[request.text] % 2 else None)

    stand_in.will(refuse_at_first)
    finish(*[newsroom.order() for _ in range(8)])
    stand_in.will(newsroom.answer)


def restart_the_database(newsroom, postgres, places):
    ends_meanwhile, *others = fill(newsroom, places)
    queued = newsroom.order()
    postgres.stop()
    try:
        ends_meanwhile.may_end.set()
        for worker in newsroom.commands[1:]:
            worker.says("could not be saved for now")
        refusal = newsroom.client.post("/v1/recipes/plain/runs", json={"background": True})
        assert refusal.json()["error"]["code"] == "database_unavailable"
    finally:
        postgres.start()
    finish(ends_meanwhile, queued, *others)
    assert ends_meanwhile.calls == 1, "A draft that has been paid for is kept."


def take_over(stories):
    """The lost worker's two runs are written anew."""
    finish(*stories)
    assert sum(story.calls > 1 for story in stories) >= 2


def lose_a_worker(newsroom, lose, places):
    stories = fill(newsroom, places)
    lose()
    until(lambda: sum(not story.open_calls or story.calls > 1 for story in stories) >= 2)
    take_over(stories)


def freeze_a_worker(newsroom, worker, places):
    """It wakes to the whole of its old replies, for runs that another has finished since."""
    stories = fill(newsroom, places)
    worker.send_signal(signal.SIGSTOP)
    take_over(stories)
    before = [story.run for story in stories]
    worker.send_signal(signal.SIGCONT)
    finish(*fill(newsroom, places))  # So it has let go of the old runs, and works again.
    assert [story.run for story in stories] == before
