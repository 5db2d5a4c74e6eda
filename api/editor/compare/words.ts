import { translator } from "../words";

export const t = translator({
  title: ["A recipe against chat", "レシピとチャットを比べる"],
  lead: [
    "One model does the recipe’s examples twice: with every requirement at once, and in a chat that gives one a turn. Each draft is scored by the example’s key facts and the recipe’s checks.",
    "同じモデルにレシピの例を2通りで書かせます。条件を一度に渡す場合と、チャットで1つずつ渡す場合です。採点には、例の重要な事実とレシピのチェックを使います。",
  ],
  authorsOnly: [
    "Only a recipe author or an admin can start a comparison.",
    "比較を始められるのは、レシピ作成者と管理者です。",
  ],
  runs: ["Repeats of each example", "例ごとの回数"],
  runsHint: [
    "More repeats show better how steady each way is.",
    "回数が多いほど、ばらつきがよく分かります。",
  ],
  also: ["Also compare", "ほかに比べる方法"],
  maxCost: ["Stop at this cost, in US dollars", "費用の上限（米ドル）"],
  conversations: ["Conversations", "会話の数"],
  calls: ["Calls to models", "モデルの呼び出し"],
  start: ["Start the comparison", "比較を始める"],
  chooseFirst: ["Choose a recipe to see the cost.", "レシピを選ぶと費用を表示します。"],
  earlier: ["Earlier comparisons", "これまでの比較"],
  paperTasks: ["The study’s own tasks", "論文の課題"],
  progress: ["{done} of {total} conversations", "会話 {done}／{total}"],
  goesOn: [
    "You can leave this page. The server goes on.",
    "このページを閉じても、サーバーが続けます。",
  ],
  deleteAsk: [
    "This deletes the comparison and its conversations for everyone.",
    "この比較と会話を削除します。ほかの人も見られなくなります。",
  ],
  saveJson: ["Save the full report", "詳しい結果を保存"],

  "condition.recipe": ["Recipe", "レシピ"],
  "condition.sharded": ["Chat, one requirement a turn", "チャット（条件を1つずつ）"],
  "condition.concat": ["One message with a plain list", "箇条書きを1通で"],
  "condition.full": ["The original instruction", "元の指示文"],
  "condition.recap": ["Chat that ends with a recap", "最後にまとめ直すチャット"],
  "condition.snowball": ["Chat that restates everything", "毎回すべて言い直すチャット"],
  "condition.revise": ["Recipe, with one note a turn", "レシピに指示を1つずつ追加"],
  "condition.revise-draft": ["Draft revised one note a turn", "下書きを1つずつ修正"],
  "condition.recipe-candidates": ["Recipe, best of several drafts", "レシピ（複数案から選択）"],
  "condition.recipe-repair": ["Recipe, with its faults repaired", "レシピ（誤りを自動で修正）"],

  noResult: ["There is no result to compare.", "比べられる結果がありません。"],
  higher: ["The recipe did better than chat.", "レシピがチャットを上回りました。"],
  lower: ["The recipe did worse than chat.", "レシピがチャットを下回りました。"],
  unclear: [
    "There is no clear difference between the recipe and chat.",
    "レシピとチャットに、はっきりした差はありません。",
  ],
  tooFew: [
    "There are too few examples to tell which does better.",
    "例が少なく、どちらが良いかは判断できません。",
  ],
  nearZero: [
    "Both scored near zero, so this cannot say which is better.",
    "どちらもほぼ0点のため、優劣は分かりません。",
  ],
  scores: [
    "The recipe scored {value} out of 100, and chat {against}, on {count} {example|examples}.",
    "{count}件の例で、レシピは100点中{value}点、チャットは{against}点でした。",
  ],
  interval: [
    "The 95% interval of the difference is {low} to {high} points.",
    "差の95%区間は{low}〜{high}点です。",
  ],
  errors: [
    "{count} of {total} conversations ended in an error, and have no score.",
    "{total}件中{count}件の会話はエラーで終わり、採点していません。",
  ],
  cutOff: [
    "{count} {reply was|replies were} cut off at the output limit, which lowers the scores.",
    "{count}件の応答が出力の上限で切れており、点数が低めに出ます。",
  ],
  way: ["Way of asking", "頼み方"],
  score: ["Score", "点数"],
  unreliability: ["Unreliability", "ばらつき"],
  tokensEach: ["Tokens", "トークン"],
  figuresHint: [
    "The score is the mean, out of 100. Unreliability is the gap between good and bad repeats of one example, so less is better. Tokens and cost are for one conversation, without the judge’s.",
    "点数は100点満点の平均です。ばらつきは同じ例の良い回と悪い回の差で、小さいほど安定しています。トークンと費用は会話1件あたりで、判定の分は含みません。",
  ],
  requirement: ["Requirement", "条件"],
  lost: ["How often each requirement was lost", "条件ごとの取りこぼしの割合"],
  noCheck: ["No check", "チェックなし"],
  baselines: [
    "For scale: an empty draft would score {empty}, and a copy of the source {copy}.",
    "参考：空の原稿は{empty}点、資料の丸写しは{copy}点になります。",
  ],
});
