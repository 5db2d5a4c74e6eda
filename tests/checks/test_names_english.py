"""Sources and sentences are model-written, and the people and bodies are invented."""

import pytest

from tests.checks.judging import findings

SOURCE = """PORT ELLERY - Halvern Sound Ferries Ltd has signed a contract with Brandvold Marine
Works, said Margaret A. Okon-
kwo, its chief executive. The Coastal Transport Authority pays for the route to Tamsin Island.
Samuel Oduya of the Wexcombe Heritage Trust met Luis Echeverría, Sean O'Rourke, Fiona McAllister,
Pieter van der Berg, Layla al-Hassan, Mei-Lin Sato and Tom Brown at Cotter's Green. Wexcombe Town
Council and the University of Skerrow hired Finch & Marlowe for the library on Fenner Street.
The Danish yard sells to the U.S. and has a grant from the NHS. A grey seal lives by the river,
which is called the Ansel. The health department agreed.

SHERIFF DALE PRUITT: We closed the road.

Contact: DALGAARD, Henrik
"""

SOUND = """
Chief Executive Officer Margaret Okonkwo signed it.
Shipbuilder Brandvold Marine Works won. Operator Halvern Sound Ferries pays.
On Tuesday Okonkwo met Oduya, and in March Oduya's staff left.
Halvern's Okonkwo and Halvern CEO Margaret Okonkwo are one person.
Dr. Oduya, Mr Brown, Ms. Sato and M. Okonkwo came.
The Trust said the Council and the Government would help.
The CTA, the NHS and the WHT use AI, TV and GPS.
Wexcombe Council met Skerrow University and the Department of Health.
Samuel Oduya of Wexcombe Heritage Trust spoke Japanese to two Canadians.
Van der Berg, Al-Hassan, O’Rourke and McAllister's aide agreed.
It hired Finch and Marlowe for the Fenner St. site.
The Ellery-Tamsin route suits the Skerrow-based, Danish-owned firm.
Sheriff Dale Pruitt thanked Henrik Dalgaard.
Halvern Bets Big On Battery Power As Islanders Cheer
## Why Ratepayers Should Care About Cybersecurity
FERRY FIRM SIGNS RECORD DEAL WITH BRANDVOLD
**Key Points:** Fares rise. **What Happens Next:** Nothing.
- **Financial Impact** – fares rise
Follow it at https://example.com/Some_Page or @HalvernNews #GreenFerries #TamsinIsland
Commuters groaned. Livestreams stalled. Dredging begins. Frown lines deepen. Sate your hunger.
Police said so. Officials said so. Management said so. Critics told us.
She said: "Electrification matters. Don't wait. I'm sure I can."
It was NOT a surprise in Q3, after COVID-19, under Plan B. The end came.
The Director of Public Works and the Head of Customer Experience resigned.
It sells to the United States and is built in Denmark.
The Ansel River rose near the Fenner Street Library.
It has a battery energy storage system (BESS). The BESS is new.
Brandvold Marine Works Inc. and Halvern Sound Ferries Limited agreed.
Yesterday Oduya spoke. Meanwhile Sato waited. Asked why, Pruitt left.
The City of Wexcombe and the Mayor of Skerrow agreed on Monday, Sept. 4.
Wexcombe Mayor Samuel Oduya spoke at 9 AM on Christmas Eve.
Danish Prime Minister Henrik Dalgaard came.
The Sheriff's Office said so.
| Name | Job Title |
Skerrow Trawlers Snub Halvern's Quayside Overhaul
Barnacles slow it. Trawlermen grumble. Campaigners said so. Medics said so.
Ferryman Oduya and Pastor Sato came. Tycoon Henrik Dalgaard left.
They met at the Wexcombe Danish consulate.
Residents of Tamsin Island, Port Ellery and Skerrow won't mind.
(Reporting by Fiona McAllister; Editing by Tom Brown)
"""

WRONG = [
    ("Hendricks said it was late.", "Hendricks", None),
    ("Baker said it was late.", "Baker", None),
    ("FEMA will pay for it.", "FEMA", None),
    ("It was fined by the SEC.", "SEC", None),
    ("It has a grant from the Kremlin.", "Kremlin", None),
    ("Daniel Oduya spoke.", "Daniel Oduya", None),
    ("It was Ben Oduya.", "Ben Oduya", None),
    ("It was Al Oduya.", "Al Oduya", None),
    ("Alderwoman Pruit spoke.", "Pruit", "Pruitt"),
    ("Oduye's plan failed.", "Oduye", "Oduya"),
    ("Okonkow Quits Over Fares", "Okonkow", "Okonkwo"),
    ("It was Luis Echeverria.", "Luis Echeverria", "Luis Echeverría"),
    ("It was Fiona MacAllister.", "Fiona MacAllister", "Fiona McAllister"),
    ("It was Sean O'Rorke.", "Sean O'Rorke", "Sean O'Rourke"),
    ("It was Pieter van den Berg.", "Pieter van den Berg", "Pieter van der Berg"),
    ("It was Layla al-Hasan.", "Layla al-Hasan", "Layla al-Hassan"),
    ("It was Mei-Ling Sato.", "Mei-Ling Sato", "Mei-Lin Sato"),
    ("Sheriff Dale Pruit spoke.", "Dale Pruit", "Dale Pruitt"),
    ("It was Mr Browne.", "Browne", "Brown"),
    ("It was Mr Grey.", "Grey", None),
    ("Samuel Okonkwo spoke.", "Samuel Okonkwo", None),
    ("Mark Oduya spoke.", "Mark Oduya", None),
    ("Analyst Peter Lindqvist spoke.", "Peter Lindqvist", None),
    ("It was Stephen King.", "Stephen King", None),
    ("Fort Ellery gets a pier.", "Fort Ellery", "Port Ellery"),
    (
        "Northern Transport Authority pays.",
        "Northern Transport Authority",
        "Coastal Transport Authority",
    ),
    (
        "The Coastal Transit Authority pays.",
        "Coastal Transit Authority",
        "Coastal Transport Authority",
    ),
    ("Prairie Relief Alliance pays.", "Prairie Relief Alliance", None),
    ("It is at the University of Wexcombe.", "University of Wexcombe", None),
    ("It hired Brandvold Ferries.", "Brandvold Ferries", None),
    ("It hired Finch & Barlow.", "Finch & Barlow", "Finch & Marlowe"),
    ("It is on Fenner Road.", "Fenner Road", None),
    ("They met at Cotter's Lane.", "Cotter's Lane", None),
    ("It has a grant from FEMA.", "FEMA", None),
    ("It has a grant from the Environment Agency.", "Environment Agency", None),
    ("It has a grant from the National Park Service.", "National Park Service", None),
    ("It is built in Norway.", "Norway", None),
    ("She used to work at Apple.", "Apple", None),
    ("It was his friend Henrik Dalgaard-Smith.", "Henrik Dalgaard-Smith", None),
]


def failures(draft, source=SOURCE):
    found = findings("names", draft, source)
    return [(each.text, each.verdict, each.suggestion) for each in found if each.status != "passed"]


@pytest.mark.parametrize("draft", SOUND.strip().splitlines())
def test_a_sound_sentence_raises_nothing(draft):
    assert failures(draft) == []


@pytest.mark.parametrize(("draft", "name", "suggestion"), WRONG)
def test_a_wrong_name_fails(draft, name, suggestion):
    assert failures(draft) == [(name, "near_miss" if suggestion else "not_found", suggestion)]


def test_captions_in_lower_case_bear_names_out():
    captions = "so i asked tom brown and samuel oduya about the ferry to skerrow"
    assert failures("Mr Brown and Samuel Oduya sail to Skerrow.", captions) == []
    assert failures("Samuel Oduye sails.", captions) == [
        ("Samuel Oduye", "near_miss", "Samuel Oduya")
    ]
