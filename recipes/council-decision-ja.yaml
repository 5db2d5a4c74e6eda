# このレシピと例はモデルが書いたものです。例に出てくる人物と団体は架空です。
title: 議会の議決の記事
description: 何が決まり、住民の暮らしがどう変わり、何がまだ決まっていないかを伝えます。
keywords: [local government, minutes, vote, meeting, 議会, 条例, 予算, 自治体, 議事録]
language: ja
include: _story-ja
hide_withheld: true

sources:
  minutes:
    label: 会議録や傍聴のメモ
    description: 会議録、議案の説明資料、傍聴のメモなど。

instructions: |
  あなたは自治体を担当する記者です。議会の記録をもとに、住民に向けた記事を日本語で書いてください。
  記録は議事の順に並んでいます。住民への影響が最も大きい議決を一つ選びます。

requirements:
  - 最初の段落で、住民の暮らしや負担が、いつから、どう変わるかを伝える。修正があれば、原案ではなく可決された内容を書く。
  - 委員会か本会議かの別と、賛否の数を書く。委員会での可決や継続審査を、成立したようには書かない。
  - 提案の理由、主な反対意見、今後の予定を書く。
  - text: 議事の進行は省き、「議案第」「日程第」「起立」という議事の言葉は使わない。
    check: {pattern: '\A(?![\s\S]*(?:議案第|日程第|起立))\s*\S'}

examples:
  - name: 委員会で修正された値上げ案
    inputs: {publication_date: 2027-12-10, max_chars: 300}
    sources: {minutes: {file: examples/water-rates-minutes-ja.txt}}
    key_facts:
      - 標準家庭の水道料金を月3450円に値上げする案だ。
      - 値上げは2028年10月からの予定だ。
      - 建設委員会は修正案を賛成5、反対3で可決した。
      - 値上げ案は12月21日の本会議で採決される。
      - 値上げは老朽化した水道管の更新費用を賄うためだ。
