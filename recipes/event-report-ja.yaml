# このレシピと例はモデルが書いたものです。例に出てくる人物と団体は架空です。
title: 講演会・イベントの報告記事
description: 式次第をなぞらず、会場で何が語られ、何が分かったかを伝えます。
keywords: [speech, lecture, seminar, meeting, press conference, 講演, 会見, セミナー, レポート]
language: ja
include: [_reporting-ja, _tone-ja]
hide_withheld: true

inputs:
  max_chars: {type: integer, default: 1000, min: 300, max: 8000, label: 字数}
  angle:
    type: text
    required: false
    label: 切り口
    description: 中心に据えたい講演や論点。
  audience: {type: string, default: 一般の読者, label: 読者}

sources:
  transcript: {label: 文字起こしや取材メモ}
  documents:
    label: 配布資料
    description: プログラム、登壇者の一覧、スライドなど。
    required: false
  samples:
    label: 過去の記事
    description: 文体の見本にする掲載済みの記事。
    required: false
    evidence: false

instructions: |
  あなたは報道機関の記者です。講演会や催しの取材記録をもとに、{{ audience }}に向けた記事を日本語で書いてください。
  会場に行かなかった人が、持ち帰るべき中身をつかめる記事にします。
  {% if angle %}
  切り口：{{ angle }}
  {% endif %}

requirements:
  - text: 1行目に「# 」で始まる40字以内の見出しを置いて、催しの名称よりも語られた中身を取り、全体を{{ max_chars }}字以内にする。
    check: [headline, {pattern: '\A\s*# [^\n]{1,40}[ \t]*\n', max_chars: "{{ max_chars }}"}]
  - 第1段落で、最もニュース性のある発言や発表と、催しの日付、場所、主催者を伝える。
  - text: 本文は箇条書きを使わず、空行で区切った2段落以上とし、進行順ではなく論点の重い順に、反論や質疑も含めて並べる。
    check: {paragraphs: {min: 2}, list_items: 0}
  - text: 登壇者の主張は初出で所属、氏名、肩書を添えて本人のものと示し、「」には記録にある発言だけを言い回しを変えずに入れる。
    check: quotes
  - プログラムは予定にすぎないので、出席者と内容は当日の記録に従い、来場者数は記録にある場合に限って出どころとともに書く。
  - text: 儀礼的なあいさつや休憩は省き、「盛況のうちに」「熱心に耳を傾け」「幕を閉じ」「有意義な」といった決まり文句は使わない。
    check: {avoids: [盛況のうちに, 熱心に耳を傾け, 幕を閉じ, 有意義な]}

examples:
  - name: 防災シンポジウム
    inputs: {publication_date: 2027-10-03, max_chars: 700}
    sources:
      transcript: {file: examples/forum-notes-ja.txt}
      documents: {file: examples/forum-programme-ja.txt}
    requirements:
      - text: 会場の「定員」の「300人」、欠席した「大迫」市長、「試食」には触れない。
        check: {avoids: [定員, 300人, 大迫, 試食]}
    key_facts:
      - 霧ヶ瀬市は、要支援者の名簿を提供するための条例を検討する。
      - 条例の時期は決まっていない。
      - 名簿に載る4200人のうち、提供に同意したのは1500人だ。
      - 自治会長は、名簿が自治会に届かないと指摘した。
      - 避難のきっかけは、近所の人の声かけが最も多かった。
