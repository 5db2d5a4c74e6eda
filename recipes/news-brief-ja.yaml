# このレシピと例はモデルが書いたものです。例に出てくる人物と団体は架空です。
title: プレスリリースから短信
description: 読者にとって何が変わるかを最初に伝える、短いニュース記事を書きます。
keywords: [press release, announcement, short news, article, 短信, リリース, 発表, ニュース, 記事]
language: ja
include: [_facts-ja, _tone-ja]
hide_withheld: true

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
  リリースは発表者の言い分です。何がニュースかは、読者の立場で判断します。
  {% if angle %}
  切り口：{{ angle }}
  {% endif %}

requirements:
  - text: 1行目に「# 」で始まる30字以内の見出しを句点なしで置き、全体は見出し込みで{{ max_chars }}字以内にする。
    check: [headline, {pattern: '\A\s*# [^\n。]{1,30}[ \t]*\n', max_chars: "{{ max_chars }}"}]
  - text: 本文の最初の一文は100字以内とし、注記に回された値上げや廃止も見落とさずに、読者への影響が最も大きい事実を、誰が、いつ、何をするのかの形で伝える。
    check: {pattern: '\A\s*(?:[^\n。]+\n+){0,2}[^\n。]{10,100}。'}
  - text: 本文は箇条書きや小見出しを使わず、空行で区切った2段落以上とし、後ろから削っても成り立つ逆三角形に並べる。
    check: {headings: 1, paragraphs: {min: 2}, list_items: 0}
  - 見込みや評価は「〜としている」「〜という」などで発表者の主張だと示し、未定のことは未定と書く。
  - text: 「弊社」「当社は」「いたします」のような発表者側の言葉と「画期的」のような宣伝文句は引用にも残さず、「報道関係各位」、会社概要、問い合わせ先は省く。
    check: {avoids: [弊社, 当社は, いたします, 画期的, 会社概要, 報道関係各位]}
  - text: 発言の引用は一つまでとし、「」の中は一字一句変えず、氏名と肩書を添える。
    check: quotes
  - 資料の文を書き写さない。重要な事実だけを選んで記者の言葉で短く書き直し、事実が尽きたら終える。

examples:
  - name: 予約制バス
    inputs: {publication_date: 2027-04-13}
    sources: {release: {file: examples/bus-ja.txt}}
    requirements:
      - text: メールの「お世話になっております」「配信停止」と、創業の年の「1952年」は書かない。
        check: {avoids: [お世話になっております, 配信停止, 1952年]}
    key_facts:
      - 霧ヶ瀬交通は6月1日に予約制の乗り合いバスの運行を始める。
      - 予約は電話かアプリでする。
      - 大人の運賃は300円だ。
      - 路線バスの北沢線は5月31日で廃止される。
  - name: 注記に回された値上げ
    inputs: {publication_date: 2027-07-06, max_chars: 300, tone: です・ます}
    sources: {release: {file: examples/pool-ja.txt}}
    requirements:
      - text: 「感動」「ナンバーワン」「生まれ変わる」のような宣伝の言葉と、「タオル」の話は省く。
        check: {avoids: [感動, ナンバーワン, 生まれ変わ, タオル]}
    key_facts:
      - ミナモ温水プール汐見台は9月1日から休館する。
      - 再開後は大人の利用料が600円から800円に上がる。
      - 再開日は決まっていない。
      - 中学生以下の料金は据え置く。
