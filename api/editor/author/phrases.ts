/** The Japanese of the recipe schema's descriptions, and of CodeMirror's own words. */

export const JAPANESE: Record<string, string> = {
  "A bare number means exactly that many.": "数値だけを書くと、ちょうどその数を指します。",
  "A case to try the recipe on.": "レシピを試すための例です。",
  "A check's name, a mapping of checks to their arguments, or a list of either.":
    "チェックの名前、チェックと値の組、またはそのリストです。",
  "A named place for one or more sources.": "資料を入れる欄です。",
  "A path from the recipe's folder.": "レシピのフォルダーから見たパスです。",
  "A value that the user gives for each run.": "実行のたびに利用者が入力する値です。",
  "Added to the recipe's own, for this case.": "この例に限って、レシピの条件に加えます。",
  "An input with a default is never required.": "既定値のある入力は必須になりません。",
  "Count a half-width character as half a character.": "半角の文字を0.5字と数えます。",
  "Expert instructions, which the engine joins with sources into one prompt.":
    "資料と合わせて1つのプロンプトになる、専門的な指示です。",
  "True to leave passages that are off the record or under embargo out of the prompt.":
    "オフレコと解禁前の箇所をプロンプトから除くには true にします。",
  "What a good draft says. They score it in a benchmark, and the model never sees them.":
    "良い原稿に入っているはずの事実です。比較の採点に使い、モデルには見せません。",
  "True to show the model where each passage of a recording or its captions starts.":
    "録音や字幕の各箇所の開始時刻をモデルに見せるには true にします。",
  "False for material that shows tone and proves no fact.":
    "文体の見本で、事実の根拠にしない資料は false にします。",
  "Files whose requirements and inputs this one shares.": "条件と入力を取り込む共通の部品です。",
  "Its name in a form and in the prompt.": "入力画面とプロンプトでの名前です。",
  "Its name in a form.": "入力画面での名前です。",
  "Named slots. Left out, there is one optional slot, called `source`.":
    "資料の欄です。省くと、source という任意の欄が1つできます。",
  "One sentence that the draft must meet.": "原稿が満たすべき条件を1文で書きます。",
  "Other words that people may search for it by, in any language.":
    "検索で見つかるようにする別の言葉です。どの言語でも構いません。",
  "The JSON Schema that the reply must meet.": "応答が満たすべきJSONスキーマです。",
  "The heading of a last part that is no report, such as queries to the writer.":
    "筆者への確認事項など、記事ではない末尾の部分の見出しです。",
  "The house style dictionary: a path from the recipe's folder.":
    "用字用語の辞書です。レシピのフォルダーから見たパスを書きます。",
  "The job, as a template over the inputs.": "仕事の内容です。入力を差し込めます。",
  "The language of the recipe, such as en or ja.": "レシピの言語です（en、ja など）。",
  "The least that a number may be.": "数値の下限です。",
  "The most calls to make to mend a draft that fails a check.":
    "チェックに落ちた原稿を直す回数の上限です。",
  "The most drafts to make for one run.": "1回の実行で作る下書きの数の上限です。",
  "The most that a number may be.": "数値の上限です。",
  "The sources for each slot.": "欄ごとの資料です。",
  "The version of the file format.": "ファイル形式の版です。",
  "True if its value states facts, which then count as a source's do.":
    "値が事実を述べていて、資料と同じく根拠にするなら true にします。",
  "What an input of type `choice` may be.": "choice 型の入力の選択肢です。",
  "Wins over RECIPE_MODEL, and yields to the model named for a run.":
    "サーバーの標準のモデルより優先されます。実行時の指定があれば、そちらを使います。",

  Completions: "候補",
  Find: "検索",
  Replace: "置換",
  next: "次へ",
  previous: "前へ",
  all: "すべて",
  "match case": "大文字と小文字を区別",
  regexp: "正規表現",
  "by word": "単語単位",
  replace: "置換",
  "replace all": "すべて置換",
  close: "閉じる",
  "Go to line": "行へ移動",
  go: "移動",
  "current match": "現在の一致",
  "on line": "行",
  "replaced match on line $": "$行目を置換しました",
  "replaced $ matches": "$件を置換しました",
  "Selection deleted": "選択範囲を削除しました",
  "Control character": "制御文字",
};
