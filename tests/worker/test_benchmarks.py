"""A benchmark whose process is stopped, and then killed, in the middle of a chat."""

from tests.stand_in import never_ends, says, usage
from tests.worker.newsroom import until


def test_other_processes_go_on_from_the_last_finished_call(on_both_databases, newsroom, stand_in):
    answer = says("Tell me more.", then=[usage(100, 10)])
    stand_in.will(answer, answer, never_ends("Hm"), answer, never_ends("Hm"), answer)
    newsroom.turn_to(newsroom.serve())
    body = {"tasks": ["math"], "conditions": ["full", "sharded"], "limit": 1, "runs": 9}
    made = newsroom.client.post("/v1/benchmarks", json=body | {"concurrency": 1, "max_calls": 20})
    for calls, stop in [(3, "terminate"), (5, "kill")]:
        until(lambda calls=calls: len(stand_in.requests) == calls)
        getattr(newsroom.server, stop)()
        newsroom.server.wait()
        newsroom.turn_to(newsroom.serve())

    path = f"/v1/benchmarks/{made.json()['id']}"
    ended = until(lambda: (now := newsroom.client.get(path).json())["report"] and now)
    assert (ended["error"]["code"], len(stand_in.requests)) == ("cap_reached", 20)
    # `full`, and then the chat's turns, of which only the two that were cut off are sent twice.
    turns = [sum(m["role"] == "user" for m in each.body["messages"]) for each in stand_in.requests]
    assert turns[:6] == [1, 1, 2, 2, 3, 3]
    assert ended["report"]["trials"] == ended["progress"]["done"] > 2
    assert ended["report"]["errors"] == 0
    assert newsroom.client.get("/v1/usage").json()["input_tokens"] == 18 * 100
