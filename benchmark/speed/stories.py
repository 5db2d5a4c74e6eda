"""Makes sources and a draft of any size, from seeded sentences. The patterns are model-written."""

import random
import re
import textwrap
from collections.abc import Iterator
from itertools import cycle
from typing import NamedTuple

_SLOT = re.compile(r"<(\w+)>")
_SOURCE_BYTES = 20_000
_BYTES_A_PERSON = 2500
# One claim of each kind in so many is wrong.
_WRONG = 10


class SentencePatterns(NamedTuple):
    # `|` parts the choices for a <slot>.
    slots: dict[str, str]
    # With a speaker and their words.
    quoted: tuple[str, ...]
    # What is replaced in those words, and by what.
    hesitation: tuple[str, str]
    misquotation: tuple[str, str]
    stray_letter: str
    space: str
    stop: str
    line_width: int


ENGLISH = SentencePatterns(
    slots={
        "person": "<given> <stem><ending>",
        "given": "Margaret|Tomas|Priya|Daniel|Ingrid|Samuel|Noor|Helen|Victor|Amara|Owen|Lucia",
        "stem": "Hal|Bran|Tam|Okon|Pru|Vel|Dorn|Kess|Marl|Ash|Ren|Gald|Fen|Orr|Stav|Lind|Corv|Ib",
        "ending": "vern|vold|sin|kwo|itt|ani|berg|ler|owe|quist|shaw|etti|wick|ander|ova|ez",
        "name": "<person>|<stem><ending> <body>|<stem><ending> <body>|<stem><ending>",
        "body": "Marine Works|County Council|University|Hospital|Holdings|Water Authority",
        "figure": "<999> <things>|<90000> <things>|<60>.<9> per cent|£<400>.<9> million|$<9000>"
        "|<80> kilometres|<36> months|<28> <month> 202<9>|<month> <28>|<11>:30 a.m.|<small> weeks",
        "small": "two|three|four|six|eight|twelve|twenty-five",
        "month": "January|February|March|April|June|July|September|October|November",
        "things": "passengers|homes|jobs|complaints|pupils|vehicles|patients|trees|visitors",
        "thing": "the <quality> <noun>|the <noun>|our <noun>|the <noun> for the <noun>",
        "quality": "new|old|northern|temporary|proposed|main|public|coastal|rural|shared|damaged"
        "|regional|winter|independent|original|smaller|delayed|first",
        "noun": "terminal|budget|bridge|timetable|contract|school|clinic|harbour|survey|library"
        "|pipeline|workforce|inquiry|station|reservoir|market|licence|depot|grant|crossing|plan"
        "|factory|stadium|archive|network|campaign|shelter|runway|orchard|tunnel",
        "verb": "replace|protect|review|expand|close|repair|fund|delay|inspect|reopen|sell|share"
        "|rebuild|defend|measure|simplify|abandon|support|explain|move",
        "when": "before the storms return|once the money arrives|if residents agree|this year"
        "|while the work goes on|as soon as it is safe|without raising fares|one step at a time",
        "who": "Officials|Residents|Engineers|Critics|Local businesses|The auditors|Both unions",
        "speech": "<opening> <verb> <thing> <when>, and <sequel> <verb> <thing>",
        "opening": "We have to|I don't think we can|Nobody asked us to|It is time to|They want to",
        "sequel": "then we will|we cannot simply|it would be wrong to|I have promised to",
        "plain": "<who> expect to <verb> <thing> <when>.|It is unclear who would <verb> <thing>."
        "|<who> have long argued that <thing> matters more than <thing>.",
        "figure_sentence": "The estimate for <thing> is {}.|<who> cited {} for <thing>."
        "|A note on <thing> gives {} as the limit.",
        "name_sentence": "<who> asked {} to <verb> <thing>.|A letter from {} mentions <thing>."
        "|The task of running <thing> falls to {}.",
    },
    quoted=("“{1},” said {0}.", "{0} said: “{1}.”", '"{1}," {0} told reporters.'),
    hesitation=(", and ", ", um, and and "),
    misquotation=(", and ", ", although sadly "),
    stray_letter="y",
    space=" ",
    stop=".",
    line_width=78,
)

JAPANESE = SentencePatterns(
    slots={
        "person": "<stem><ending><given>",
        "given": "信之|美咲|健太|由紀|直樹|恵子|大輔|陽子|誠|彩|浩二|真理",
        "stem": "高|柳|鵜|森|石|藤|松|宮|北|長|小|岩|黒|桐|梅|水|片|若",
        "ending": "瀬|沢|飼|川|田|原|本|崎|村|谷|野|島|井|山|岡|林",
        "name": "<person><role>|<stem><ending><body>|<stem><ending><body>|<foreign>氏",
        "role": "社長|教授|市長|さん|理事長",
        "body": "市|町|大学|病院|工業|銀行|商店街|交通",
        "foreign": "マルティネス|アンダーソン|シュナイダー|コワルスキー|フェルナンド|ロビンソン",
        "figure": "<999><things>|<9>万<900><things>|<60>.<9>％|<400>億<900>万円|<9000>円"
        "|<80>キロ|<36>か月|202<9>年<12>月<28>日|<12>月<28>日|午前<11>時30分|<small>週間",
        "small": "二|三|四|六|八|十二|二十五",
        "things": "人|世帯|件|台|社|本|か所",
        "thing": "<quality><noun>|<noun>|<noun>の<noun>",
        "quality": "新しい|古い|北側の|仮設の|地域の|公共の|沿岸の|冬の|当初の|小さな|一部の",
        "noun": "ターミナル|予算|橋|ダイヤ|契約|学校|診療所|港|調査|図書館|水道|職員|駅|市場"
        "|車庫|補助金|計画|工場|スタジアム|資料|ネットワーク|避難所|滑走路|農園|トンネル",
        "verb": "更新|保護|点検|拡大|廃止|修理|支援|延期|再開|売却|共有|再建|説明|移転|整理",
        "when": "台風が来る前に|資金が届き次第|住民の同意を得て|今年のうちに|工事と並行して"
        "|安全を確かめてから|運賃を上げずに|一つずつ",
        "who": "担当者|住民|技術者|反対派|地元の企業|監査委員|労働組合",
        "speech": "<when><thing>を<verb>して、<thing>も<verb><sequel>",
        "sequel": "したいと思っています|しなければなりません|するつもりはない|していきたい",
        "plain": "<who>は<when><thing>を<verb>する考えだ。|誰が<thing>を<verb>するかは未定だ。"
        "|<who>は以前から<thing>より<thing>が大切だと訴えてきた。",
        "figure_sentence": "<thing>の見込みは{}だ。|<who>は{}を目安に挙げた。|<noun>は{}とされる。",
        "name_sentence": "<who>は{}に<verb>を求めた。|{}は<thing>に触れた。|<noun>は{}が担う。",
    },
    quoted=("{0}さんは「{1}」と話した。", "「{1}」と{0}さんは語る。", "{0}氏は「{1}」と述べた。"),
    hesitation=("して、", "して、えー、あのー、"),
    misquotation=("して、", "せず、やむなく"),
    stray_letter="浜",
    space="",
    stop="。",
    line_width=40,
)


class Fact(NamedTuple):
    """Holds a sentence as a source has it, as a draft retells it, and retold with a slip."""

    stated: str
    retold: str
    mistold: str


class StoryGenerator:
    """Writes sources by turns: wrapped reports that quote people, and transcripts with fillers."""

    def __init__(self, patterns: SentencePatterns, size: int) -> None:
        self._patterns, self._chance = patterns, random.Random(0)
        self._people = [self._filled("<person>") for _ in range(size // _BYTES_A_PERSON)]
        self._facts: dict[str, list[Fact]] = {"quote": [], "figure": [], "name": []}
        self.sources = [self._source(number % 2 == 1) for number in range(size // _SOURCE_BYTES)]

    def draft(self, quotes: int, figures: int, names: int, plain: int) -> str:
        """Writes so many sentences of each kind, drawn from all over the sources."""
        sentences = [self._filled("<plain>") for _ in range(plain)]
        for kind, count in (("quote", quotes), ("figure", figures), ("name", names)):
            for number, fact in enumerate(self._chance.sample(self._facts[kind], count)):
                sentences.append(fact.mistold if number % _WRONG == 3 else fact.retold)
        self._chance.shuffle(sentences)
        paragraphs = (sentences[at : at + 3] for at in range(0, len(sentences), 3))
        return "\n\n".join(map(self._patterns.space.join, paragraphs))

    def _source(self, is_transcript: bool) -> str:
        paragraphs, size = [], 0
        for paragraph in self._turns() if is_transcript else self._report():
            paragraphs.append(paragraph)
            if (size := size + len(paragraph.encode()) + 2) >= _SOURCE_BYTES:
                break
        return "\n\n".join(paragraphs)

    def _report(self) -> Iterator[str]:
        while True:
            person, words = self._chance.choice(self._people), self._filled("<speech>")
            quote = self._quote(person, words, self._patterns.quoted[0].format(person, words))
            sentences = [self._fact("figure"), self._fact("name"), self._filled("<plain>"), quote]
            self._chance.shuffle(sentences)
            yield textwrap.fill(self._patterns.space.join(sentences), self._patterns.line_width)

    def _turns(self) -> Iterator[str]:
        for person in cycle(self._chance.sample(self._people, 4)):
            words = self._filled("<speech>")
            spoken = words.replace(*self._patterns.hesitation, self._chance.randrange(2))
            quote = self._quote(person, words, spoken + self._patterns.stop)
            sentences = [self._filled("<plain>"), quote, self._fact("figure")]
            yield f"{person}: {self._patterns.space.join(sentences)}"

    def _quote(self, person: str, words: str, stated: str) -> str:
        frame = self._chance.choice(self._patterns.quoted)
        changed = words.replace(*self._patterns.misquotation, 1)
        fact = Fact(stated, frame.format(person, words), frame.format(person, changed))
        self._facts["quote"].append(fact)
        return stated

    def _fact(self, kind: str) -> str:
        claim = self._filled(f"<{kind}>")
        if kind == "figure":
            slip = re.sub(r"\d", lambda digit: str(int(digit[0]) % 9 + 1), claim, count=2)
        else:
            slip = claim[:1] + self._patterns.stray_letter + claim[2:]
        stated, retold = (self._filled(f"<{kind}_sentence>") for _ in range(2))
        fact = Fact(stated.format(claim), retold.format(claim), retold.format(slip))
        self._facts[kind].append(fact)
        return fact.stated

    def _filled(self, pattern: str) -> str:
        return _SLOT.sub(lambda slot: self._choice(slot[1]), pattern)

    def _choice(self, slot: str) -> str:
        """Fills one slot. A slot such as <28> is any number from 2 to that."""
        if slot.isdecimal():
            return f"{self._chance.randint(2, int(slot)):,}"
        return self._filled(self._chance.choice(self._patterns.slots[slot].split("|")))
