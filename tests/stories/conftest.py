import pytest

from tests.api.conftest import client, keys, sign_in, start_server  # noqa: F401
from tests.cli.conftest import recipe  # noqa: F401
from tests.stand_in import says

SOURCE = "The ferry carries 180 passengers. The fare is £4.20. It sails on 14 May."
TRUE = "# New ferry\n\nThe ferry carries 180 passengers. The fare is £4.20."
FALSE = f"{TRUE} It cost £9 million."
BRIEF = """
inputs: {max_words: {type: integer, default: 150, max: 600}}
sources: {release: {}, sample: {required: false, evidence: false}}
instructions: Write a brief.
requirements:
  - {text: Keep to the figures., check: numbers}
  - {text: "Use at most {{ max_words }} words.", check: {max_words: "{{ max_words }}"}}
"""


@pytest.fixture(autouse=True)
def _brief(team, stand_in):
    team("brief", BRIEF)
    stand_in.will(says(TRUE))


def failed(story):
    findings = story["findings"] if isinstance(story, dict) else map(dict, story.findings)
    return [
        each["text"] if each["check"] == "numbers" else each["check"]
        for each in findings
        if each["status"] == "failed"
    ]
