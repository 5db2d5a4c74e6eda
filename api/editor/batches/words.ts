import { translator } from "../words";

export const t = translator({
  lead: ["One draft for each row of a spreadsheet.", "表の1行ごとに下書きを1本作ります。"],
  table: ["Table", "表"],
  tableHint: [
    "Excel or CSV, with these headings: {columns}.",
    "ExcelかCSVで、次の見出しの列を作ります：{columns}",
  ],
  optionalColumn: ["{label} (optional)", "{label}（任意）"],
  chooseTable: ["Choose a table", "表を選ぶ"],
  sheet: ["Sheet", "シート"],
  sheetHint: [
    "Only needed if several sheets have rows.",
    "複数のシートに行があるときだけ指定します。",
  ],
  files: ["Files that the table names", "表に名前を書いたファイル"],
  filesHint: [
    "A source’s cell holds its text, or the names of files, one on each line.",
    "資料の列には、本文か、ファイル名を1行に1つずつ書きます。",
  ],
  chooseFirst: [
    "Choose a recipe and a table to see the cost.",
    "レシピと表を選ぶと費用を表示します。",
  ],
  ready: ["Rows to write", "書く行"],
  refused: ["Rows left out", "除く行"],
  unused: ["These columns are not used: {columns}", "次の列は使いません：{columns}"],
  asRead: ["The rows as they were read", "読み取った行"],
  row: ["Row", "行"],
  start: ["Write {count} {draft|drafts}", "下書きを{count}本作る"],
  earlier: ["Earlier batches", "これまでの一括処理"],
  progress: ["{done} of {total} rows have ended", "{total}行中{done}行が終了"],
  counts: ["{done} of {total} written", "{total}行中{done}行が完成"],
  state: ["State", "状態"],
  result: ["Result", "結果"],
  open: ["Read and check the draft", "下書きと照合結果を開く"],
  retryFailed: ["Try the failed rows again", "失敗した行をやり直す"],
  export: ["Export", "書き出す"],
  deleteAsk: [
    "This deletes the batch and its drafts for everyone.",
    "この一括処理と下書きを削除します。ほかの人も見られなくなります。",
  ],
});
