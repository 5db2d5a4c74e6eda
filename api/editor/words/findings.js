/** What a finding is called. The server's own message, in English, is shown with it. */

/** @type {import("./index.js").Table} */
export const CHECKS = {
  quotes: ["Quote", "引用"],
  numbers: ["Number", "数字"],
  names: ["Name", "固有名詞"],
  claims: ["Claim", "記述"],
  covers: ["Required fact", "必須の事実"],
  judged: ["Requirement", "要件"],
  style: ["House style", "用字用語"],
  max_words: ["Length", "語数"],
  min_words: ["Length", "語数"],
  max_chars: ["Length", "字数"],
  min_chars: ["Length", "字数"],
  max_sentence_words: ["Sentence length", "一文の語数"],
  max_sentence_chars: ["Sentence length", "一文の字数"],
  headings: ["Headings", "見出し"],
  paragraphs: ["Paragraphs", "段落"],
  list_items: ["List items", "箇条書き"],
  mentions_any: ["Required words", "必須の語句"],
  mentions_all: ["Required words", "必須の語句"],
  avoids: ["Words to avoid", "避ける語句"],
  pattern: ["Form", "体裁"],
  json_schema: ["JSON", "JSON"],
};

/**
 * By `check.verdict`, then by verdict, then by status.
 * @type {import("./index.js").Table}
 */
export const VERDICTS = {
  passed: ["Passed", "問題なし"],
  failed: ["Needs a look", "要確認"],
  skipped: ["Not checked", "未照合"],

  "quotes.exact": ["Word for word", "資料の文言どおり"],
  exact: ["In the sources", "資料と一致"],
  found: ["In the sources", "資料と一致"],
  tidied: ["Tidied", "言い回しを整えています"],
  rounded: ["Rounded", "概数にしています"],
  not_found: ["Not in the sources", "資料に見当たりません"],
  wrong_speaker: ["Someone else said it", "話し手が違います"],
  wrong_unit: ["The unit differs", "単位が違います"],
  near_miss: ["Spelt differently", "表記が資料と違います"],
  translated: ["Translated, so not checked", "翻訳のため未照合"],
  no_source: ["No source to check against", "照合する資料がありません"],

  in_style: ["Followed", "基準どおり"],
  off_style: ["Not followed", "基準と違います"],
  no_dictionary: ["No dictionary", "辞書がありません"],
  bad_dictionary: ["The dictionary has a mistake", "辞書に誤りがあります"],

  within_limit: ["Within the limit", "範囲内"],
  too_long: ["Too long", "長すぎます"],
  too_short: ["Too short", "短すぎます"],
  too_many: ["Too many", "多すぎます"],
  too_few: ["Too few", "足りません"],
  mentioned: ["Present", "含まれています"],
  not_mentioned: ["Missing", "含まれていません"],
  avoided: ["None used", "使っていません"],
  used: ["Used", "使っています"],
  matched: ["As the recipe asks", "条件どおり"],
  not_matched: ["Not as the recipe asks", "条件に合いません"],
  valid: ["Valid", "形式どおり"],
  invalid: ["Breaks the schema", "スキーマに合いません"],
  not_json: ["Not JSON", "JSONではありません"],
  too_costly: ["Too slow to check", "時間がかかるため未照合"],
};
