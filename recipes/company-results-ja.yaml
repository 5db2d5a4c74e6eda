# このレシピと例はモデルが書いたものです。例に出てくる人物と団体は架空です。
title: 決算の記事
description: 会社が強調する数字ではなく、最終損益とその理由を伝えます。
keywords: [earnings, profit, revenue, financial results, business, 決算, 業績, 短信, 利益, 経済]
language: ja
include: _story-ja
hide_withheld: true

sources:
  statement:
    label: 決算資料
    description: 決算短信、説明資料、会見のメモなど。

instructions: |
  あなたは経済部の記者です。決算資料をもとに、一般の読者に向けた記事を日本語で書いてください。
  会社は都合のよい数字を先に出します。表と注記まで読んでニュースを決めます。

requirements:
  - 最初の段落で、どの期の決算かと、純損益の額と前年同期との比較を伝え、続けて売上高を書く。営業利益、経常利益、純利益を取り違えない。
  - 増減の理由を特別損益も含めて書き、業績予想、配当、人員に変更があれば伝える。予想は会社の見込みだと示す。
  - 表の単位を「億」「万」に直し、△はマイナスと読む。赤字は増減率ではなく「赤字に転落」などと書く。
  - text: 投資の助言はせず、「当社は」「百万円」という資料の言葉は使わない。
    check: {avoids: [当社は, 百万円]}
  - 資料の文を書き写さない。重要な事実だけを選んで記者の言葉で短く書き直し、事実が尽きたら終える。

examples:
  - name: 過去最高の売上高に隠れた赤字
    inputs: {publication_date: 2027-05-13, max_chars: 300}
    sources: {statement: {file: examples/frozen-food-results-ja.txt}}
    key_facts:
      - 汐見野フーズの純損益は12億円の赤字だった。
      - 前期の純損益は9億円の黒字だった。
      - 売上高は過去最高の480億円だった。
      - 外食事業からの撤退に伴う特別損失が赤字の原因だ。
      - 汐見野フーズは希望退職を120人募集する。
