# このレシピと例はモデルが書いたものです。例に出てくる人物と団体は架空です。
title: 字数に合わせて削る
description: 筆者の文章とニュースの骨格を残して、原稿を指定の字数に収めます。
keywords: [shorten, trim, condense, word count, 短縮, 圧縮, 縮める, 字数, 文字数]
language: ja
include: _facts-ja

inputs:
  max_chars: {type: integer, default: 400, min: 80, max: 10000, label: 字数}
  min_chars:
    type: integer
    required: false
    min: 1
    label: 字数の下限
    description: 埋めなければならない枠があるときに。
  keep:
    type: text
    required: false
    label: 残す箇所
    description: 削ってはいけない事実や発言。

sources:
  article: {label: 原稿}

instructions: |
  あなたは報道機関のデスクです。紙面に入りきらない原稿を削ってください。
  筆者の署名のまま載る記事です。要約を別に書くのではなく、元の原稿を短くします。
  {% if keep %}
  必ず残す箇所：{{ keep }}
  {% endif %}

requirements:
  - text: 見出しも含めて{% if min_chars %}{{ min_chars }}字以上、{% endif %}{{ max_chars }}字以内に収めた原稿だけを返し、削った箇所の説明や字数は添えない。
    check: {min_chars: "{{ min_chars }}", max_chars: "{{ max_chars }}", paragraphs: {min: 1}}
  - 上限の近くまで残して削りすぎを避け、元から収まっている原稿は書き足さずにそのまま返す。
  - 見出しと前文の核心は残し、重複、本筋に関わらない経緯、細かな例示、同じ趣旨の談話の順に削る。
  - 批判や疑いを向けられた側の言い分は、原稿の末尾にあっても必ず残す。
  - 「〜によると」などの出どころと、「疑い」「見込み」「約」などの留保は、その事実を残す限り削らない。
  - text: 残す文は文体と言い回しを生かし、「」の発言は文の単位で残すか落とすかして、中の言葉を書き換えない。
    check: quotes
  - 初出の箇所を削ったら氏名や肩書を次に出る所へ移し、「同社」「この」などが指す先を失わないようにする。

examples:
  - name: 末尾に反論がある原稿
    inputs: {publication_date: 2027-09-17, max_chars: 280, min_chars: 220}
    sources: {article: {file: examples/school-lunch-ja.txt}}
    requirements:
      - text: 「デスクより」の連絡と「写真説明」、「1962年」からの沿革、「クリームシチュー」の例は削る。
        check: {avoids: [デスクより, 写真説明, 1962年, クリームシチュー]}
    key_facts:
      - トキワギ食品には、給食の外国産の鶏肉を国産と偽った疑いがある。
      - 汐見台市は同社との契約を停止した。
      - 健康被害は確認されていない。
      - トキワギ食品は、伝票の記載ミスだとして意図的な偽装を否定している。
