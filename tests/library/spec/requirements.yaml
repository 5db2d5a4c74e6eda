# Requirements and their checks. The cases are model-written.

- name: every check, in its one full spelling
  recipe: |
    instructions: Write.
    requirements:
      - {text: Be accurate., check: [quotes, numbers, {names: true}, style]}
      - {text: Keep to length., check: {max_words: 150, min_words: 0, min_chars: 10}}
      - {text: Fit the box., check: {max_chars: {limit: 400, half_width_as_half: true}}}
      - {text: Mind the words., check: {mentions_any: ferry, avoids: [unveils, proudly]}}
      - {text: Give a figure., check: {pattern: '\d{2,}'}}
      - {text: Keep the shape., check: {headings: 0, list_items: {min: 0}, paragraphs: {min: 2, max: 4}}}
      - {text: Reply in JSON., check: {json_schema: {type: array, maxItems: 3}}}
      - {text: Name both ports., check: {mentions_all: [Oban, Skerrow]}}
      - {text: Keep sentences short., check: {max_sentence_words: 25, max_sentence_chars: 60}}
  checks:
    - quotes: true
    - numbers: true
    - names: true
    - style: true
    - max_words: 150
    - min_words: 0
    - min_chars: {limit: 10}
    - max_chars: {limit: 400, half_width_as_half: true}
    - mentions_any: [ferry]
    - avoids: [unveils, proudly]
    - pattern: '\d{2,}'
    - headings: {exactly: 0}
    - list_items: {min: 0}
    - paragraphs: {min: 2, max: 4}
    - json_schema: {type: array, maxItems: 3}
    - mentions_all: [Oban, Skerrow]
    - max_sentence_words: 25
    - max_sentence_chars: {limit: 60}

- name: checks that a judge answers
  recipe: |
    instructions: Write.
    requirements:
      - {text: Be true., check: [claims, {claims: true}, {claims: {until: Queries}}]}
      - {text: Give the fare., check: [judged, {covers: The fare rises}]}
  checks:
    - claims: true
    - claims: true
    - claims: {until: Queries}
    - judged: true
    - covers: [The fare rises]

- name: arguments as people type them
  recipe: |
    instructions: 書く。
    requirements:
      - text: 短くする。
        check:
          max_chars: ４００
          max_words: 1,000
          quotes: yes
  checks: [{max_chars: {limit: 400}}, {max_words: 1000}, {quotes: true}]

- name: arguments from inputs
  recipe: |
    inputs: {least: integer, banned: list}
    instructions: Write.
    requirements:
      - {text: Keep the shape., check: {paragraphs: {min: "{{ least }}", max: 5}}}
      - {text: "Avoid {{ banned }}.", check: {avoids: [proudly, "{{ banned }}"]}}
  inputs: {least: 3, banned: [synergy, leverage]}
  requirements: [Keep the shape., "Avoid synergy, leverage."]
  checks: [{paragraphs: {min: 3, max: 5}}, {avoids: [proudly, synergy, leverage]}]

- name: the phrases to mention, from a list input
  recipe: |
    inputs: {terms: list}
    instructions: Write.
    requirements: [{text: Use every term., check: {mentions_all: "{{ terms }}"}}]
  inputs: {terms: [ferry, 運賃]}
  checks: [{mentions_all: [ferry, 運賃]}]

- name: what hangs on an omitted input is left out
  recipe: |
    inputs:
      n: {type: integer, required: false}
      word: {required: false}
    instructions: Write.
    requirements:
      - {text: "{% if n %}Use {{ n }} words.{% endif %}", check: quotes}
      - text: Be brief.
        check:
          max_words: "{{ n }}"
          max_chars: {limit: "{{ n }}", half_width_as_half: true}
          paragraphs: {min: 1, max: "{{ n }}"}
          avoids: [proudly, "{{ word }}"]
  requirements: [Be brief.]
  checks: [{paragraphs: {min: 1}}, {avoids: [proudly]}]

- name: an input that does not fit its check
  recipe: |
    inputs: {words: string}
    instructions: Write.
    requirements: [{text: Be brief., check: {max_words: "{{ words }}"}}]
  inputs: {words: a few}
  refused: [a few, max_words, whole number]

- name: mistakes in checks
  recipe: |
    instructions: Write.
    requirements:
      - {text: A., check: quote}
      - {text: B., check: max_words}
      - {text: C., check: {max_words: 150 words}}
      - {text: D., check: {pattern: "(a"}}
      - {text: E., check: {paragraphs: {min: 4, max: 2}}}
      - {text: F., check: {avoids: []}}
      - {text: G., check: {quotes: false}}
      - {text: H., checks: quotes}
      - check: quotes
      - text: I.
        check: quotes, numbers
  problems:
    - {line: 3, message: "Unknown check 'quote'", cure: "'quotes'"}
    - {line: 4, message: needs a value, cure: "{max_words:"}
    - {line: 5, message: 150 words, cure: whole number}
    - {line: 6, message: regular expression, cure: bracket}
    - {line: 7, message: no range, cure: min}
    - {line: 8, message: avoids, cure: at least one}
    - {line: 9, message: takes no value, cure: remove it}
    - {line: 10, message: checks, cure: "'check'"}
    - {line: 11, message: "'text' is missing", cure: Add}
    - {line: 13, message: Unknown check, cure: "[quotes, numbers]"}

- name: a default that does not fit its check
  recipe: |
    inputs: {words: {default: many}}
    instructions: Write.
    requirements:
      - text: Be brief.
        check: {max_words: "{{ words }}"}
  problems: [{line: 5, message: many, cure: whole number}]

- name: a check out of its place, and a range as in prose
  recipe: |
    instructions: Write.
    requirements:
      - {text: Be brief., max_words: 100}
      - {text: Keep the shape., check: {paragraphs: 2-4}}
  problems:
    - {line: 3, message: max_words, cure: "under 'check'"}
    - {line: 4, message: paragraphs, cure: "{min: 2, max: 4}"}
