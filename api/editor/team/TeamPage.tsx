/** The workspace: what it has used, its limits and its keys. */

import { useState } from "preact/hooks";
import { useAction, useLoad } from "../lib/hooks";
import { answer, server, type Schema } from "../lib/server";
import { Check, Form, TextField } from "../ui/forms";
import { Figures, Heading, Page, Table } from "../ui/layout";
import { ErrorNotice, Notice, Pending } from "../ui/notices";
import { dollars, figure, translator } from "../words";
import { Keys } from "./Keys";

const t = translator({
  usage: ["Usage", "利用状況"],
  since: ["From", "開始日"],
  until: ["To", "終了日"],
  utc: ["Days are counted in UTC.", "日付は協定世界時で数えます。"],
  calls: ["Runs", "実行回数"],
  sent: ["Tokens sent", "入力トークン"],
  received: ["Tokens received", "出力トークン"],
  total: ["Total", "合計"],
  unpriced: [
    "The cost leaves out {count} {run|runs} with no known price.",
    "料金が不明な{count}回は費用に含みません。",
  ],
  limits: ["Limits", "上限"],
  onlySome: ["Allow only some models", "使えるモデルを限る"],
  models: ["Models that may be used", "使えるモデル"],
  modelsHint: [
    "One name on each line. A * stands for anything.",
    "1行に1つずつ書きます。* は任意の文字を表します。",
  ],
  rate: ["Most runs in a minute", "1分あたりの実行回数の上限"],
  noLimit: ["No limit", "制限なし"],
  saveLimits: ["Save the limits", "上限を保存"],
  saved: ["Saved.", "保存しました。"],
});

export function TeamPage() {
  const loaded = useLoad(() => answer(server.GET("/v1/workspace")));
  const workspace = loaded.data;
  return (
    <Page title={t("team")} class="narrow team">
      <Heading title={t("team")} lead={workspace?.key_id ? workspace.name : undefined} />
      <Pending on={loaded} />
      {workspace && (
        <>
          <Usage />
          <section class="stack">
            <h2>{t("limits")}</h2>
            {workspace.role === "admin" ? (
              <LimitsForm limits={workspace.limits} />
            ) : (
              <Limits limits={workspace.limits} />
            )}
          </section>
          {workspace.role === "admin" && <Keys workspace={workspace} onChange={loaded.reload} />}
        </>
      )}
    </Page>
  );
}

function Usage() {
  const [[since, setSince], [until, setUntil]] = [
    useState(`${new Date().toISOString().slice(0, 8)}01`),
    useState(""),
  ];
  const query = { since: since || undefined, until: until || undefined };
  const loaded = useLoad(() => answer(server.GET("/v1/usage", { params: { query } })), [query]);
  const usage = loaded.data;
  return (
    <section class="stack">
      <h2>{t("usage")}</h2>
      <div class="inline">
        <TextField label={t("since")} type="date" value={since} onValue={setSince} />
        <TextField label={t("until")} type="date" value={until} onValue={setUntil} />
      </div>
      <Pending on={loaded} />
      {usage && (
        <Table
          label={t("usage")}
          head={[t("model"), t("calls"), t("sent"), t("received"), t("cost")]}
        >
          {[...usage.models, { ...usage, model: t("total") }].map((row, index) => (
            <tr key={index}>
              <th scope="row">{row.model}</th>
              <td>{figure(row.runs)}</td>
              <td>{figure(row.input_tokens)}</td>
              <td>{figure(row.output_tokens)}</td>
              <td>{dollars(row.unpriced_runs && !row.cost_usd ? null : row.cost_usd)}</td>
            </tr>
          ))}
        </Table>
      )}
      <p class="hint">
        {t("utc")} {!!usage?.unpriced_runs && t("unpriced", { count: usage.unpriced_runs })}
      </p>
    </section>
  );
}

type LimitsProps = Pick<Schema["Workspace"], "limits">;

function Limits({ limits: { allowed_models: models, runs_per_minute: rate } }: LimitsProps) {
  return (
    <Figures
      of={[
        [t("models"), models ? models.join(", ") || t("none") : t("noLimit")],
        [t("rate"), rate ? figure(rate) : t("noLimit")],
      ]}
    />
  );
}

function LimitsForm({ limits }: LimitsProps) {
  const [isLimited, setLimited] = useState(limits.allowed_models !== null);
  const [models, setModels] = useState(limits.allowed_models?.join("\n") ?? "");
  const [rate, setRate] = useState(String(limits.runs_per_minute ?? ""));
  const [[saved, setSaved], action] = [useState(""), useAction()];
  const names = models.split(/[\s,、]+/).filter(Boolean);
  const body = {
    allowed_models: isLimited ? names : null,
    runs_per_minute: rate ? Number(rate) : null,
  };
  const save = () =>
    answer(server.PUT("/v1/workspace/limits", { body })).then(() => setSaved(JSON.stringify(body)));
  return (
    <Form action={action} onSend={save} class="stack">
      <TextField
        label={t("rate")}
        type="number"
        min={1}
        max={1_000_000}
        placeholder={t("noLimit")}
        value={rate}
        onValue={setRate}
      />
      <Check label={t("onlySome")} checked={isLimited} onCheck={setLimited} />
      {isLimited && (
        <TextField
          label={t("models")}
          hint={t("modelsHint")}
          rows={3}
          value={models}
          onValue={setModels}
        />
      )}
      <ErrorNotice error={action.error} />
      {saved === JSON.stringify(body) && <Notice tone="info" text={t("saved")} />}
      <div class="actions">
        <button>{t("saveLimits")}</button>
      </div>
    </Form>
  );
}
