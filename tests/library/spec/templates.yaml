# What a template may hold. The cases are model-written.

- name: a tag on a line of its own leaves no blank line
  recipe: |
    inputs: {topics: list, angle: {required: false}}
    instructions: |
      Cover:
      {% for topic in topics %}
      {{ loop.index }}. {{ topic | capitalize }}
      {% endfor %}
      {% if angle %}
      Angle: {{ angle }}
      {% endif %}
      Be brief{% if angle %} and pointed{% endif %}
      and fair.
  inputs: {topics: [fares, jobs]}
  instructions: "Cover:\n1. Fares\n2. Jobs\nBe brief\nand fair."

- name: comparisons, arithmetic and filters
  recipe: |
    inputs: {words: integer, tone: string}
    instructions: >
      {{ words * 1.1 }} {{ (words / 7) | round(1) }} {{ words // 7 }}
      {{ "Formal" if tone | lower in ["formal", "stiff"] else "Casual" }}
  inputs: {words: 100, tone: STIFF}
  instructions: 110 14.3 14 Formal

- name: a date has parts, and compares with a date in quotes
  recipe: |
    inputs: {day: date}
    instructions: |
      {{ day.month }}月{{ day.day }}日 {{ day == "2027-05-04" }} {{ day < "2027-10-01" }}
  inputs: {day: 2027/5/4}
  instructions: 5月4日 true true

- name: braces as text
  recipe: |
    inputs: {name: {default: Ada}}
    instructions: |
      Reply as {"a": {"b": 1}} or {other}. Keep {% raw %}{{ name }} and {name}{% endraw %}.
  instructions: 'Reply as {"a": {"b": 1}} or {other}. Keep {{ name }} and {name}.'

- name: an undeclared variable, even in a branch that never runs
  recipe: |
    inputs: {angle: text}
    instructions: |
      Write.
      {% if false %}
      {{ angel }}
      {% endif %}
    requirements:
      - Use {{ words }} words.
      - {text: Be brief., check: {max_words: "{{ limit }}"}}
  problems:
    - {line: 5, message: "'angel' is not declared", cure: "Did you mean 'angle'?"}
    - {line: 8, message: words, cure: "under 'inputs'"}
    - {line: 9, message: limit, cure: "under 'inputs'"}

- name: the line is right in text that YAML folds
  recipe: |
    instructions: >
      Write a brief
      with a clear angle,
      namely {{ angle }}.
    requirements:
      - Keep it short,
        at most {{ words }} words.
  problems:
    - {line: 4, message: angle, cure: Declare}
    - {line: 7, message: words, cure: Declare}

- name: sources are not variables
  recipe: |
    inputs: {angle: text}
    sources: {release: }
    instructions: |
      Rewrite {{ release }}
      and {{ sources.release }}
      for {{ inputs.angle }}.
  problems:
    - {line: 4, message: "source 'release'", cure: places the sources}
    - {line: 5, message: source, cure: places the sources}
    - {line: 6, message: by itself, cure: "{{ angle }}"}

- name: braces that would print nothing
  recipe: |
    inputs: {angle: text, 字数: integer}
    instructions: |
      The angle is {angle}.
      ｛｛ 字数 ｝｝字で書く。
  problems:
    - {line: 3, message: "do not print 'angle'", cure: "{{ angle }}"}
    - {line: 4, message: "do not print '字数'", cure: half-width}

- name: broken tags
  recipe: |
    inputs: {tone: string}
    instructions: Write.
    requirements:
      - "{% if tone %}Be {{ tone }}."
      - "{% if tone == “calm” %}Be calm.{% endif %}"
      - Be {{ tone }.
  problems:
    - {line: 4, message: never closed, cure: "{% endif %}"}
    - {line: 5, message: broken, cure: straight quotes}
    - {line: 6, message: broken, cure: Mend the tag}

- name: arithmetic on an input that may be left out
  recipe: |
    inputs: {words: {type: integer, required: false}}
    instructions: Aim for {{ words - 10 }} words.
  problems: [{line: 2, message: left out, cure: "{% if NAME %}"}]

- name: a fault that only some values cause is refused for that run
  recipe: "{inputs: {parts: integer}, instructions: 'Use {{ 600 // parts }} words a part.'}"
  inputs: {parts: 0}
  refused: [does not work with these inputs, zero]

- name: a template cannot read files
  recipe: |
    instructions: |
      {% include "notes.txt" %}
      {% import "notes.txt" as notes %}
      {% extends "notes.txt" %}
      {% from "notes.txt" import notes %}
  files: {notes.txt: Off the record.}
  problems:
    - {line: 2, message: include, cure: Use only}
    - {line: 3, message: import, cure: Use only}
    - {line: 4, message: extends, cure: Use only}
    - {line: 5, message: import, cure: Use only}

- name: a template cannot reach Python objects
  recipe: |
    inputs: {a: string, day: date}
    instructions: |
      {{ a.__class__ }}
      {{ a["__class__"] }}
      {{ a.upper() }}
      {{ a | attr("__class__") }}
      {{ self }}
      {{ cycler }}
      {{ day.format }}
  problems:
    - {line: 3, message: __class__, cure: Use only}
    - {line: 4, message: look-up, cure: Use only}
    - {line: 5, message: call, cure: Use only}
    - {line: 6, message: "filter 'attr'", cure: Use one of}
    - {line: 7, message: not declared, cure: inputs}
    - {line: 8, message: not declared, cure: inputs}
    - {line: 9, message: format, cure: Use only}

- name: a template cannot use unbounded time or memory
  recipe: |
    inputs: {a: text, items: list}
    instructions: |
      {{ a * 9999999999 }}
      {{ 9 ** 9999999999 }}
      {{ "%9999999999s" % a }}
      {{ a | center(9999999999) }}
      {% set b = a ~ a %}
      {% macro m() %}{{ m() }}{% endmacro %}
      {% for x in a %}{% endfor %}
      {% for x in range(9999999999) %}{% endfor %}
      {% for x in items %}{% for y in items %}{% endfor %}{% endfor %}
      {{ items | join(a) }}
      {{ [a, a, a] }}
  problems:
    - {line: 3, message: numbers only, cure: integer}
    - {line: 4, message: "**", cure: Use only}
    - {line: 5, message: "%", cure: Use only}
    - {line: 6, message: center, cure: Use one of}
    - {line: 7, message: set, cure: Use only}
    - {line: 8, message: macro, cure: Use only}
    - {line: 9, message: type list, cure: for item in NAME}
    - {line: 10, message: type list, cure: for item in NAME}
    - {line: 11, message: inside a loop, cure: one after the other}
    - {line: 12, message: fixed argument, cure: join}
    - {line: 13, message: fixed values, cure: "['a', 'b']"}

- name: text cannot pass for a number under a name of another width
  recipe: |
    inputs: {n: text, ｎ: integer}
    instructions: "{{ ｎ * 9 }} {{ n }}"
  problems: [{line: 2, message: differ only in width, cure: rename}]

- name: comparisons that could never hold
  recipe: |
    inputs: {byline: boolean, words: integer, parts: {type: choice, choices: [1, 2]}}
    instructions: |
      {% if byline == "yes" %}Sign it.{% endif %}
      {% if words == "100" %}Be brief.{% endif %}
      {% if parts == 2 %}Split it.{% endif %}
  problems:
    - {line: 3, message: true or false, cure: "{% if byline %}"}
    - {line: 4, message: a number, cure: Remove the quotes}
    - {line: 5, message: is text, cure: Put quotes}

- name: half of a surrogate pair never reaches the prompt
  recipe: |
    instructions: |
      {{ "\ud800" }}
  instructions: "\ufffd"
