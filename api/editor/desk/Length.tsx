/** The live count against the recipe's limit, and the dialog that changes the length. */

import { useState } from "preact/hooks";
import type { Recipe } from "../lib/api";
import { countCharacters, countWords } from "../lib/count";
import { useAction } from "../lib/hooks";
import { Dialog } from "../ui/dialogs";
import { Check, Form, TextField } from "../ui/forms";
import { ErrorNotice } from "../ui/notices";
import { translator } from "../words";
import type { Desk } from "./desk";

const t = translator({
  wordsOf: ["{count} of {limit} words", "{count}／{limit}語"],
  charactersOf: ["{count} of {limit} characters", "{count}／{limit}字"],
  title: ["Change the length", "長さを変える"],
  mostwords: ["Most words", "語数の上限"],
  mostcharacters: ["Most characters", "字数の上限"],
  rewrite: ["Have the model rewrite the text to fit", "モデルにこの長さで書き直させる"],
  change: ["Change", "変更する"],
});

interface Measure {
  unit: "words" | "characters";
  halfWidthAsHalf: boolean;
  /** The input that sets the limit, if one does. */
  input?: string;
}
type Argument = string | number | { limit: string | number; half_width_as_half?: boolean };

function measureOf({ requirements, language }: Recipe): Measure {
  const checks = Object.assign({}, ...requirements.flatMap(({ check }) => check)) as Partial<
    Record<string, Argument>
  >;
  const inCharacters = checks.max_chars ?? checks.min_chars;
  const isByWords =
    !inCharacters && (checks.max_words ?? checks.min_words ?? !language?.startsWith("ja"));
  const most = isByWords ? checks.max_words : checks.max_chars;
  return {
    unit: isByWords ? "words" : "characters",
    halfWidthAsHalf: typeof inCharacters === "object" && !!inCharacters.half_width_as_half,
    input: /^\{\{\s*([^\s{}]+)\s*\}\}$/.exec(
      String(typeof most === "object" ? most.limit : most),
    )?.[1],
  };
}

export function Length({ desk }: { desk: Desk }) {
  const [isOpen, setOpen] = useState(false);
  const measure = measureOf(desk.recipe);
  // A note may have moved the limit, and the check's own result knows of that.
  const found = desk.story.findings.find(
    ({ check }) => check === "max_words" || check === "max_chars",
  );
  const unit = found ? (found.check === "max_words" ? "words" : "characters") : measure.unit;
  const limit = Number(found?.values.limit ?? desk.story.inputs[measure.input ?? ""]);
  const text = desk.saver.text.value;
  const count = Number(
    unit === "words" ? countWords(text) : countCharacters(text, measure.halfWidthAsHalf),
  );
  const input = unit === measure.unit ? measure.input : undefined;
  return (
    <>
      <button
        type="button"
        class={`quiet count ${count > limit ? "over" : ""}`}
        title={t("title")}
        onClick={() => setOpen(true)}
      >
        {limit ? t(`${unit}Of`, { count, limit }) : t(unit, { count })}
      </button>
      {isOpen && (
        <LengthDialog
          {...{ desk, unit, input }}
          now={limit || Math.ceil(count)}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

interface DialogProps extends Pick<Measure, "unit" | "input"> {
  desk: Desk;
  now: number;
  onClose: () => void;
}

function LengthDialog({ desk, unit, input, now, onClose }: DialogProps) {
  const [[length, setLength], [rewrites, setRewrites], action] = [
    useState(String(now)),
    useState(true),
    useAction(),
  ];
  const spec = desk.recipe.inputs[input ?? ""];

  async function send() {
    // The model reads the note, so it is in the draft's language.
    const note = desk.recipe.language?.startsWith("ja")
      ? `${length}${unit === "words" ? "語" : "字"}以内にする。`
      : `Use at most ${length} ${unit}.`;
    const changes = input ? { inputs: { [input]: length } } : { note };
    await (rewrites ? desk.revise({ ...changes, from_text: true }) : desk.saver.save(changes));
    onClose();
  }

  return (
    <Dialog title={t("title")} onClose={onClose}>
      <Form action={action} onSend={send} isCostly={rewrites} class="stack">
        <TextField
          label={t(`most${unit}`)}
          type="number"
          value={length}
          onValue={setLength}
          min={Math.ceil(spec?.min ?? 1)}
          max={spec?.max ?? 999_999}
          required
        />
        {input && <Check label={t("rewrite")} checked={rewrites} onCheck={setRewrites} />}
        <ErrorNotice error={action.error} recipe={desk.recipe} />
        <button class="primary">{t(input ? "change" : "rewrite")}</button>
      </Form>
    </Dialog>
  );
}
