/** A benchmark's report. It claims no more than benchmark/report/headline.py does. */

import type { Schema } from "../lib/server";
import { Table } from "../ui/layout";
import { Notice } from "../ui/notices";
import { dollars, errorAdvice, figure } from "../words";
import { t } from "./words";

const NEAR_ZERO = 5;

export function Report({
  report,
  nameOf,
}: {
  report: Schema["Report"];
  nameOf: (id: string) => string;
}) {
  const { errors, trials, cells } = report;
  const cutOff = cells.reduce((sum, cell) => sum + cell.cut_off_replies, 0);
  const causes = new Set(report.error_causes.map(({ code }) => errorAdvice(code)));
  const groups = Map.groupBy(cells, ({ task, model }) => `${nameOf(task)} · ${model}`);
  return (
    <>
      <Answer differences={report.differences} />
      {errors > 0 && (
        <Notice
          tone="warning"
          text={t("errors", { count: errors, total: trials })}
          detail={[...causes].join("\n")}
        />
      )}
      {cutOff > 0 && <Notice tone="warning" text={t("cutOff", { count: cutOff })} />}
      {[...groups].map(([name, some]) => (
        <div key={name}>
          {groups.size > 1 && <h2 class="rubric">{name}</h2>}
          <Scores label={name} cells={some} />
        </div>
      ))}
      <p class="hint">{t("figuresHint")}</p>
      {report.recipes.map((recipe) => (
        <Losses key={recipe.task} recipe={recipe} />
      ))}
    </>
  );
}

function Answer({ differences }: { differences: Schema["Difference"][] }) {
  const found = differences.find(
    ({ condition, against, task, model }) =>
      condition === "recipe" && against === "sharded" && !task && !model,
  )?.performance;
  if (!found) return <p class="none">{t("noResult")}</p>;
  const { value, against, low, high, instructions: count } = found;
  const verdict =
    Math.max(value, against) < NEAR_ZERO
      ? "nearZero"
      : found.no_interval === "too_few"
        ? "tooFew"
        : found.verdict;
  return (
    <div>
      <h2>{t(verdict)}</h2>
      <p class="lead">
        {t("scores", { value: figure(value, 1), against: figure(against, 1), count })}{" "}
        {low !== null && t("interval", { low: figure(low, 1), high: figure(high, 1) })}
      </p>
    </div>
  );
}

function Scores({ label, cells }: { label: string; cells: Schema["Cell"][] }) {
  const tokensOf = (cell: Schema["Cell"]) =>
    cell.input_tokens && cell.input_tokens + (cell.output_tokens ?? 0);
  const mostTokens = Math.max(1, ...cells.map((cell) => tokensOf(cell) ?? 0));
  const bar = (value: number | null, most: number, digits: number, prefix = "") => (
    <td>
      {prefix}
      {figure(value, digits)}
      <progress value={value ?? 0} max={most} aria-hidden="true" />
    </td>
  );
  return (
    <Table
      label={label}
      head={[t("way"), t("score"), t("unreliability"), t("tokensEach"), t("cost")]}
    >
      {cells.map((cell) => (
        <tr key={cell.condition}>
          <th scope="row">{t(`condition.${cell.condition}`)}</th>
          {bar(cell.performance, 100, 1)}
          {bar(cell.most_runs > 1 ? cell.unreliability : null, 100, 1)}
          {bar(tokensOf(cell), mostTokens, 0, cell.tokens_estimated ? "≈" : "")}
          <td>{dollars(cell.cost_usd)}</td>
        </tr>
      ))}
    </Table>
  );
}

function Losses({ recipe }: { recipe: Schema["RecipeFigures"] }) {
  const conditions = [
    ...new Set(
      recipe.requirements.flatMap((each) => each.conditions.map((loss) => loss.condition)),
    ),
  ];
  const baselines = {
    empty: figure(recipe.empty_draft_score),
    copy: figure(recipe.copied_source_score),
  };
  // Never rounded to none or to all.
  function share(loss?: Schema["Loss"]) {
    if (!loss) return figure(null);
    const percent = Math.round((100 * loss.lost) / loss.conversations);
    return `${loss.lost && loss.lost < loss.conversations ? Math.min(Math.max(percent, 1), 99) : percent}%`;
  }
  return (
    <section class="stack">
      <h2 class="rubric">{t("lost")}</h2>
      <Table
        label={t("lost")}
        head={[t("requirement"), ...conditions.map((name) => t(`condition.${name}`))]}
      >
        {recipe.requirements.map(({ text, shard, checked, conditions: losses }) => (
          <tr key={`${shard} ${text}`}>
            <th scope="row">{text}</th>
            {conditions.map((name) => (
              <td key={name}>
                {checked ? (
                  share(losses.find((loss) => loss.condition === name))
                ) : (
                  <small>{t("noCheck")}</small>
                )}
              </td>
            ))}
          </tr>
        ))}
      </Table>
      <p class="hint">{t("baselines", baselines)}</p>
    </section>
  );
}
