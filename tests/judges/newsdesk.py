"""A story, and stand-ins for its writer and its judges. They say nothing about any real model."""

import json
import re

from recipe_engine.checks.case import Verdict
from recipe_engine.judges.judge import Answers
from tests.stand_in import says, usage

OPENED, FELL = "The harbour office opened on Monday.", "Ferry traffic fell during the winter."
ROSE = "Ferry traffic rose during the winter."
SOURCE = f"{OPENED} {FELL} The board will meet again in the spring."
TRUE, FALSE = f"{OPENED} {FELL}", f"{OPENED} {ROSE}"
RECIPE = """
instructions: Write it up.
sources: {release: {}}
requirements:
  - {text: Keep to the facts., check: claims}
examples:
  - sources: {release: {text: %s}}
""" % json.dumps(SOURCE)  # noqa: UP031


def items_in(request):
    return [json.loads(line) for line in re.findall(r'^\{"id": .*', request.text, re.MULTILINE)]


def is_judging(request):
    return bool(items_in(request))


def answer(number, verdict, *quotes, reason=""):
    return {"id": number, "quotes": quotes, "reason": reason, "verdict": verdict}


def reply(*answers):
    return json.dumps({"answers": answers}, ensure_ascii=False)


def judgement(request):
    """Supports what the source has word for word, and nothing else."""

    def of(item):
        if item["sentence"] in SOURCE:
            return answer(item["id"], "supported", item["sentence"])
        if item["sentence"] == ROSE:
            return answer(item["id"], "contradicted", FELL, reason="It fell.")
        return answer(item["id"], "unsupported")

    return says(reply(*map(of, items_in(request))), then=[usage(300, 40, 0)])


def desk(*drafts, judge=judgement):
    """Answers as the writer, with each draft in turn and then the last, or as the judge."""
    left = list(drafts)

    def respond(request):
        if is_judging(request):
            return judge(request) if callable(judge) else judge
        return says(left.pop(0) if left[1:] else left[0], then=[usage(100, 10, 0)])

    return respond


def verdicts(findings):
    found = (each if isinstance(each, dict) else dict(each) for each in findings)
    return [each["verdict"] for each in found if each["check"] in ("claims", "covers", "judged")]


class LocalStandIn:
    def __init__(self):
        self.asked = []

    async def answer(self, case, questions):
        self.asked.append([each.text for each in questions])
        return Answers([self._verdict(case, each.text) for each in questions])

    def _verdict(self, case, text):
        if (start := case.corpus.text.find(text)) < 0:
            return Verdict("skipped", "unverified", "The judge is unsure.")
        return Verdict("passed", "supported", "It is there.", None, (start, start + len(text)))


class AgreeableJudge:
    """Passes all that it is asked, so that only a score's own rules can hold a draft down."""

    async def answer(self, case, questions):
        return Answers([Verdict("passed", "supported", "It agrees.")] * len(questions))
