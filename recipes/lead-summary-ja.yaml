# このレシピと例はモデルが書いたものです。例に出てくる人物と団体は架空です。
title: 前文と要約
description: 記事や原稿から、それだけで用が足りる前文と、箇条書きのポイントを作ります。
keywords: [summarise, summarize, abstract, standfirst, lede, intro, 要約, 要旨, リード, まとめ]
language: ja
include: [_facts-ja, _tone-ja]
hide_withheld: true

inputs:
  lead_chars: {type: integer, default: 150, min: 60, max: 400, label: 前文の字数}
  count: {type: integer, default: 3, min: 1, max: 8, label: ポイントの数}
  angle:
    type: text
    required: false
    label: 切り口
    description: 前文で最初に伝えたい点。
  audience: {type: string, default: 一般の読者, label: 読者}

sources:
  article: {label: 記事}
  samples:
    label: 過去の記事
    description: 文体の見本にする掲載済みの記事。
    required: false
    evidence: false

instructions: |
  あなたは報道機関のデスクです。記事を最後まで読み、前文（リード）と要約を日本語で書いてください。
  {{ audience }}が、本文を読まなくてもニュースをつかめるようにします。
  {% if angle %}
  切り口：{{ angle }}
  {% endif %}

requirements:
  - text: 最初に「## 前文」の行を置き、その下に{{ lead_chars }}字以内の前文を1段落で書く。
    check:
      pattern: '\A\s*## 前文\s*\n[^\n]{20,{{ lead_chars }}}\s*(?:\n#|\Z)'
      paragraphs: 1
  - text: 前文の最初の一文は90字以内とし、元の記事の順序にとらわれず、最も大事な事実を、誰が、いつ、何をしたかの形で伝える。
    check: {pattern: '\A\s*(?:#[^\n]*\n+)?[^\n。]{10,90}。'}
  - text: 前文の後に「## ポイント」の行を置き、「- 」で始まる箇条書きを{{ count }}項目まで、各50字以内で並べる。
    check:
      pattern: '(?m)^## ポイント\s*\n(?:- [^\n]{5,50}[ \t]*(?:\n+|\Z))+\Z'
      list_items: {min: 1, max: "{{ count }}"}
  - ポイントは1項目に一つの事実とし、前文を繰り返さず、読者への影響、理由や異論、今後の予定から大事な順に選ぶ。
  - 案、見込み、疑い、一方の主張は、縮めてもそれと分かるように書き、当事者の否定や反論は落とさない。
  - text: 「この記事では」「本記事」「について解説」のような記事の紹介や、書き手の感想は書かず、中身そのものを伝える。
    check: {avoids: [この記事では, 本記事, について解説]}

examples:
  - name: 会議の進行順に書かれた原稿
    inputs: {publication_date: 2027-09-15}
    sources: {article: {file: examples/water-ja.txt}}
    requirements:
      - text: 出席した委員の「12人」、会長の「謝意」、別の記事の「秋の味覚」は省く。
        check: {avoids: [12人, 謝意, 秋の味覚]}
    key_facts:
      - 霧ヶ瀬市は水道料金を平均18％値上げする案を示した。
      - 値上げは2028年4月からの予定だ。
      - 標準的な家庭の料金は月3540円になる。
      - 増収分は古い水道管の交換に充てる。
      - 市は12月の市議会に条例改正案を出す方針だ。
