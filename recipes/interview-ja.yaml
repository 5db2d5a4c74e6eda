# このレシピと例はモデルが書いたものです。例に出てくる人物と団体は架空です。
title: インタビュー（一問一答）
description: 文字起こしを、前文と「――」の質問で読ませる一問一答の記事にします。
keywords: [Q&A, questions, インタビュー, 対談, 一問一答]
language: ja
include: _reporting-ja
hide_withheld: true

inputs:
  max_chars: {type: integer, default: 1500, min: 400, max: 10000, label: 字数}
  angle:
    type: text
    required: false
    label: 切り口
    description: 記事の軸にしたい話題。
  audience: {type: string, default: 一般の読者, label: 読者}

sources:
  transcript: {label: インタビューの文字起こし}
  documents:
    label: 参考資料
    description: 略歴や、氏名と肩書の表記を確かめられる資料。
    required: false
  samples:
    label: 過去の記事
    description: 文体の見本にする掲載済みの記事。
    required: false
    evidence: false

instructions: |
  あなたは報道機関の記者です。インタビューの文字起こしを、{{ audience }}に向けた一問一答の記事に日本語でまとめてください。
  話し手が読んで「確かにこう話した」と認め、初めて知る読者にも人柄と考えが伝わる記事を目指します。
  {% if angle %}
  切り口：{{ angle }}
  {% endif %}

requirements:
  - text: 1行目に「# 」で始まる40字以内の見出しを置き、見出しや前文で「」に入れる発言は文字起こしの言葉のままにする。
    check: [headline, {pattern: '\A\s*# [^\n]{1,40}[ \t]*\n'}, quotes]
  - text: 最初の質問の前に250字以内の前文を1段落置き、話し手の氏名と肩書、いま話を聞く理由を「だ・である」調で伝える。
    check:
      pattern: '\A(?:(?!\**[―—]).*\n)*?[^#*―—\n].{20,249}\n\s*(?:#.*\n\s*)?\**[―—]{2}'
  - text: 質問は行頭を「――」で始めて60字以内に縮め、答えは話者名も「」も付けずに次の段落に置く。
    check:
      pattern: '(?m)\A(?=[\s\S]*^\**[―—]{2})(?![\s\S]*^\**[―—]{2}(?!.{2,60}\**\n+[^―—\n]))'
  - text: 答えは本人の口調を生かし、「えーと」「えっと」「あのー」などのケバと重複を除き、言い直しは後の方だけを残す。
    check: {avoids: [えーと, えっと, あのー]}
  - text: 問答は話題ごとに並べ替えてよいが、答えを別の質問に付け替えたり、否定や「かもしれない」などの留保を削ったりしない。
    check: quotes
  - 話し手が省いた言葉は、資料から確かなものに限って（）で補う。
  - text: あいさつや段取りのやりとり、本筋を外れた問答を省き、全体を{{ max_chars }}字以内にする。
    check: {max_chars: "{{ max_chars }}"}

examples:
  - name: 町で最後の書店
    inputs: {publication_date: 2027-05-22, max_chars: 800}
    sources: {transcript: {file: examples/bookshop-interview-ja.txt}}
    requirements:
      - text: 言い間違いの「250万円」と、「電話の音」「駐車券」のくだりは省く。
        check: {avoids: [250万円, 電話の音, 駐車券]}
    key_facts:
      - 灯台書房は7月1日から夜に無人で営業する。
      - 店の売り上げは10年で半分になった。
      - 改装の費用は180万円だ。
      - 万引きの被害が続けば、無人営業をやめるかもしれない。
