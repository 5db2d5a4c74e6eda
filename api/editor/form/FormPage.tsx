/** A recipe's form: its sources and inputs, and what will be sent. */

import { useRef, useState } from "preact/hooks";
import { address, go, links } from "../lib/address";
import { api, ofRecipe, startRun } from "../lib/api";
import { useAction, useLoad } from "../lib/hooks";
import { server, type Schema } from "../lib/server";
import { isAuthor, storage } from "../lib/session";
import { useUnsent } from "../lib/unsent";
import { Elsewhere } from "../ui/Elsewhere";
import { Form, TextField } from "../ui/forms";
import { Page, PendingPage } from "../ui/layout";
import { ErrorNotice, Notice } from "../ui/notices";
import { translator } from "../words";
import { labelOf, recipeName } from "../words/names";
import {
  BLANK,
  dropFiles,
  entriesFrom,
  forgetSentForms,
  formsIn,
  inputsOf,
  isRead,
  previewOf,
  sourcesOf,
  type Entries,
  type Update,
} from "./entries";
import { Estimate } from "./Estimate";
import { InputField } from "./InputField";
import { SourceSlot, UnreadNotice } from "./SourceSlot";
import { Strays, straysIn } from "./Strays";

const t = translator({
  copyRecipe: ["Copy and edit this recipe", "このレシピを複製して編集"],
  editRecipe: ["Edit this recipe", "このレシピを編集"],
  details: ["Details", "条件"],
  needed: ["Still needed", "未入力の項目"],
  otherModel: ["Use another model", "別のモデルを使う"],
  write: ["Write the draft", "下書きを作る"],
  hasStrays: [
    "First move or discard what no longer has a place.",
    "先に、欄がなくなった入力を移すか破棄してください。",
  ],
});

interface Opening {
  recipe: Schema["ListedRecipe"];
  initial: Entries;
  key?: string;
}

async function fetchOpening(id: string, from: string | null): Promise<Opening> {
  const store = storage.peek();
  const [recipe] = await Promise.all([api.recipe(id), forgetSentForms(store)]);
  if (!from) return { recipe, initial: BLANK };
  const key = formsIn(store).find(([, { sentAs }]) => sentAs === from)?.[0] ?? `form:${id}:${from}`;
  return { recipe, key, initial: store.load(key) ? BLANK : await entriesFrom(from) };
}

export function FormPage({ id }: { id: string }) {
  const opening = useLoad(() => fetchOpening(id, address.peek().query.get("from")));
  if (!opening.data) return <PendingPage title={t("recipe")} on={opening} />;
  const { recipe } = opening.data;
  return (
    <Page title={recipeName(id, recipe)}>
      <a class="back" href="#/">
        {t("recipes")}
      </a>
      <header>
        <div lang={recipe.language ?? undefined}>
          <h1>{recipeName(id, recipe)}</h1>
          <p class="lead">{recipe.description}</p>
        </div>
        {isAuthor() && (
          <a class="to-author" href={links.author(id)}>
            {t(recipe.origin === "saved" ? "editRecipe" : "copyRecipe")}
          </a>
        )}
      </header>
      <RecipeForm opening={opening.data} />
    </Page>
  );
}

function RecipeForm({ opening: { recipe, initial, key } }: { opening: Opening }) {
  const [unsent, action] = [useUnsent<Entries>(`form:${recipe.id}`, key), useAction()];
  const entries = unsent.value ?? initial;
  const update: Update = (change) =>
    unsent.update((old) => ({ ...change(old ?? initial), sentAs: undefined }));
  const [isTried, setTried] = useState(false);
  const hasHadModel = useRef(false);
  hasHadModel.current ||= entries.model !== "";
  const order = {
    inputs: inputsOf(entries, recipe),
    sources: sourcesOf(entries, recipe),
    model: entries.model.trim() || null,
  };
  const [slots, inputs] = [Object.entries(recipe.sources), Object.entries(recipe.inputs)];
  const lacking = [
    ...slots.filter(
      ([name, { required }]) => required && !order.sources.some(({ slot }) => slot === name),
    ),
    ...inputs.filter(([name, { required }]) => required && !Object.hasOwn(order.inputs, name)),
  ];
  const hasStrays = straysIn(entries, recipe).length > 0;

  async function send() {
    setTried(true);
    if (!isRead(entries) || hasStrays) return;
    const [{ visit }, { path }] = [address.peek(), ofRecipe(recipe.id).params];
    const run = await startRun(`/recipes/${encodeURIComponent(recipe.id)}/runs`, order, (header) =>
      server.POST("/v1/recipes/{recipe_id}/runs", {
        params: { path, header },
        body: { ...order, background: true },
      }),
    );
    // Whatever was typed meanwhile has not been sent.
    unsent.update((old) => ((old ?? initial) === entries ? { ...entries, sentAs: run.id } : old));
    if (address.peek().visit === visit) go(links.story(run.story_id));
  }

  return (
    <Form action={action} onSend={send} isCostly class="columns">
      <div>
        <Elsewhere
          unsent={unsent}
          preview={previewOf}
          onDiscard={(old) => dropFiles(storage.value, old)}
        />
        <Strays {...{ recipe, entries, update }} />
        {slots.length > 0 && (
          <section>
            <h2 class="rubric">{t("sources")}</h2>
            {slots.map(([name, slot]) => (
              <SourceSlot key={name} {...{ name, slot, entries, update }} />
            ))}
          </section>
        )}
        {inputs.length > 0 && (
          <section>
            <h2 class="rubric">{t("details")}</h2>
            {inputs.map(([name, spec]) => (
              <InputField key={name} {...{ name, spec, entries, update }} />
            ))}
          </section>
        )}
      </div>
      <aside class="dispatch" aria-label={t("beforeRun")}>
        <h2 class="rubric">{t("beforeRun")}</h2>
        {lacking.length ? (
          <div>
            <p class="hint">{t("needed")}</p>
            <ul class="lacking">
              {lacking.map(([name, spec]) => (
                <li key={name}>{labelOf(name, spec)}</li>
              ))}
            </ul>
          </div>
        ) : (
          <Estimate {...{ recipe, order }} />
        )}
        <details open={hasHadModel.current}>
          <summary>{t("otherModel")}</summary>
          <TextField
            label={t("model")}
            placeholder={t("usualModel")}
            value={entries.model}
            onValue={(model) => update((old) => ({ ...old, model }))}
          />
        </details>
        {isTried && <UnreadNotice entries={entries} />}
        {isTried && hasStrays && <Notice tone="error" text={t("hasStrays")} />}
        <ErrorNotice error={action.error} recipe={recipe} />
        <button class="primary">{t("write")}</button>
        <p class="hint">{t("nothingSent")}</p>
      </aside>
    </Form>
  );
}
