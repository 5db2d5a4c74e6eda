# Model-written, as is its example. The people and bodies in the example are invented.
title: Council decision
description: What a council decided, what it means for residents, and what is still to come.
keywords: [local government, minutes, vote, meeting, 議会, 条例, 予算, 自治体, 議事録]
language: en
include: _story-en
hide_withheld: true

sources:
  minutes:
    label: Minutes or notes
    description: The minutes, the officers' report or your notes of the meeting.

instructions: |
  You are a local government reporter. Write a news story on the council's decision for residents.
  Minutes follow the agenda. Find the one decision that affects most people, wherever it stands.

requirements:
  - >-
    Lead with what changes for residents, from when, and what it will cost them. If the motion was
    amended, report the version that passed.
  - >-
    Say which body decided and by what vote, and whether that is final or only a recommendation to
    another body. An item that was deferred or noted was not decided.
  - Give the main reason for it, the main objection to it, and what happens next.
  - text: Leave out procedure, and the words "resolved", "apologies" and "agenda item".
    check: {avoids: [resolved, apologies, agenda item]}
  - Be brief and factual. Stop when the facts run out, with no comment or closing summary.

examples:
  - name: An amended charge that is not yet final
    inputs: {publication_date: 2027-01-13, max_words: 130}
    sources: {minutes: {file: examples/garden-waste-minutes-en.txt}}
    key_facts:
      - Garden waste collection would cost £45 per bin a year.
      - The charge would start on 1 July.
      - The environment committee recommended the charge by 7 votes to 4.
      - The full council will take the final decision on 23 February.
      - The charge is meant to help close the council's budget gap.
