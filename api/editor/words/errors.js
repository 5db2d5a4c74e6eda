/**
 * What happened and what to do, by error code. The server's own message is shown beneath.
 * @type {import("./index.js").Table}
 */
export const ERRORS = {
  unknown: [
    "Something went wrong. Try again, and tell your administrator if it goes on.",
    "問題が起きました。やり直しても続くときは、管理者に連絡してください。",
  ],
  offline: [
    "The server cannot be reached. What you typed is kept here. Check that it is running, then try again.",
    "サーバーに接続できません。入力した文章は残っています。サーバーが動いているか確かめて、やり直してください。",
  ],

  // Requests
  invalid_request: [
    "The request was refused. Correct it and try again.",
    "受け付けられませんでした。内容を直してやり直してください。",
  ],
  invalid_input: [
    "A value does not fit this recipe. Correct it.",
    "レシピに合わない値があります。入力を直してください。",
  ],
  invalid_sources: [
    "The sources do not fit this recipe. Add what is missing.",
    "資料がレシピに合いません。足りない資料を加えてください。",
  ],
  invalid_recipe: [
    "This recipe has a mistake. Ask its author to mend it.",
    "レシピに誤りがあります。作成者に修正を頼んでください。",
  ],
  request_too_large: ["That is too much text. Send less.", "文章が多すぎます。減らしてください。"],
  recipe_not_found: [
    "There is no such recipe. Choose another under Recipes.",
    "レシピが見つかりません。一覧から選び直してください。",
  ],
  run_not_found: [
    "The server does not have this draft. Look under Stories.",
    "この下書きはサーバーにありません。「原稿」から探してください。",
  ],
  story_not_found: [
    "The server does not have this story. Look under Stories.",
    "この原稿はサーバーにありません。「原稿」から探してください。",
  ],
  version_not_found: ["That version is no longer kept.", "その版はもうありません。"],
  finding_not_found: [
    "The sentence has changed since it was checked. Look at its new result.",
    "照合の後で文が変わりました。新しい結果を確かめてください。",
  ],
  open_findings: [
    "Fix or accept what has failed, and then sign off.",
    "要確認の箇所を直すか了承してから、校了にしてください。",
  ],
  not_checked: [
    "This text has not been checked, so it cannot be signed off.",
    "照合していない原稿は校了にできません。",
  ],
  nothing_to_repair: ["There is nothing left to repair.", "直す箇所は残っていません。"],
  unsaved: [
    "Your latest edits are not saved yet. Try again when they are.",
    "直前の編集がまだ保存されていません。保存されてからやり直してください。",
  ],
  unknown_source: [
    "The story no longer has that source. Reload the page.",
    "その資料はもう原稿にありません。ページを再読み込みしてください。",
  ],
  invalid_table: [
    "The table does not fit this recipe. Correct its columns, or name the sheet to read.",
    "表がレシピに合いません。列を直すか、読み込むシートを指定してください。",
  ],
  invalid_row: ["This row cannot be used.", "この行は使えません。"],
  batch_not_found: ["There is no such batch.", "この一括処理は見つかりません。"],
  benchmark_not_found: ["There is no such comparison.", "この比較は見つかりません。"],
  benchmark_too_large: [
    "The comparison is too large. Ask for fewer repeats.",
    "比較が大きすぎます。回数を減らしてください。",
  ],
  cap_reached: [
    "It stopped at the spending limit. The report holds what was finished.",
    "費用の上限に達して止まりました。終わった分の結果を示します。",
  ],
  no_score: ["No conversation could be scored.", "採点できた会話がありません。"],
  no_examples: [
    "This recipe has no examples. Its author can add one.",
    "このレシピには例がありません。作成者に追加を頼んでください。",
  ],
  no_checks: [
    "This recipe has no checks, so its drafts cannot be scored.",
    "このレシピにはチェックがないため、採点できません。",
  ],
  example_not_found: ["The recipe has no such example.", "その例はレシピにありません。"],
  key_not_found: ["There is no such key.", "そのキーは見つかりません。"],
  file_lost: [
    "The browser did not keep this file. Remove it, and add it again.",
    "このファイルはブラウザーに残っていません。いったん外して、もう一度加えてください。",
  ],
  unknown_note: [
    "That note is no longer in force. Reload the page.",
    "その指示はもうありません。ページを再読み込みしてください。",
  ],

  version_conflict: [
    "There is a newer version, so nothing was changed. Read it, and try again.",
    "新しい版があるため、反映していません。内容を確かめて、やり直してください。",
  ],

  // Keys and limits
  key_required: ["Sign in with your key.", "キーを入力してログインしてください。"],
  invalid_key: [
    "This key is unknown, or has been revoked. Check it, or ask for a new one.",
    "キーが違うか、無効になっています。確かめるか、新しいキーを発行してもらってください。",
  ],
  forbidden: [
    "Your key does not allow this. Ask your administrator for one that does.",
    "このキーには権限がありません。管理者に相談してください。",
  ],
  model_not_allowed: [
    "Your workspace may not use this model. Choose another, or ask your administrator.",
    "このワークスペースでは使えないモデルです。モデルを替えるか、管理者に相談してください。",
  ],

  // Sources
  source_not_ready: [
    "A recording has no whole transcript yet. Wait for it, or remove it.",
    "文字起こしが終わっていない録音があります。終わるのを待つか、外してください。",
  ],
  transcriber_unavailable: [
    "The speech model could not be loaded. Ask whoever runs the server.",
    "音声認識のモデルを読み込めませんでした。サーバーの管理者に確認してください。",
  ],
  extra_not_installed: [
    "A part of the engine is not installed. Ask whoever runs the server.",
    "必要な機能がインストールされていません。サーバーの管理者に確認してください。",
  ],
  recording_not_found: ["This source has no sound.", "この資料には音声がありません。"],
  source_not_found: [
    "The server no longer has this source. Add it again.",
    "この資料はサーバーにありません。もう一度加えてください。",
  ],
  source_no_text: [
    "This file has only pictures, which could not be read.",
    "画像だけのファイルで、読み取れませんでした。",
  ],
  source_password: [
    "This file needs a password. Save a copy without one.",
    "パスワード付きのファイルです。解除して保存し直してください。",
  ],
  source_unsupported: [
    "This kind of file cannot be read. Save it as PDF, Word or text.",
    "この形式は読めません。PDF、Word、テキストで保存し直してください。",
  ],
  source_unreadable: [
    "This file could not be read. Save it again, or paste its text.",
    "ファイルを読めません。保存し直すか、本文を貼り付けてください。",
  ],
  source_empty: [
    "This file holds no text. Choose another.",
    "ファイルに文字がありません。別のファイルを選んでください。",
  ],
  source_too_large: [
    "This file is too large.",
    "ファイルが大きすぎます。",
  ],

  // The model
  prompt_too_long: [
    "The sources are too long for this model. Use fewer, or another model.",
    "資料がこのモデルには長すぎます。減らすか、モデルを替えてください。",
  ],
  prompt_cut: [
    "The model read only part of the sources. Use fewer, or another model.",
    "モデルは資料の一部しか読んでいません。減らすか、モデルを替えてください。",
  ],
  output_cut_off: [
    "The draft was cut off. Ask for a shorter one.",
    "下書きが途中で切れました。短くするよう指示してください。",
  ],
  empty_reply: [
    "The model wrote nothing. Try again.",
    "モデルが何も書きませんでした。やり直してください。",
  ],
  model_refused: [
    "The model declined. Reword the request, or use another model.",
    "モデルが応じませんでした。指示を変えるか、モデルを替えてください。",
  ],
  content_filtered: [
    "The provider’s filter blocked this. Use another model.",
    "提供元のフィルターに止められました。モデルを替えてください。",
  ],
  invalid_output: [
    "The reply is not in the form that the recipe asks for. Try again.",
    "応答がレシピの求める形式ではありません。やり直してください。",
  ],
  stream_interrupted: [
    "The model’s reply broke off. Try again.",
    "モデルの応答が途切れました。やり直してください。",
  ],
  timeout: [
    "The model took too long. Try again, or use fewer sources.",
    "時間切れになりました。やり直すか、資料を減らしてください。",
  ],
  rate_limited: [
    "There are too many requests for your workspace or the provider. Wait a minute, then try again.",
    "ワークスペースか提供元の利用上限に達しました。少し待ってやり直してください。",
  ],
  out_of_credit: [
    "The provider’s account is out of credit. Tell your administrator.",
    "提供元の残高が足りません。管理者に連絡してください。",
  ],
  provider_auth: [
    "The provider refused the server’s key. Tell your administrator.",
    "提供元がサーバーのキーを拒否しました。管理者に連絡してください。",
  ],
  provider_error: [
    "The provider reported an error. Try again shortly.",
    "提供元でエラーが起きました。少し待ってやり直してください。",
  ],
  provider_unreachable: [
    "The provider cannot be reached. Try again shortly.",
    "提供元に接続できません。少し待ってやり直してください。",
  ],
  bad_response: [
    "The provider’s answer made no sense. Tell your administrator.",
    "提供元の応答を解釈できません。管理者に連絡してください。",
  ],
  model_not_found: [
    "There is no such model. Check its name.",
    "モデルが見つかりません。名前を確かめてください。",
  ],
  model_unavailable: [
    "The model could not be started. Tell your administrator.",
    "モデルを起動できません。管理者に連絡してください。",
  ],
  no_model: [
    "No model is set up. Name one, or ask your administrator.",
    "モデルが未設定です。モデル名を入れるか、管理者に連絡してください。",
  ],

  // The server
  interrupted: [
    "The server stopped before the draft was finished. Try again.",
    "書き終わる前にサーバーが止まりました。やり直してください。",
  ],
  invalid_setting: [
    "The server is set up wrongly. Tell your administrator.",
    "サーバーの設定に誤りがあります。管理者に連絡してください。",
  ],
  database_unavailable: [
    "The server cannot reach its database. Try again shortly.",
    "データベースに接続できません。少し待ってやり直してください。",
  ],
};
