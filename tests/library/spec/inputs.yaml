# Inputs, and how values are read. The cases are model-written.

- name: no, 14:30 and 1.10 stay as typed
  recipe: |
    title: 1.10
    language: no
    inputs:
      answer: {type: choice, choices: [yes, no], default: no}
      time: {default: 14:30}
      edition: {default: 1.10}
      price: {type: number, default: 1.10}
      code: {default: 007}
    instructions: "{{ answer }} {{ time }} {{ edition }} {{ price }} {{ code }}"
    requirements:
      - {text: Give them., check: {mentions_any: [no, 14:30, 1.10, 2027-05-14]}}
  instructions: no 14:30 1.10 1.10 007
  checks: [{mentions_any: ["no", "14:30", "1.10", "2027-05-14"]}]
  keys: {title: "1.10", language: "no"}

- name: 0, false and "" are defaults
  recipe: |
    inputs:
      quotes: {type: integer, default: 0, min: 0}
      change: {type: number, default: 0.0}
      byline: {type: boolean, default: false}
      prefix: {default: ""}
      tags: {type: list, default: []}
    instructions: "{{ quotes }} {{ change }} {{ byline }} [{{ prefix }}] [{{ tags }}]"
  instructions: 0 0.0 false [] []

- name: 0, false and "" win over a default
  recipe: |
    inputs:
      quotes: {type: integer, default: 2}
      byline: {type: boolean, default: true}
      prefix: {default: BREAKING}
    instructions: "{{ quotes }} {{ byline }} [{{ prefix }}]"
  inputs: {quotes: 0, byline: false, prefix: ""}
  instructions: 0 false []

- name: 0 is given, where an omitted input is not
  recipe: |
    inputs:
      a: {type: integer, required: false}
      b: {type: integer, required: false}
    instructions: "{{ a is defined }} {{ b is defined }} {{ a | default(9) }} {{ b | default(9) }}"
  inputs: {a: 0}
  instructions: true false 0 9

- name: an omitted input prints as nothing, never as None
  recipe: |
    inputs:
      a: {required: false}
      b: {type: list, required: false}
      c: {type: date, required: false}
    instructions: "[{{ a }}{{ a | upper }}{{ b }}{{ b | join(', ') }}{{ c }}{{ a or none }}]"
  inputs: {a: null}
  instructions: "[]"

- name: values as people type them
  recipe: |
    inputs:
      count: integer
      price: number
      byline: boolean
      day: date
      tone: {type: choice, choices: [Formal, Casual]}
      tags: list
    instructions: "{{ count }} {{ price }} {{ byline }} {{ day }} {{ tone }} {{ tags | join('/') }}"
  inputs: {count: "1,200", price: "4.20", byline: "Yes", day: 14th May 2027, tone: casual,
           tags: "fares, 1,200 jobs"}
  instructions: 1200 4.20 true 2027-05-14 Casual fares/1,200 jobs

- name: values as people type them in Japanese
  recipe: |
    inputs: {count: integer, byline: boolean, day: date, tags: list}
    instructions: "{{ count }} {{ byline }} {{ day }} {{ tags | join('/') }}"
  inputs: {count: ４００, byline: いいえ, day: ２０２７年５月１４日, tags: 運賃、雇用}
  instructions: 400 false 2027-05-14 運賃/雇用

- name: a value is never read as a template
  recipe: "{inputs: {angle: text}, instructions: 'Angle: {{ angle }}'}"
  inputs: {angle: "{{ 7 * 7 }} <b>&"}
  instructions: "Angle: {{ 7 * 7 }} <b>&"

- name: every wrong value is named at once
  recipe: |
    inputs:
      topic: {label: Topic}
      words: {type: integer, min: 30}
      day: date
      tone: {type: choice, choices: [formal, casual]}
    instructions: Write.
  inputs: {words: 5, day: 01/02/2027, tone: angry, topik: fares}
  refused:
    - "'topic' (Topic) is required"
    - at least 30
    - year first
    - "one of: formal, casual"
    - Did you mean 'topic'?

- name: declarations that cannot work
  recipe: |
    instructions: Write.
    inputs:
      a: {type: int, default: {}}
      b: {type: integer, default: many}
      c: {type: choice}
      d: {type: choice, choices: [short, long], default: medium}
      e: {type: text, max: 100}
      f: {type: integer, min: 9, max: 1}
      max-words: integer
  problems:
    - {line: 3, message: int, cure: integer}
    - {line: 4, message: many, cure: whole number}
    - {line: 5, message: choices, cure: Give both}
    - {line: 6, message: medium, cure: "short, long"}
    - {line: 7, message: for an integer or a number, cure: Remove}
    - {line: 8, message: less than, cure: Swap}
    - {line: 9, message: cannot be a name, cure: _}

- name: an input is evidence only if it says so
  recipe: |
    inputs:
      angle: {default: cost}
      glossary: {default: Ottermere, evidence: true}
    instructions: "{{ angle }} {{ glossary }}"
  keys:
    inputs:
      angle: {type: string, label: null, description: null, choices: [], min: null, max: null,
              default: cost, required: false, evidence: false}
      glossary: {type: string, label: null, description: null, choices: [], min: null, max: null,
                 default: Ottermere, required: false, evidence: true}
