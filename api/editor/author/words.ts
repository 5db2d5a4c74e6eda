import { translator } from "../words";

export const t = translator({
  copying: ["A copy of {id}", "{id}の複製"],
  editing: ["Edit {id}", "{id}の編集"],
  copyingLead: [
    "Change what you need, and save it for everyone in your workspace.",
    "必要なところを書き換えて保存すると、ワークスペースの全員が使えます。",
  ],
  editingLead: [
    "A save takes effect for everyone in your workspace. Every version is kept.",
    "保存するとワークスペースの全員に反映されます。過去の版はすべて残ります。",
  ],
  use: ["Use the recipe", "レシピを使う"],
  useOriginal: ["Use the original recipe, without your changes", "変更前の元のレシピを使う"],
  useSaved: [
    "Use the saved recipe, without your unsaved changes",
    "未保存の変更を含まない、保存済みのレシピを使う",
  ],
  yaml: ["YAML", "YAML"],
  keysHint: [
    "Ctrl+Space lists what can stand at the cursor. Tab indents; press Esc and then Tab to leave the text.",
    "Ctrl+Spaceでその位置に書ける語を表示します。Tabは字下げです。欄を出るにはEscの後にTabを押します。",
  ],
  prompt: ["Prompt", "プロンプト"],
  try: ["Try", "試す"],
  recipeId: ["Save under the id", "保存先のID"],
  savedAs: ["Saved as version {number}.", "第{number}版として保存しました。"],
  notSaved: ["Not saved. Mend the mistakes first.", "保存していません。先に誤りを直してください。"],
  unsavedEdit: ["Your changes are only in this browser.", "変更はこのブラウザーにだけあります。"],
  noMistakes: ["No mistakes found.", "誤りは見つかりません。"],
  mistakes: ["{count} {mistake|mistakes}", "誤り {count}件"],
  line: ["Line {number}", "{number}行目"],
  noPrompt: [
    "The prompt is shown once the recipe has passed its check.",
    "レシピの確認が通ると、プロンプトを表示します。",
  ],
  placeholders: [
    "Placeholders stand for the sources and the required inputs.",
    "資料と必須の入力には、仮の値を入れています。",
  ],

  newer: [
    "Not saved: version {number} was saved after you began, on {time}.",
    "編集を始めた後の{time}に第{number}版が保存されているため、保存していません。",
  ],
  savedBy: ["Saved by {name}", "{name}が保存"],
  idTaken: [
    "Not saved: another recipe has that id. Choose another, or save yours as its next version.",
    "同じIDのレシピがあるため保存していません。IDを変えるか、その次の版として保存してください。",
  ],
  sinceTheirs: [
    "Struck out: only in the saved version. Underlined: only in yours. Carry over what you want to keep.",
    "取り消し線は保存済みの版だけに、下線は編集中の文章だけにある部分です。残したい部分は書き写してください。",
  ],
  saveMine: ["Save mine as the next version", "自分の文章を次の版として保存"],
  replace: ["Replace the recipe", "レシピを置き換える"],
  replaceAsk: [
    "This replaces the recipe {id} for your whole workspace, and the original is no longer listed. To keep both, choose another id.",
    "ワークスペース全体でレシピ{id}を置き換え、元のレシピは一覧に出なくなります。両方を残すには、別のIDにしてください。",
  ],
  retire: ["Retire this recipe…", "使用を終える…"],
  retireNow: ["Retire", "使用を終える"],
  retireAsk: [
    "Nobody can start a draft with it any more. Its stories stay, and an author can bring it back from the foot of Recipes.",
    "このレシピでは下書きを作れなくなります。作った原稿は残り、レシピの一覧の末尾から復帰させられます。",
  ],

  noSaves: ["This recipe has not been saved here yet.", "保存した版はまだありません。"],
  inUse: ["In use", "使用中"],
  retired: ["Retired", "使用終了"],
  rollBack: ["Roll back to version {number}", "第{number}版に戻す"],
  rolledBack: ["Rolled back to version {number}", "第{number}版を復元"],
  restored: [
    "Version {from} is in use again, as version {number}.",
    "第{from}版を復元し、第{number}版として保存しました。",
  ],
  undoes: [
    "A rollback takes what is struck out from version {number}, which is in use, and brings back what is underlined.",
    "戻すと、使用中の第{number}版から取り消し線の部分がなくなり、下線の部分が復活します。",
  ],

  tryLead: [
    "Runs the text in the box on one of its examples, saved or not. The draft is kept under Stories.",
    "編集中の内容を、保存しないまま例で実行します。下書きは「原稿」に残ります。",
  ],
  example: ["Example", "例"],
  exampleHint: ["Its name, or its number from 1.", "例の名前か、1から数えた番号です。"],
  run: ["Try these changes", "この内容で試す"],
  outdated: [
    "You have changed the recipe since this trial.",
    "この試行の後でレシピを変更しています。",
  ],
  tally: [
    "{passed} passed, {failed} failed and {skipped} not verified.",
    "問題なし{passed}件、要確認{failed}件、裏付け未了{skipped}件。",
  ],
  openDesk: ["Open it beside its sources", "資料と並べて開く"],
});
