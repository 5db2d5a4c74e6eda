/** What the server makes of the YAML as it stands: its mistakes, or else its prompt. */

import type { Loaded } from "../lib/hooks";
import { ApiError, type Schema } from "../lib/server";
import { PromptText } from "../ui/layout";
import { Notice, Pending, Warnings } from "../ui/notices";
import { t } from "./words";

export const problemsIn = (error: unknown) =>
  error instanceof ApiError
    ? (error.details.problems as Schema["Problem"][] | undefined)
    : undefined;

export function PromptView({ preview: { data, error } }: { preview: Loaded<Schema["Prompt"]> }) {
  return (
    <div class="leaf stack">
      <p class="hint">{t(data && !error ? "placeholders" : "noPrompt")}</p>
      {data && !error && [<Warnings of={data.warnings} />, <PromptText prompt={data} />]}
    </div>
  );
}

export function Problems({
  preview,
  error,
  goTo,
}: {
  preview: Loaded<unknown>;
  error: unknown;
  goTo: (line: number) => void;
}) {
  const problems = problemsIn(error);
  return (
    <div aria-live="polite">
      {problems ? (
        <>
          <h2 class="rubric">{t("mistakes", { count: problems.length })}</h2>
          <ul class="problems">
            {problems.map(({ line, message, cure }, index) => (
              <li key={index}>
                <button type="button" class="link" onClick={() => goTo(line)}>
                  {t("line", { number: line })}
                </button>
                <p>
                  {message} <small>{cure}</small>
                </p>
              </li>
            ))}
          </ul>
        </>
      ) : preview.data && !error ? (
        <Notice tone="info" text={t("noMistakes")} />
      ) : (
        <Pending on={preview} />
      )}
    </div>
  );
}
