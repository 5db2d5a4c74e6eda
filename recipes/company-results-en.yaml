# Model-written, as is its example. The people and bodies in the example are invented.
title: Company results
description: A business story that finds the real result behind the figures that a company prefers.
keywords: [earnings, profit, revenue, financial results, business, 決算, 業績, 短信, 利益, 経済]
language: en
include: _story-en
hide_withheld: true

sources:
  statement:
    label: Results statement
    description: The statement, its tables and any notes of the call.

instructions: |
  You are a business reporter. Write a news story on the company's results for general readers.
  A company puts its best figure first, so read the tables and notes before you choose the news.

requirements:
  - >-
    Lead with the statutory profit or loss, its period and how it compares with a year earlier, and
    then give revenue. Call an adjusted or underlying figure by that name.
  - >-
    Give the cause of the change, including any one-off item, and any change to the forecast, the
    dividend or jobs.
  - >-
    Apply a table's unit, such as £000 or £m, and read a figure in brackets as negative. A margin
    changes by percentage points.
  - text: Give no advice to investors, and do not repeat "robust", "resilient" or "headwinds".
    check: {avoids: [robust, resilient, headwinds]}
  - Be brief and factual. Stop when the facts run out, with no comment or closing summary.

examples:
  - name: A loss behind record adjusted profit
    inputs: {publication_date: 2027-03-09, max_words: 130}
    sources: {statement: {file: examples/furniture-results-en.txt}}
    key_facts:
      - Pellbrook Furniture made a pre-tax loss of £4.6 million.
      - The company made a pre-tax profit of £8.9 million a year earlier.
      - Revenue for the year fell to £184 million.
      - The cost of closing the Askerby factory caused the loss.
      - The factory closure will cut 240 jobs.
