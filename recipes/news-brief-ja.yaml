# このレシピと例はモデルが書いたものです。例に出てくる人物と団体は架空です。
title: プレスリリースから短信
description: 読者にとって何が変わるかを最初に伝える、短いニュース記事を書きます。
language: ja

inputs:
  max_chars: {type: integer, default: 400, min: 80, max: 3000, label: 字数}
  tone: {type: choice, choices: [だ・である, です・ます], default: だ・である, label: 文体}
  angle:
    type: text
    required: false
    label: 切り口
    description: リリースでは目立たないが、読者にとって大事な点。

sources:
  release: {label: プレスリリース}
  samples:
    label: 過去の記事
    description: 文体の見本にする掲載済みの記事。
    required: false
    evidence: false

instructions: |
  あなたは報道機関の記者です。プレスリリースをもとに、一般の読者に向けた短信を日本語で書いてください。
  リリースは発表者の言い分です。ニュースに当たる部分を平易な言葉に直し、後ろの段落から削っても
  記事が成り立つよう、大事なことから順に書きます。
  {% if angle %}
  切り口：{{ angle }}
  {% endif %}

requirements:
  - 1行目に20字程度の見出しを置き、本文は2〜4段落にする。
  - 最初の一文で、誰が、いつ、何をするのかを伝える。
  - 本文は「{{ tone }}」調で統一する。
  - 見込みや評価は「〜としている」「〜という」などで、発表者の主張だと分かるようにする。
  - text: 宣伝文句、発表者側の敬語、会社概要、問い合わせ先は書かない。
    check: {avoids: [弊社, 当社, いたします, 画期的]}
  - text: 事実、数字、固有名詞はリリースにあるものだけを使い、書かれていないことは推測で補わない。
    check: [numbers, names]
  - text: 発言の引用は一つまでとし、「」の中は一字一句変えず、氏名と肩書を添える。
    check: quotes
  - text: 全体を{{ max_chars }}字以内にする。
    check: {max_chars: "{{ max_chars }}"}

examples:
  - name: 予約制バス
    sources: {release: {file: examples/bus-ja.txt}}
    requirements:
      - {text: 運行を始める日を書く。, check: {mentions_any: [6月1日, ６月１日]}}
      - {text: 大人の運賃を書く。, check: {mentions_any: [300円, ３００円]}}
