# Model-written, as is its example. The people and bodies in the example are invented.
title: Scientific study
description: What a study found, in whom, and how far it can be trusted.
keywords: [research, paper, science, health, trial, 研究, 論文, 科学, 医療]
language: en
include: _story-en
hide_withheld: true

sources:
  study:
    label: Paper or press release
    description: The abstract, the release and any comments by other researchers.

instructions: |
  You are a science reporter. Write a news story on the study for general readers.
  A press release often claims more than its paper does. Where they differ, follow the paper.

requirements:
  - >-
    Lead with the finding, and say who or what was studied, how many, and for how long. A result in
    animals or cells is not a result in people.
  - >-
    Report a link as a link, and say that one thing causes another only if a randomised trial shows
    it. Give the absolute risk beside any relative risk, if the sources have it.
  - >-
    Say who did the work and who paid for it, whether it has been peer reviewed, and its main limit.
  - text: Give no medical advice, and do not write "breakthrough", "miracle" or "proves".
    check: {avoids: [breakthrough, miracle, proves]}
  - Be brief and factual. Stop when the facts run out, with no comment or closing summary.

examples:
  - name: A link sold as a cause
    inputs: {publication_date: 2027-05-18, max_words: 130}
    sources: {study: {file: examples/tea-study-en.txt}}
    key_facts:
      - Daily tea drinking was linked to a lower risk of hip fracture.
      - The researchers studied 12,000 older women.
      - Hip fracture rates were 3% for daily tea drinkers and 4% for others.
      - The study has not yet been peer reviewed.
      - The Tea Importers Federation paid for the study.
