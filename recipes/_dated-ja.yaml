# モデルが書いたものです。
description: すべての日本語のレシピに共通する掲載日。
inputs:
  publication_date:
    type: date
    required: false
    label: 掲載日
    description: 省くと今日になります。時制と、解禁済みかどうかの判断に使います。
