# このレシピと例はモデルが書いたものです。例に出てくる人物と団体は架空です。
title: 取材と資料から特集記事
description: 複数の取材と資料を、場面から入って背景へ広げる読み物にします。
keywords: [long read, in-depth, profile, article, 特集, 読み物, 企画, ルポ]
language: ja
include: [_reporting-ja, _tone-ja]
hide_withheld: true

inputs:
  max_chars: {type: integer, default: 2000, min: 600, max: 10000, label: 字数}
  angle:
    type: text
    required: false
    label: 切り口
    description: 記事で掘り下げたい問い。
  audience: {type: string, default: 一般の読者, label: 読者}

sources:
  interviews: {label: インタビューと取材メモ}
  documents:
    label: 資料
    description: 報告書や統計など、話の裏付けになるもの。
    required: false
  samples:
    label: 過去の記事
    description: 文体の見本にする掲載済みの記事。
    required: false
    evidence: false

instructions: |
  あなたは報道機関の記者です。取材の記録と資料をもとに、{{ audience }}に向けた特集記事を日本語で書いてください。
  聞いた話を順に並べるのではなく、一つの問いを軸に、人の姿を通して背景にある問題を描きます。
  {% if angle %}
  切り口：{{ angle }}
  {% endif %}

requirements:
  - text: 1行目に「# 」で始まる見出しを置き、話が転じる所があれば「## 」で始まる小見出しを立て、全体を{{ max_chars }}字以内にする。
    check: [headline, {max_chars: "{{ max_chars }}"}]
  - 取材の記録にある具体的な場面か発言から書き起こし、第3段落までに、何の話で、なぜいま伝えるのかを示す。
  - 情景や心情は記者が見聞きしたものだけを描き、統計には出どころと時点を添える。
  - text: 経緯は地の文で説明し、その人にしか言えない言葉を選んで言い回しを変えずに「」で引き、初出の人物には氏名と肩書か敬称を添える。
    check: quotes
  - 異論やうまくいっていない点が取材にあれば必ず載せ、話が食い違うときは、どちらかに寄せず双方を示す。
  - text: 結びは具体的な場面か発言とし、「今後が注目される」「目が離せない」「挑戦は続く」「いかがでしたか」のような決まり文句は使わない。
    check: {avoids: [今後が注目される, 目が離せ, 挑戦は続, いかがでしたか]}

examples:
  - name: 減る銭湯と地域の見守り
    inputs: {publication_date: 2027-10-17, max_chars: 1200}
    sources:
      interviews: [{file: examples/sento-interview-ja.txt}, {file: examples/sento-notes-ja.txt}]
      documents: {file: examples/sento-survey-ja.txt}
    requirements:
      - text: 匿名を望む「沼田」さんの名前と、言い間違いの「120人」は書かない。
        check: {avoids: [沼田, 120人]}
    key_facts:
      - 柚木千夏さんは、祖父が倒れて閉めた銭湯を再開した。
      - 汐見台市の銭湯は24軒から7軒に減った。
      - 鶴乃湯の経営はまだ赤字だ。
      - 鶴乃湯では、いつもの客が来ないと誰かが様子を見に行く。
      - 浴場組合の理事長は、同じやり方をどの店にも勧められるわけではないと話している。
