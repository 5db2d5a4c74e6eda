# このレシピと例はモデルが書いたものです。例に出てくる人物と団体は架空です。
description: 日本語のニュース記事の形と長さ。
include: [_facts-ja, _tone-ja]
inputs:
  max_chars: {type: integer, default: 600, min: 150, max: 5000, label: 字数}
requirements:
  - text: 「」で引く発言は資料の言葉のままにし、誰の発言かを示す。
    check: quotes
  - text: 1行目は「# 」で始まる見出しにし、本文は箇条書きや小見出しを使わない2段落以上とし、全体を{{ max_chars }}字以内にする。
    check: [headline, {headings: 1, paragraphs: {min: 2}, list_items: 0, max_chars: "{{ max_chars }}"}]
