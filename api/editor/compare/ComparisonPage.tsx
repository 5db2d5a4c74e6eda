/** One comparison: its progress, and then its report. */

import { isLive } from "../lib/api";
import { useAction, useLoad } from "../lib/hooks";
import { answer, saveFile, server } from "../lib/server";
import { isAuthor } from "../lib/session";
import { useRecipes } from "../recipes/useRecipes";
import { ask } from "../ui/dialogs";
import { Facts, Heading, Page, Progress, Status } from "../ui/layout";
import { ErrorNotice, Pending, Warnings } from "../ui/notices";
import { moment } from "../words";
import { subjectOf } from "./ComparePage";
import { Report } from "./Report";
import { t } from "./words";

export function ComparisonPage({ id }: { id: string }) {
  const ours = { params: { path: { benchmark_id: id } } };
  const loaded = useLoad(() => answer(server.GET("/v1/benchmarks/{benchmark_id}", ours)), [], {
    repeatWhile: isLive,
  });
  const [found, recipes, action] = [loaded.data, useRecipes(), useAction()];
  const stop = () =>
    answer(server.POST("/v1/benchmarks/{benchmark_id}/cancel", ours)).then(loaded.reload);
  async function erase() {
    if (!(await ask({ title: t("deleteNow"), body: t("deleteAsk"), choices: [t("deleteNow")] })))
      return;
    await answer(server.DELETE("/v1/benchmarks/{benchmark_id}", ours));
    location.replace("#/compare");
  }
  const saveReport = () =>
    saveFile(new Blob([JSON.stringify(found?.report, null, 2)]), `${id}.json`);

  return (
    <Page title={t("compare")} class="narrow">
      <a class="back" href="#/compare">
        {t("compare")}
      </a>
      <Pending on={loaded} />
      {found && (
        <div class="stack">
          <Heading title={subjectOf(found, recipes)}>
            {found.report && (
              <button type="button" onClick={saveReport}>
                {t("saveJson")}
              </button>
            )}
            {isAuthor() && (
              <button type="button" onClick={() => action.run(isLive(found) ? stop : erase)}>
                {t(isLive(found) ? "stop" : "delete")}
              </button>
            )}
          </Heading>
          <div class="actions">
            <Status of={found.status} />
            <Facts of={[moment(found.created_at), ...(found.request.models ?? [])]} />
          </div>
          <ErrorNotice error={action.error ?? found.error} />
          {found.status !== "succeeded" && (
            <Progress {...found.progress} label={t("progress", found.progress)} />
          )}
          {isLive(found) && <p class="hint">{t("goesOn")}</p>}
          {found.report && <Report report={found.report} nameOf={recipes.nameOf} />}
          <Warnings of={found.warnings} />
        </div>
      )}
    </Page>
  );
}
