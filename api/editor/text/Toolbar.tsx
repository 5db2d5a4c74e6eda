/** The buttons that format a text. It is one stop for Tab, and the arrow keys move within it. */

import { useState } from "preact/hooks";
import { moveFocus } from "../ui/keyboard";
import { translator } from "../words";
import { addLink, FORMATS, TABLE_COMMANDS } from "./commands";
import type { RichEditor } from "./editor";
import { isLiveAddress } from "./schema";

const t = translator({
  formatting: ["Formatting", "書式"],
  headline: ["Headline", "見出し"],
  subhead: ["Subhead", "小見出し"],
  bold: ["Bold", "太字"],
  italic: ["Italic", "斜体"],
  bullets: ["Bulleted list", "箇条書き"],
  numbers: ["Numbered list", "番号付きの箇条書き"],
  quotation: ["Block quotation", "引用の段落"],
  link: ["Link", "リンク"],
  address: [
    "The address for the selected words. It must begin with https:// or mailto:",
    "選んだ語句のリンク先（https:// か mailto: で始まるもの）",
  ],
  addRow: ["Add a row", "行を追加"],
  deleteRow: ["Delete the row", "行を削除"],
});

const ICONS: Record<keyof typeof FORMATS, string> = {
  headline: "M3 4v12M10 4v12M3 10h7M14 10l2-1.5V16",
  subhead: "M3 6v10M9 6v10M3 11h6M13 10.5c1-2 4-1.5 4 .5s-4 3-4 5h4.5",
  bold: "M6 4h5a3 3 0 0 1 0 6H6zM6 10h6a3 3 0 0 1 0 6H6z",
  italic: "M8.5 4h6M5.5 16h6M11.5 4l-3 12",
  bullets: "M8 5h9M8 10h9M8 15h9M3.5 5h.5M3.5 10h.5M3.5 15h.5",
  numbers: "M9 6h8M9 14h8M3 4.5l1.5-1V8M3 12.5c1-1.5 3-.5 2.5 1L3 16.5h3",
  quotation: "M4 4v12M8 6h9M8 10h9M8 14h6",
  link: "M8.5 11.5l3-3M9 6l1.5-1.5a3.5 3.5 0 0 1 5 5L14 11M11 14l-1.5 1.5a3.5 3.5 0 0 1-5-5L6 9",
};

export function Toolbar({ editor }: { editor: RichEditor }) {
  const [stop, setStop] = useState("headline");
  const inUse = editor.formats.value.split(" ");

  function toggle(name: keyof typeof FORMATS) {
    if (name !== "link" || inUse.includes(name)) return editor.run(FORMATS[name].toggle);
    let address: string | null | undefined = "";
    do address = prompt(t("address"), address)?.trim();
    while (address && !isLiveAddress(address));
    if (address) editor.run(addLink(address));
  }

  return (
    <div class="formats" role="toolbar" aria-label={t("formatting")} onKeyDown={moveFocus}>
      {(Object.keys(ICONS) as (keyof typeof ICONS)[]).map((name) => (
        <button
          key={name}
          type="button"
          title={t(name)}
          aria-label={t(name)}
          aria-pressed={inUse.includes(name)}
          tabIndex={name === stop ? 0 : -1}
          onFocus={() => setStop(name)}
          onClick={() => toggle(name)}
        >
          <svg viewBox="0 0 20 20" aria-hidden="true">
            <path d={ICONS[name]} />
          </svg>
        </button>
      ))}
      {inUse.includes("table") &&
        (["addRow", "deleteRow"] as const).map((name) => (
          <button
            key={name}
            type="button"
            tabIndex={-1}
            onClick={() => editor.run(TABLE_COMMANDS[name])}
          >
            {t(name)}
          </button>
        ))}
    </div>
  );
}
