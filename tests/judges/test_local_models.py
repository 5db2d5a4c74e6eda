"""The real entailment models, downloaded and converted as on a user's machine."""

import os

import pytest

from recipe_engine import read_text

pytestmark = pytest.mark.real_model

RESULTS = """\
Halden Foods said on Monday that operating profit fell 34.7% in the third quarter.
The company does not expect wheat costs to ease this year.
It plans to close its Marwick bakery in March.

Q: Who decided that?
LEE: Off the record, the chairman wanted the bakery shut by Christmas.
"""
TOFU = """\
くらもと豆腐は4月に値上げをしました。値上げの後も、客の数は減っていません。
店は毎朝3時半に仕込みを始めます。
"""


@pytest.mark.parametrize(
    ("source", "draft", "verdict"),
    [
        (RESULTS, "Halden Foods' operating profit dropped 34.7%.", "supported"),
        (RESULTS, "Halden Foods' operating profit rose 34.7%.", "contradicted"),
        (RESULTS, "The company expects wheat costs to ease this year.", "contradicted"),
        (RESULTS, "Profit fell because shoppers switched to cheaper bread.", "unsupported"),
        (RESULTS, "The chairman wanted to shut the bakery before Christmas.", "off_record"),
        (RESULTS, "同社は3月にパン工場を閉鎖する計画だ。", "supported"),
        (TOFU, "くらもと豆腐は4月に値上げした。", "supported"),
        (TOFU, "値上げの後、客の数は減った。", "contradicted"),
        (TOFU, "国産大豆へのこだわりが支持されたためだ。", "unsupported"),
        (TOFU, "The tofu shop raised its prices in April.", "supported"),
    ],
    ids=lambda value: value[:12],
)
def test_a_sentence_gets_its_verdict(engine, stand_in, source, draft, verdict):
    findings = engine.check(draft, [read_text(source)]).findings
    assert [each.verdict for each in findings if each.check == "claims"] == [verdict]
    assert not stand_in.requests


def test_the_runtime_reports_to_nobody(engine):
    engine.check("Profit fell.", [read_text(RESULTS)])
    assert os.environ["ORT_DISABLE_TELEMETRY"] == os.environ["HF_HUB_DISABLE_TELEMETRY"] == "1"
