/** What was entered under a name that the recipe no longer has. It waits to be moved or discarded. */

import type { Recipe } from "../lib/api";
import { askToDiscard } from "../ui/dialogs";
import { Notice } from "../ui/notices";
import { translator } from "../words";
import { labelOf } from "../words/names";
import { asText, own, type Entries, type Update } from "./entries";

const t = translator({
  stray: [
    "The recipe no longer has the place where this was entered. Choose where it belongs.",
    "入力した欄が今のレシピにありません。移す先を選んでください。",
  ],
  moveTo: ["Move to {label}", "「{label}」に移す"],
});

interface Stray {
  kind: "sources" | "inputs";
  name: string;
  preview: string;
}

export function straysIn({ sources, pasted, inputs }: Entries, recipe: Recipe): Stray[] {
  const slots = new Set([...sources.map(({ slot }) => slot), ...Object.keys(pasted)]);
  const inSlot = (name: string) => [
    ...sources.filter(({ slot }) => slot === name).map((each) => each.name),
    own(pasted, name),
  ];
  const all: Stray[] = [
    ...[...slots].map((name) => ({
      kind: "sources" as const,
      name,
      preview: inSlot(name).filter(Boolean).join(" · "),
    })),
    ...Object.entries(inputs).map(([name, value]) => ({
      kind: "inputs" as const,
      name,
      preview: asText(value),
    })),
  ];
  return all.filter(
    ({ kind, name, preview }) => preview.trim() && !Object.hasOwn(recipe[kind], name),
  );
}

/** With no `target` it is dropped. Nothing that is already there is overwritten. */
function moved(entries: Entries, { kind, name }: Stray, target?: string): Entries {
  function renamed(texts: Entries["inputs"]): Record<string, string> {
    const kept = Object.entries(texts).flatMap(([key, value]) =>
      key === name ? [] : [[key, asText(value)] as const],
    );
    const both = target
      ? [own(texts, target), own(texts, name)].map(asText).filter(Boolean).join("\n\n")
      : "";
    return Object.fromEntries(target ? [...kept, [target, both]] : kept);
  }
  if (kind === "inputs") return { ...entries, inputs: renamed(entries.inputs) };
  const sources = entries.sources.flatMap((each) =>
    each.slot !== name ? each : target ? { ...each, slot: target } : [],
  );
  return { ...entries, sources, pasted: renamed(entries.pasted) };
}

// Only the user can tell where it goes: a tone sample must not turn into evidence by itself.
export function Strays({
  recipe,
  entries,
  update,
}: {
  recipe: Recipe;
  entries: Entries;
  update: Update;
}) {
  async function discard(stray: Stray) {
    if (await askToDiscard()) update((old) => moved(old, stray));
  }
  return straysIn(entries, recipe).map((stray) => (
    <Notice
      key={stray.kind + stray.name}
      tone="warning"
      text={t("stray")}
      detail={stray.preview.slice(0, 300)}
    >
      {Object.entries<{ label: string | null }>(recipe[stray.kind]).map(([name, spec]) => (
        <button key={name} type="button" onClick={() => update((old) => moved(old, stray, name))}>
          {t("moveTo", { label: labelOf(name, spec) })}
        </button>
      ))}
      <button type="button" class="quiet" onClick={() => void discard(stray)}>
        {t("discard")}
      </button>
    </Notice>
  ));
}
