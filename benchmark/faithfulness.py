"""Measures all the fact checks, with a judge, on texts that are labelled true or false.

    python -m recipe_engine.benchmark.faithfulness [--judge NAME] [--misses] FILE...

See docs/accuracy.md for the files' format.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from recipe_engine.checks.assessment import FACT_CHECKS
from recipe_engine.checks.finding import Finding
from recipe_engine.checks.question import is_unanswered
from recipe_engine.common.tables import markdown_table
from recipe_engine.engine import Engine
from recipe_engine.sources.reading import read_text

_RESAMPLES = 2000
_TITLES = (
    "Texts",
    "False, true",
    "False texts caught",
    "True texts failed",
    "Balanced accuracy",
    "False texts that pass whole",
    "True texts that pass whole",
)


class LabelledText(BaseModel):
    text: str
    faithful: bool
    kind: str = ""
    wrong_span: str | None = None
    recipe: str | None = None


class LabelledSource(BaseModel):
    domain: str
    source: str
    cases: list[LabelledText]


class CheckedText(NamedTuple):
    label: LabelledText
    findings: list[Finding]

    @property
    def is_failed(self) -> bool:
        """Where the error's place is known, only a finding on that place counts."""
        failed = [each for each in self.findings if each.status == "failed"]
        if not (wrong := self.label.wrong_span):
            return bool(failed)
        end = (start := self.label.text.index(wrong)) + len(wrong)
        return any(f.span and f.span.start < end and start < f.span.end for f in failed)

    @property
    def passes_whole(self) -> bool:
        """Says whether the editor is shown nothing to look into."""
        return not any(
            each.status == "failed" or each.verdict in ("unverified", "too_costly")
            for each in self.findings
        )


def checked_texts(engine: Engine, labelled: LabelledSource, judge: str) -> Iterator[CheckedText]:
    sources = [read_text(labelled.source)]
    # A draft that leaves a fact out says nothing false. That is for `covers`.
    for case in (each for each in labelled.cases if each.kind != "omitted_key_fact"):
        findings = engine.check(case.text, sources, recipe=case.recipe, judge=judge).findings
        if judge != "none" and (missed := next(filter(is_unanswered, findings), None)):
            raise SystemExit(missed.message)
        yield CheckedText(case, [f for f in findings if f.check in (*FACT_CHECKS, "claims")])


def rates(by_source: Sequence[Sequence[CheckedText]]) -> NDArray[np.float64]:
    """Gives the table's five rates: first as measured, and then for each resample.

    The texts of one source are much alike, so whole sources are resampled.
    """
    counts = np.zeros((len(by_source), 2, 3))
    for source, texts in zip(counts, by_source, strict=True):
        for each in texts:
            source[int(each.label.faithful)] += (1, each.is_failed, each.passes_whole)
    random = np.random.default_rng(len(counts))
    drawn = counts[random.integers(len(counts), size=(_RESAMPLES, len(counts)))].sum(axis=1)
    sums = np.concatenate([[counts.sum(axis=0)], drawn])
    with np.errstate(invalid="ignore"):
        (caught, missed), (accused, passed) = (sums[..., 1:] / sums[..., :1]).transpose(1, 2, 0)
    shares = [caught, accused, (caught + 1 - accused) / 2, missed, passed]
    return 100 * np.array(shares, np.float64).T


def _row(name: str, texts: Sequence[CheckedText], samples: NDArray[np.float64]) -> list[str]:
    true = sum(each.label.faithful for each in texts)
    lows, highs = np.nanpercentile(samples[1:], [2.5, 97.5], axis=0)
    cells = map("{:.1f}% ({:.0f}–{:.0f})".format, samples[0], lows, highs)
    return [name, f"{len(texts) - true}, {true}", *cells]


def table(domains: dict[str, list[list[CheckedText]]]) -> str:
    texts = {name: [t for some in sources for t in some] for name, sources in domains.items()}
    samples = {name: rates(sources) for name, sources in domains.items()}
    rows = [_row(name, texts[name], samples[name]) for name in domains]
    if len(domains) > 1:
        everything = [each for some in texts.values() for each in some]
        rows.append(_row("mean", everything, np.mean(list(samples.values()), axis=0)))
    return markdown_table(_TITLES, rows)


def _print_miss(checked: CheckedText) -> None:
    label = checked.label
    print("False alarm" if label.faithful else "Missed", f"{label.kind}:", end=" ")
    print(label.wrong_span or label.text)
    for each in checked.findings:
        if label.faithful and each.status == "failed":
            print(f"  {each.check}, {each.verdict}: {each.text} ({each.message})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--judge", default="local", help="local, none or a model's name")
    parser.add_argument("--misses", action="store_true", help="list what was judged wrongly")
    options, engine = parser.parse_args(), Engine()
    for file in options.files:
        domains = defaultdict[str, list[list[CheckedText]]](list)
        for line in filter(bytes.strip, file.read_bytes().splitlines()):
            labelled = LabelledSource.model_validate_json(line)
            domains[labelled.domain].append(
                texts := [*checked_texts(engine, labelled, options.judge)]
            )
            for each in texts:
                if options.misses and each.is_failed == each.label.faithful:
                    _print_miss(each)
        print(f"\n{file.name}, judged by {options.judge}\n\n{table(domains)}\n", flush=True)


if __name__ == "__main__":
    main()
