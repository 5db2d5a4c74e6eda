/** Runs the YAML as it stands on one of its examples. */

import { useState } from "preact/hooks";
import { FindingLabel } from "../desk/FindingCard";
import { toneOf } from "../desk/marks";
import { Writing } from "../desk/Writing";
import { links } from "../lib/address";
import { isLive, startRun, type Run } from "../lib/api";
import { useAction } from "../lib/hooks";
import { server } from "../lib/server";
import { RichText } from "../text/RichText";
import { Form, TextField } from "../ui/forms";
import { ErrorNotice, Notice, Warnings } from "../ui/notices";
import { t } from "./words";

export function Trial({ yaml }: { yaml: string }) {
  const [[example, setExample], [model, setModel], action] = [
    useState("1"),
    useState(""),
    useAction(),
  ];
  const [[run, setRun], [tried, setTried]] = [useState<Run>(), useState("")];

  async function start() {
    const body = { yaml, example: example.trim(), model: model.trim() || null, background: true };
    setRun(
      await startRun("/recipes/trial", body, (header) =>
        server.POST("/v1/recipes/trial", { params: { header }, body }),
      ),
    );
    setTried(yaml);
  }

  return (
    <>
      <Form action={action} onSend={start} isCostly class="leaf stack trial">
        <p class="hint">{t("tryLead")}</p>
        <div class="inline">
          <TextField
            label={t("example")}
            hint={t("exampleHint")}
            value={example}
            onValue={setExample}
            required
          />
          <TextField
            label={t("model")}
            placeholder={t("usualModel")}
            value={model}
            onValue={setModel}
          />
          <button class="primary" disabled={!!run && isLive(run)}>
            {t("run")}
          </button>
        </div>
        <ErrorNotice error={action.error} />
        {run && tried !== yaml && <Notice tone="warning" text={t("outdated")} />}
      </Form>
      {run && isLive(run) && (
        <Writing
          key={run.id}
          run={run}
          lang={null}
          onEnd={(ended) => Promise.resolve(setRun(ended))}
        />
      )}
      {run && !isLive(run) && <Result run={run} />}
    </>
  );
}

function Result({ run }: { run: Run }) {
  const count = (status: string) =>
    run.findings.filter((finding) => finding.status === status).length;
  const tally = { passed: count("passed"), failed: count("failed"), skipped: count("skipped") };
  return (
    <div class="leaf stack">
      <ErrorNotice error={run.error} />
      <Warnings of={run.warnings} />
      <p>
        {run.status === "succeeded" ? t("tally", tally) : t(run.status)}{" "}
        <a href={links.story(run.story_id)}>{t("openDesk")}</a>
      </p>
      {(["failed", "unverified"] as const).map((tone) => (
        <ul key={tone} class={`group ${tone}`}>
          {run.findings
            .filter((finding) => toneOf(finding) === tone)
            .map((finding, index) => (
              <li key={index}>
                <div>
                  <FindingLabel finding={finding} lang={null} />
                </div>
              </li>
            ))}
        </ul>
      ))}
      <RichText text={run.output} />
    </div>
  );
}
