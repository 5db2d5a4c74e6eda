/** Starts the benchmark for a recipe, with its cost shown first, and lists the earlier ones. */

import { useState } from "preact/hooks";
import { go, links } from "../lib/address";
import { TYPING_PAUSE, useAction, useLoad, usePages } from "../lib/hooks";
import { answer, once, server, type Schema } from "../lib/server";
import { isAuthor } from "../lib/session";
import { useRecipes } from "../recipes/useRecipes";
import { EarlierList } from "../ui/EarlierList";
import { Check, Form, SelectField, TextField } from "../ui/forms";
import { Figures, Heading, Page } from "../ui/layout";
import { ErrorNotice, More, Notice, Pending, Warnings } from "../ui/notices";
import { dollars, figure, moment } from "../words";
import { judgeName } from "../words/names";
import { t } from "./words";

type Recipes = ReturnType<typeof useRecipes>;

const FURTHER = ["concat", "revise", "recipe-candidates", "recipe-repair"] as const;

export const subjectOf = ({ request }: Schema["BenchmarkEstimate"], recipes: Recipes): string =>
  [
    ...(request.recipes ?? []).map(recipes.nameOf),
    ...(request.tasks?.length ? [t("paperTasks")] : []),
  ].join(", ");

export function ComparePage() {
  const pages = usePages((cursor) =>
    answer(server.GET("/v1/benchmarks", { params: { query: { cursor } } })),
  );
  const recipes = useRecipes();
  return (
    <Page title={t("compare")}>
      <Heading title={t("title")} lead={t("lead")} />
      {isAuthor() ? (
        <NewComparison recipes={recipes} />
      ) : (
        <Notice tone="info" text={t("authorsOnly")} />
      )}
      <EarlierList
        title={t("earlier")}
        of={pages.data?.data.map((each) => ({
          link: links.comparison(each.id),
          name: subjectOf(each, recipes),
          facts: [moment(each.created_at), ...(each.request.models ?? [])],
          status: each.status,
        }))}
      />
      <More of={pages} />
    </Page>
  );
}

function NewComparison({ recipes }: { recipes: Recipes }) {
  const [typed, setTyped] = useState({ recipe: "", model: "", runs: "5", maxCost: "" });
  const [[further, setFurther], action] = [useState<(typeof FURTHER)[number][]>([]), useAction()];
  const field = (name: keyof typeof typed) => ({
    value: typed[name],
    onValue: (value: string) => setTyped({ ...typed, [name]: value }),
  });
  const body: Schema["BenchmarkRequest"] = {
    recipes: [typed.recipe],
    models: [typed.model.trim()].filter(Boolean),
    conditions: ["recipe", "sharded", ...further],
    runs: Math.min(1000, Math.max(1, Math.round(Number(typed.runs)))),
    max_cost: typed.maxCost ? Math.max(0, Number(typed.maxCost)) : null,
  };
  const estimate = async () =>
    typed.recipe ? answer(server.POST("/v1/benchmarks/estimate", { body })) : null;
  const planned = useLoad(estimate, [body], { delay: TYPING_PAUSE });
  // Nothing starts before its own cost has been shown.
  const plan = planned.isStale || planned.error ? null : planned.data;

  async function start() {
    if (!plan) return;
    const started = await once("/benchmarks", body, (header) =>
      server.POST("/v1/benchmarks", { params: { header }, body }),
    );
    go(links.comparison(started.id));
  }

  return (
    <Form action={action} onSend={start} isCostly class="columns">
      <div>
        <SelectField
          label={t("recipe")}
          {...field("recipe")}
          options={[["", ""], ...recipes.options(({ examples }) => examples.length > 0)]}
          required
        />
        <TextField
          label={t("model")}
          placeholder={t("usualModel")}
          {...field("model")}
          maxLength={200}
        />
        <TextField
          label={t("runs")}
          hint={t("runsHint")}
          {...field("runs")}
          type="number"
          min={1}
          max={1000}
          required
        />
        <fieldset class="field">
          <legend>{t("also")}</legend>
          {FURTHER.map((name) => (
            <Check
              key={name}
              label={t(`condition.${name}`)}
              checked={further.includes(name)}
              onCheck={(isOn) =>
                setFurther(isOn ? [...further, name] : further.filter((each) => each !== name))
              }
            />
          ))}
        </fieldset>
        <TextField
          label={t("maxCost")}
          {...field("maxCost")}
          type="number"
          min={0}
          step="any"
          isOptional
        />
      </div>
      <aside class="dispatch" aria-label={t("beforeRun")}>
        <h2 class="rubric">{t("beforeRun")}</h2>
        {!typed.recipe && <p class="hint">{t("chooseFirst")}</p>}
        {typed.recipe && <Pending on={{ ...planned, data: plan ?? undefined }} />}
        {plan && (
          <>
            <Figures
              of={[
                [t("model"), plan.request.models?.join(", ") ?? ""],
                !!plan.request.judge && [t("judge"), judgeName(plan.request.judge)],
                [t("conversations"), figure(plan.estimate.conversations)],
                [t("calls"), figure(plan.estimate.calls)],
                [
                  t("size"),
                  t("about", {
                    amount: t("tokens", {
                      count: plan.estimate.input_tokens + plan.estimate.output_tokens,
                    }),
                  }),
                ],
                [t("likelyCost"), dollars(plan.estimate.cost_usd)],
              ]}
            />
            <Warnings of={plan.warnings} />
          </>
        )}
        <ErrorNotice error={action.error} />
        <button class="primary" disabled={!plan}>
          {t("start")}
        </button>
        <p class="hint">{t("nothingSent")}</p>
      </aside>
    </Form>
  );
}
