"""The files that a report writes, read without a browser."""

import base64
import hashlib
import json
import re

import lxml.html
import pytest

from recipe_engine.benchmark.records import CONDITIONS
from recipe_engine.benchmark.report.files import write_report
from recipe_engine.benchmark.results import writing_results
from recipe_engine.common.errors import RecipeEngineError
from tests.benchmark.test_report import chat, chats, results_of, turn

HOSTILE = '</script><img src=x onerror="go()"><!--<script>{{ 1 }}'


@pytest.fixture
def page_of(tmp_path):
    def write(conversations, **settings):
        with writing_results(tmp_path, results_of([], **settings).manifest) as writer:
            for each in conversations:
                writer.add(each)
        write_report(tmp_path)
        return lxml.html.parse(tmp_path / "report.html").getroot()

    return write


def transcripts(page):
    return json.loads(page.get_element_by_id("transcripts").text)


def plot(page, title):
    return page.xpath("//figure[h4=$title]", title=title)[0]


def value_at(figure, place, axis):
    """Reads a place off the plot's own grid and labels, as a person would."""
    marks = [
        (float(re.findall(r"[\d.]+", line.get("d"))["VH".index(axis)]), float(line.getnext().text))
        for line in figure.xpath(".//path[@class='grid'][contains(@d, $axis)]", axis=axis)
    ]
    (start, low), (end, high) = marks[0], marks[-1]
    return round(low + (float(place) - start) / (end - start) * (high - low))


def test_both_files_open_with_the_answer(page_of, tmp_path):
    page = page_of(chats("recipe", [100, 0]) + chats("sharded", [0, 0]))
    saved = json.loads((tmp_path / "report.json").read_text(encoding="utf-8"))
    assert saved == write_report(tmp_path).model_dump(mode="json")
    assert page.body.text_content().strip().startswith(saved["answer"])
    assert saved["cells"][1].items() >= {
        "task": "math", "condition": "recipe", "model": "tiny", "trials": 2, "errors": 0,
        "performance": 50, "aptitude": 50, "unreliability": 0,
        "input_tokens": None, "output_tokens": None,
    }.items()  # fmt: skip
    assert [each.text for each in page.xpath("//*[@id='method']//li")] == saved["departures"]


def test_a_folder_without_results_is_refused_and_left_alone(tmp_path):
    with pytest.raises(RecipeEngineError, match="holds no benchmark results"):
        write_report(tmp_path)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "conversations",
    [[], [chat(score=None)], [chat(turns=[])], [chat(turns=[turn(0, 0, 0)]), chat("recap", None)]],
)
def test_a_page_with_nothing_to_plot_says_so(page_of, conversations):
    page = page_of(conversations)
    assert page.findtext(".//h1")
    assert ("Not drawn" in page.text_content()) == bool(conversations)


def test_the_page_loads_nothing_and_allows_only_its_own_script(page_of):
    page = page_of([chat(each, run=n, turns=[turn(9, 9)]) for each in CONDITIONS for n in (1, 2)])
    assert len(page.xpath("//figure/svg")) == 3
    assert [link for _, _, link, _ in page.iterlinks() if not link.startswith("#")] == []
    assert {link[1:] for link in page.xpath("//@href")} <= set(page.xpath("//@id"))
    [script] = page.xpath("//script[not(@type)]/text()")
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    [policy] = page.xpath("//meta[@http-equiv]/@content")
    assert "default-src 'none'" in policy
    assert f"script-src 'sha256-{digest}';" in policy
    assert not re.search("innerHTML|outerHTML|insertAdjacentHTML|document.write", script)


def test_hostile_text_stays_text(page_of):
    prompt = [{"role": "user", "content": HOSTILE}]
    said = turn(5, 5, user=HOSTILE, reply=HOSTILE, answer=HOSTILE, detail=HOSTILE, prompt=prompt)
    names = {"task": HOSTILE, "instruction": HOSTILE, "context": HOSTILE, "turns": [said]}
    error = {"code": HOSTILE, "message": HOSTILE}
    page = page_of(
        [
            chat(condition, run=run, model=HOSTILE + model, **names)
            for condition in ("recipe", "sharded")
            for model in "ab"
            for run in (1, 2)
        ]
        + [chat(score=None, error=error)],
        simulator=HOSTILE,
        judge=HOSTILE,
        datasets=(HOSTILE,),
    )
    assert page.xpath("//img | //*[@onerror] | //comment()") == []
    assert len(page.xpath("//script")) == 2
    assert HOSTILE in page.findtext(".//h1")
    assert transcripts(page)["texts"][0] == HOSTILE


def test_every_transcript_is_there_with_its_prompt_and_disagreement(page_of):
    composed = turn(prompt=[{"role": "user", "content": "Requirements: count."}])
    page = page_of(
        [
            chat("recipe", 100, run=1, turns=[composed], logged_score=0),
            chat("recipe", 100, run=2, turns=[composed], logged_score=100),
            chat("recipe", None, run=3),
        ],
        origin="rescored",
    )
    found, texts = transcripts(page).values()
    assert [each["disagrees"] for each in found] == [True, False, False]
    assert [each["error"] for each in found] == [None, None, "rate_limited: Wait a minute."]
    [[role, text]] = found[1]["turns"][0]["prompt"]
    assert (role, texts[text]) == ("user", "Requirements: count.")
    assert texts.count("Requirements: count.") == 1
    assert "rate_limited" in page.get_element_by_id("errors").text_content()


def test_aptitude_is_plotted_against_unreliability_with_performance(page_of):
    figure = plot(page_of(chats("sharded", [[0, 100]])), "Aptitude against unreliability")
    x, y, _ = re.findall(r"[\d.]+", figure.xpath("svg/path/@transform")[0])
    assert (value_at(figure, x, "V"), value_at(figure, y, "H")) == (80, 90)
    assert "sharded P 50" in figure.find("figcaption").text_content()


def test_the_spread_has_a_dot_for_each_score_sized_by_its_instructions(page_of):
    figure = plot(page_of(chats("full", [100, 100, 100, 100, 25])), "The spread of scores")
    dots = {value_at(figure, c.get("cx"), "V"): float(c.get("r")) for c in figure.iter("circle")}
    assert dots.keys() == {25, 100}
    assert dots[100] == pytest.approx(2 * dots[25], abs=0.2)


def test_chats_tokens_add_up_and_a_recipes_stay_level(page_of):
    turns = [turn(10, 20), turn(40, 20), turn(70, 20)]
    page = page_of([chat("sharded", turns=turns), chat("recipe", turns=[turn(30, 20)])])
    figure = plot(page, "Tokens by turn")
    points = [each.split(",") for each in figure.xpath(".//polyline/@points")[0].split()]
    read = [(value_at(figure, x, "V"), value_at(figure, y, "H")) for x, y in points]
    assert read == [(1, 30), (2, 90), (3, 180)]
    [level] = figure.xpath(".//path[@class='curve level recipe']/@d")
    assert value_at(figure, re.findall(r"[\d.]+", level)[1], "H") == 50
