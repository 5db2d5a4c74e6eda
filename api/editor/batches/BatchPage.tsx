/** One batch: its progress, and what became of each row. */

import { links } from "../lib/address";
import { isLive } from "../lib/api";
import { useAction, useLoad } from "../lib/hooks";
import { answer, download, once, server } from "../lib/server";
import { useRecipes } from "../recipes/useRecipes";
import { ask, Menu } from "../ui/dialogs";
import { Facts, Heading, Page, Progress, Status, Table } from "../ui/layout";
import { ErrorNotice, Pending } from "../ui/notices";
import { dollars, errorAdvice, moment } from "../words";
import { t } from "./words";

export function BatchPage({ id }: { id: string }) {
  const path = { batch_id: id };
  const ours = { params: { path } };
  const loaded = useLoad(() => answer(server.GET("/v1/batches/{batch_id}", ours)), [], {
    repeatWhile: isLive,
  });
  const [batch, recipes, action] = [loaded.data, useRecipes(), useAction()];

  const stop = () => answer(server.POST("/v1/batches/{batch_id}/cancel", ours)).then(loaded.reload);
  const retry = () =>
    once(id, {}, (header) =>
      server.POST("/v1/batches/{batch_id}/retry", { params: { path, header } }),
    ).then(loaded.reload);
  const save = (format: "xlsx" | "csv") =>
    download(
      server.GET("/v1/batches/{batch_id}/export", {
        params: { path, query: { format } },
        parseAs: "blob",
      }),
    );
  async function erase() {
    if (!(await ask({ title: t("deleteNow"), body: t("deleteAsk"), choices: [t("deleteNow")] })))
      return;
    await answer(server.DELETE("/v1/batches/{batch_id}", ours));
    location.replace("#/batches");
  }
  const button = (label: string, work: () => Promise<unknown>) => (
    <button type="button" onClick={() => action.run(work)}>
      {label}
    </button>
  );
  const { total = 0, queued = 0, running = 0 } = batch?.counts ?? {};
  const progress = { done: total - queued - running, total };

  return (
    <Page title={t("batches")} class="narrow">
      <a class="back" href="#/batches">
        {t("batches")}
      </a>
      <Pending on={loaded} />
      {batch && (
        <div class="stack">
          <Heading title={recipes.nameOf(batch.recipe_id)}>
            {batch.rows.some((row) => row.status === "failed" && row.run_id) &&
              button(t("retryFailed"), retry)}
            {isLive(batch) ? button(t("stop"), stop) : button(t("delete"), erase)}
            <Menu label={t("export")}>
              {button("Excel", () => save("xlsx"))}
              {button("CSV", () => save("csv"))}
            </Menu>
          </Heading>
          <div class="actions">
            <Status of={batch.status} />
            <Facts
              of={[
                moment(batch.created_at),
                batch.model,
                !!batch.usage.cost_usd && dollars(batch.usage.cost_usd),
              ]}
            />
          </div>
          <ErrorNotice error={action.error} />
          <Progress {...progress} label={t("progress", progress)} />
          <Table label={t("result")} head={[t("row"), t("state"), t("result")]}>
            {batch.rows.map(({ number, status, run_id: run, error }) => (
              <tr key={number}>
                <th scope="row">{number}</th>
                <td>
                  <Status of={status} />
                </td>
                <td>
                  {error && <p>{errorAdvice(error.code)}</p>}
                  {run && <a href={links.run(run)}>{t("open")}</a>}
                </td>
              </tr>
            ))}
          </Table>
        </div>
      )}
    </Page>
  );
}
