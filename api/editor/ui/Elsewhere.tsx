/** Offers what another tab has left unsent for this page. */

import { storage } from "../lib/session";
import type { Unsent } from "../lib/unsent";
import { translator } from "../words";
import { askToDiscard } from "./dialogs";
import { Notice } from "./notices";

const t = translator({
  elsewhere: [
    "This browser has unsent text from another tab, or from earlier.",
    "別のタブか以前の作業で入力した、未送信の文章があります。",
  ],
  takeUp: ["Continue with it", "続きから始める"],
});

const LONGEST_PREVIEW = 140;

interface ElsewhereProps<Value> {
  unsent: Unsent<Value>;
  /** Empty for one that is not worth offering. */
  preview: (value: Value) => string;
  onTakeUp?: (value: Value) => void;
  onDiscard?: (value: Value) => void;
}

export function Elsewhere<Value>({ unsent, preview, onTakeUp, onDiscard }: ElsewhereProps<Value>) {
  function takeUp(key: string, value: Value) {
    unsent.takeUp(key);
    onTakeUp?.(value);
  }
  async function discard(key: string, value: Value) {
    if (!(await askToDiscard())) return;
    storage.value.save(key, null);
    onDiscard?.(value);
  }
  const own = JSON.stringify(unsent.value);
  return unsent.others().map(([key, value]) => {
    const detail = JSON.stringify(value) === own ? "" : preview(value).slice(0, LONGEST_PREVIEW);
    return (
      detail && (
        <Notice key={key} tone="info" text={t("elsewhere")} detail={detail}>
          <button type="button" onClick={() => takeUp(key, value)}>
            {t("takeUp")}
          </button>
          <button type="button" class="quiet" onClick={() => void discard(key, value)}>
            {t("discard")}
          </button>
        </Notice>
      )
    );
  });
}
