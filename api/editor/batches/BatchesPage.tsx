/** Starts a batch from a spreadsheet, and lists the earlier ones. */

import { useState } from "preact/hooks";
import { EncodingField } from "../form/EncodingField";
import { asText, BLANK, isRead, type Entries, type Update } from "../form/entries";
import { addFiles, SourceList, UnreadNotice } from "../form/SourceSlot";
import { go, links } from "../lib/address";
import type { Recipe } from "../lib/api";
import { TYPING_PAUSE, useAction, useLoad, usePages } from "../lib/hooks";
import { answer, multipart, once, server } from "../lib/server";
import { randomId } from "../lib/storage";
import { useUnsent } from "../lib/unsent";
import { useRecipes } from "../recipes/useRecipes";
import { EarlierList } from "../ui/EarlierList";
import { DropZone, FileButton, Form, SelectField, TextField } from "../ui/forms";
import { Figures, Heading, Page } from "../ui/layout";
import { ErrorNotice, Loading, More, Notice, Warnings } from "../ui/notices";
import { dollars, figure, moment } from "../words";
import { labelOf, providerName } from "../words/names";
import { RowsAsRead } from "./RowsAsRead";
import { t } from "./words";

export function BatchesPage() {
  const pages = usePages((cursor) =>
    answer(server.GET("/v1/batches", { params: { query: { cursor } } })),
  );
  const recipes = useRecipes();
  return (
    <Page title={t("batches")}>
      <Heading title={t("batches")} lead={t("lead")} />
      <NewBatch recipes={recipes} />
      <EarlierList
        title={t("earlier")}
        of={pages.data?.data.map(({ id, recipe_id: recipe, counts, ...batch }) => ({
          link: links.batch(id),
          name: recipes.nameOf(recipe),
          facts: [
            moment(batch.created_at),
            batch.model,
            t("counts", { done: counts.succeeded, total: counts.total }),
          ],
          status: batch.status,
        }))}
      />
      <More of={pages} />
    </Page>
  );
}

function columnsOf({ sources, inputs }: Recipe): string {
  return [...Object.entries(sources), ...Object.entries(inputs)]
    .map(([name, spec]) =>
      spec.required ? labelOf(name, spec) : t("optionalColumn", { label: labelOf(name, spec) }),
    )
    .join(", ");
}

function NewBatch({ recipes }: { recipes: ReturnType<typeof useRecipes> }) {
  const [unsent, action] = [useUnsent<Entries>("form:_batch"), useAction()];
  const entries = unsent.value ?? BLANK;
  const update: Update = (change) => unsent.update((old) => change(old ?? BLANK));
  const field = (name: "recipe" | "sheet" | "model") => ({
    value: asText(entries.inputs[name]),
    onValue: (value: string) =>
      update((old) => ({ ...old, inputs: { ...old.inputs, [name]: value } })),
  });
  const [id, sheet, model] = [
    field("recipe").value,
    field("sheet").value.trim(),
    field("model").value.trim(),
  ];
  const [table, setTable] = useState<{ file: File; key: string }>();
  const [encoding, setEncoding] = useState("");
  const [recipe, sources] = [
    recipes.find(id),
    entries.sources.flatMap(({ id, isPartial }) => (id && !isPartial ? id : [])),
  ];

  const read = async () =>
    table && id
      ? answer(
          server.POST(
            "/v1/batches/table",
            multipart({ file: table.file, recipe: id, sources, sheet, model, encoding }),
          ),
        )
      : null;
  const loaded = useLoad(read, [table?.key, id, sources, sheet, model, encoding], {
    delay: TYPING_PAUSE,
  });
  const reading = loaded.isStale || loaded.error ? null : loaded.data;
  const rows = reading?.rows.flatMap((row) => row.request ?? []) ?? [];

  async function start() {
    if (!rows.length || !isRead(entries)) return;
    const body = { recipe: id, rows, model: model || null };
    const batch = await once("/batches", body, (header) =>
      server.POST("/v1/batches", { params: { header }, body }),
    );
    unsent.update(() => null);
    go(links.batch(batch.id));
  }
  function chooseTable([file]: File[]) {
    if (file) setTable({ file, key: randomId() });
    setEncoding("");
  }
  const add = (files: File[]) => addFiles(files, "files", update);

  return (
    <Form action={action} onSend={start} isCostly class="columns">
      <div>
        <SelectField
          label={t("recipe")}
          {...field("recipe")}
          options={[["", ""], ...recipes.options()]}
          required
        />
        <fieldset class="field">
          <legend>{t("table")}</legend>
          <p class="hint">{recipe && t("tableHint", { columns: columnsOf(recipe) })}</p>
          <DropZone onFiles={chooseTable}>
            <div class="actions">
              <FileButton label={t("chooseTable")} onFiles={chooseTable} />
              <b>{table?.file.name}</b>
            </div>
          </DropZone>
          <EncodingField
            name={table?.file.name ?? ""}
            error={loaded.error}
            value={encoding}
            onValue={setEncoding}
          />
        </fieldset>
        <fieldset class="field">
          <legend>
            {t("files")} <small>{t("optional")}</small>
          </legend>
          <p class="hint">{t("filesHint")}</p>
          <SourceList slot="files" {...{ entries, update }} />
          <DropZone onFiles={add}>
            <div class="actions">
              <FileButton label={t("chooseFiles")} multiple onFiles={add} />
            </div>
          </DropZone>
        </fieldset>
        <div class="pair">
          <TextField label={t("sheet")} hint={t("sheetHint")} {...field("sheet")} isOptional />
          <TextField
            label={t("model")}
            placeholder={t("usualModel")}
            {...field("model")}
            isOptional
          />
        </div>
        {reading && recipe && <RowsAsRead {...{ reading, recipe }} />}
      </div>
      <aside class="dispatch" aria-label={t("beforeRun")}>
        <h2 class="rubric">{t("beforeRun")}</h2>
        {!(table && id) ? (
          <p class="hint">{t("chooseFirst")}</p>
        ) : loaded.isStale ? (
          <Loading />
        ) : (
          <ErrorNotice error={loaded.error} recipe={recipe} />
        )}
        {reading && (
          <>
            <Figures
              of={[
                [t("ready"), figure(rows.length)],
                rows.length < reading.rows.length && [
                  t("refused"),
                  figure(reading.rows.length - rows.length),
                ],
                [t("sentTo"), providerName(reading.provider)],
                [t("model"), reading.model],
                [t("likelyCost"), dollars(reading.estimated_cost_usd)],
              ]}
            />
            <Warnings of={reading.warnings} />
            {reading.unused_columns.length > 0 && (
              <Notice
                tone="warning"
                text={t("unused", { columns: reading.unused_columns.join(", ") })}
              />
            )}
            <UnreadNotice entries={entries} />
          </>
        )}
        <ErrorNotice error={action.error} recipe={recipe} />
        <button class="primary" disabled={!rows.length}>
          {t("start", { count: rows.length })}
        </button>
        <p class="hint">{t("nothingSent")}</p>
      </aside>
    </Form>
  );
}
