"""The checks. Each file here is one, and its name is the name that recipes use.

A file holds `Argument`, the type of what a recipe gives the check, and
`check(case, argument)`, which yields a `Verdict` for each thing that it judges.
A check that needs a judge has `questions(case, argument, requirement)` too, or instead. It yields
each `Question`, and the judge's answers are its verdicts.
"""
