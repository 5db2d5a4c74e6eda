"""Finds the number that a reply to a word problem gives as its answer."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from recipe_engine.benchmark.tasks.math_numbers import WrittenNumber, number_words_in, numbers_in

# An answer comes at the end, so only that much of a reply is read.
_MOST_CHARACTERS = 10_000
_NEAR = 40

_SENTENCE_END = re.compile(r"\n|(?<=[.!?])\*{0,2} (?=[ *]{0,4}[A-Z\d(])")
_LIST_MARK = re.compile(r"[ \t#*>-]{0,12}(?:step\s\d{1,2}\b|\d{1,2}[.):](?=[ \t*\u00a0]))", re.I)
_ASIDE = re.compile(r"(?<!\\)\((?=[^()]{0,200}[A-Za-z]{3})[^()]{1,200}(?<!\\)\)")
_BOX = re.compile(r"\\(?:boxed|fbox)\s?\{((?:[^{}]|\{[^{}]{0,80}\}){1,120})\}")
_BOLD = re.compile(r"\*\*([^*\n]{1,200})\*\*|\\(?:textbf|mathbf)\{([^{}]{1,80})\}")
_EQUALS = re.compile(r"=|≈|\\approx")
_LINK = re.compile(r"\b(?:is|are|was|were|be|totals?(?: of)?|equals?|comes? to)\b|:", re.I)

_OPERATOR = r"(?:[+×÷·−/]|\\times|\\cdot|\\div|[-–x*](?=\s))"
_OPERATOR_BEFORE = re.compile(r"(?:[+×÷·−/]|\\times|\\cdot|\\div|[\w)%]\s[-–x*])\s?\(?$")
_OPERATOR_AFTER = re.compile(rf"[a-z]?\s?{_OPERATOR}\s?[\d$\\(]|\s?[+×÷]|\s[-−]\s[A-Za-z]\b")
_VARIABLE_AFTER = re.compile(r"(?![gmhs]\b)[A-Za-z]\b|(?:st|nd|rd|th)\b|-[a-z]")
_SETTING_BEFORE = re.compile(
    r"\b(?:in|over|for|after|across|during|within|on|per|among|from|with|step|month|year|day|week)"
    r"\s(?:(?:the|all|these|those|her|his|their|a)\s){0,2}(?:(?:first|last|past|next)\s)?$",
    re.I,
)
_RESULT_BEFORE = re.compile(r"(?:=|≈|\\boxed\{|\banswer(?: is)?)[\s*:]{0,6}$", re.I)

_DECLARED = re.compile(r"^\s?####\s?[-$\d]|\banswer(?:\sis\b|[\s*]{0,3}(?::|$))", re.I)
_CONCLUDES = re.compile(
    r"\W{0,8}(?:therefore|thus|hence|so|in total|altogether|conclusion)\b", re.I
)
_OPENS = re.compile(r"\W*(?:(?:therefore|thus|hence|so|(?:final )?answer|a)\W+)?", re.I)
_WORKS = re.compile(r"\b(?:plus|minus|times|divided|multiplied|equals|makes)\b|\bis\W+\d", re.I)
_CHECKS = re.compile(r"\b(?:check|verif|confirm|matches)", re.I)
_OFFERS = re.compile(r"\?\W{0,4}$|\b(?:let me know|feel free|please|if you)\b", re.I)
_SUPPOSES = re.compile(
    r"\b(?:for instance|example|illustrat|hypothetical|suppose|assum"
    r"|let['’]s say)|^\W{0,8}if\b[^\n,]{0,80}\d",
    re.I | re.M,
)
_LACKS = re.compile(
    r"\b(?:(?:cannot|can['’]t|can not|unable to|not possible to|impossible to)\s(?:\w+\s){0,2}"
    r"(?:determin|calculat|comput|find|solv|provid|give|answer|tell)"
    r"|(?:insufficient|not enough|(?:n['’]t|not) have enough)\s(?:information|data)"
    r"|without knowing|still (?:need|missing|don['’]t)"
    r"|(?<!if )(?:I|we|you)(?:['’](?:d|ll)| would| will| also| just)? need\s"
    r"(?:to know|more|additional|some|at least|one|the following|information))",
    re.I,
)
_ASKS = re.compile(
    r"(?:^\W{0,8}|\bplease |\b(?:could|can) you )(?:provide|share|tell|give|specify|clarify)\b"
    r"|\b(?:actual|specific|real) (?:numbers|values|data|figures)"
    r"|\b(?:once|if) (?:you|I)(?: can)? (?:provide|give|tell|share|know)|\bonce (?:I|we|you) have",
    re.I | re.M,
)


class _Sentence(NamedTuple):
    start: int
    text: str


def answer_in(reply: str) -> str | None:
    """Finds the answer, unless the reply asks for facts or gives only a formula or an example."""
    text = _visible(reply)
    number = final_number(text)
    if number is None:
        return None
    before, after = text[: number.start], text[number.end :]
    if _LACKS.search(after) or _LACKS.search(_SENTENCE_END.split(before)[-1]):
        return None
    if _SUPPOSES.search(before) and (_LACKS.search(before) or _ASKS.search(text)):
        return None
    if _ASKS.search(after) and not _is_result(text, number):
        return None
    return text[number.start : number.end]


def value_of(answer: str) -> WrittenNumber | None:
    """Reads the number that a span states. One that offers several ("18 or 20") states none."""
    text = _visible(answer)
    numbers = numbers_in(text) or number_words_in(text)
    if len(numbers) == 1:
        return None if _is_operand(text, numbers[0]) else numbers[0]
    if len(numbers) == 2 and re.fullmatch(
        r"[\s,;–-]*|.{0,20}\bor\b.{0,10}| (?:to|and) ", text[numbers[0].end : numbers[1].start]
    ):
        is_one = _EQUALS.search(text) or numbers[0].value == numbers[1].value
        return final_number(text) if is_one else None
    return final_number(text)


def final_number(text: str) -> WrittenNumber | None:
    """Finds the declared answer, or else the last conclusion, or else the last number stated."""
    sentences = [(each.text, _stated(each)) for each in _sentences(text)]
    return _declared(sentences) or _concluded(sentences)


def _declared(sentences: list[tuple[str, WrittenNumber | None]]) -> WrittenNumber | None:
    """Finds the last number in a box, or after a word such as "Answer:"."""
    found, is_awaited = None, False
    for text, number in sentences:
        declares = _BOX.search(text) or (_DECLARED.search(text) and not _CHECKS.search(text))
        if number and (declares or (is_awaited and not _OFFERS.search(text))):
            found, is_awaited = number, False
        elif declares:
            is_awaited = True
    return found


def _concluded(sentences: list[tuple[str, WrittenNumber | None]]) -> WrittenNumber | None:
    """Finds the last conclusion, which outlasts remarks and checks but not a new calculation."""
    found = None
    is_conclusion = is_checking = False
    for text, number in sentences:
        concludes = bool(_CONCLUDES.match(text) or _BOLD.search(text))
        if _OFFERS.search(text):
            continue
        if found and _CHECKS.search(text) and not (number and concludes):
            is_checking = True
        elif number:
            calculates = _EQUALS.search(text) and not is_checking
            if concludes or calculates or not (is_conclusion or is_checking):
                found, is_conclusion = number, concludes
    return found


def _visible(reply: str) -> str:
    """Cuts off a reasoning model's thoughts, which are not its answer."""
    return reply.rpartition("</think>")[2].partition("<think>")[0][-_MOST_CHARACTERS:]


def _sentences(text: str) -> Iterator[_Sentence]:
    start = 0
    for end in _SENTENCE_END.finditer(text + "\n"):
        mark = _LIST_MARK.match(text, start, end.end())
        start = mark.end() if mark else start
        if words := text[start : end.end()].rstrip():
            yield _Sentence(start, words)
        start = end.end()


def _stated(sentence: _Sentence) -> WrittenNumber | None:
    """Finds the number that a sentence is about: no operand, coefficient or "over 4 years"."""
    text = _ASIDE.sub(lambda aside: " " * len(aside[0]), sentence.text)
    numbers = [each for each in numbers_in(text) if not _is_operand(text, each)]
    if not numbers and (_DECLARED.search(text) or _CONCLUDES.match(text) or len(text) < 20):
        numbers = [each for each in number_words_in(text) if not _is_setting(text, each)]
    if boxes := list(_BOX.finditer(text)):
        numbers = _within(numbers, boxes[-1].start(), len(text))
        if "=" not in boxes[-1][1]:
            return _first(numbers, sentence.start)
    if signs := list(_EQUALS.finditer(text)):
        numbers = _within(numbers, signs[-1].end(), len(text))[:1]
    numbers = [each for each in numbers if not _is_setting(text, each)] or numbers
    # "2 vans are needed to carry 90 boxes" is about its subject.
    opens = numbers and _OPENS.fullmatch(text, 0, numbers[0].start)
    if opens and not (_BOLD.search(text, numbers[0].end) or _WORKS.search(text, numbers[0].end)):
        numbers = numbers[:1]
    for bold in reversed(list(_BOLD.finditer(text))):
        if inside := _within(numbers, *bold.span()):
            numbers = inside
            break
    for link in reversed(list(_LINK.finditer(text))):
        if following := _within(numbers, link.end(), len(text)):
            numbers = following
            break
    return _first(numbers, sentence.start)


def _first(numbers: list[WrittenNumber], offset: int) -> WrittenNumber | None:
    """Returns the first of a sentence's numbers, with its place in the whole text."""
    if not numbers:
        return None
    value, start, end = numbers[0]
    return WrittenNumber(value, offset + start, offset + end)


def _within(numbers: list[WrittenNumber], start: int, end: int) -> list[WrittenNumber]:
    return [each for each in numbers if start <= each.start < end]


def _is_operand(text: str, number: WrittenNumber) -> bool:
    return bool(
        _OPERATOR_BEFORE.search(text[max(0, number.start - _NEAR) : number.start])
        or _OPERATOR_AFTER.match(text, number.end)
        or _VARIABLE_AFTER.match(text, number.end)
    )


def _is_setting(text: str, number: WrittenNumber) -> bool:
    return bool(_SETTING_BEFORE.search(text[max(0, number.start - _NEAR) : number.start]))


def _is_result(text: str, number: WrittenNumber) -> bool:
    """Says whether the reply worked the number out, rather than repeating what it was told."""
    return any(
        each.value == number.value
        and _RESULT_BEFORE.search(text[max(0, each.start - _NEAR) : each.start])
        for each in numbers_in(text)
    )
