/** Before a run: where the prompt goes, its size, its likely cost, and the prompt itself. */

import { useState } from "preact/hooks";
import { ofRecipe, type Recipe } from "../lib/api";
import { TYPING_PAUSE, useLoad } from "../lib/hooks";
import { answer, server, type Schema } from "../lib/server";
import { Dialog } from "../ui/dialogs";
import { Figures, PromptText } from "../ui/layout";
import { ErrorNotice, Loading, Warnings } from "../ui/notices";
import { dollars, translator } from "../words";
import { judgeName, providerName } from "../words/names";

const t = translator({
  judgeSentTo: ["Judged at", "判定の送信先"],
  judgeCost: ["Judge’s share of cost", "うち判定の費用"],
  candidates: [
    "This recipe may write up to {count} drafts.",
    "このレシピは下書きを最大{count}本作ります。",
  ],
  showPrompt: ["Read the exact prompt", "プロンプトの全文を見る"],
  prompt: ["The exact prompt", "プロンプトの全文"],
});

export function Estimate({ recipe, order }: { recipe: Recipe; order: Schema["ComposeRequest"] }) {
  const [isShown, setShown] = useState(false);
  const compose = () =>
    answer(server.POST("/v1/recipes/{recipe_id}/compose", { ...ofRecipe(recipe.id), body: order }));
  const {
    data: prompt,
    error,
    isStale,
    reload,
  } = useLoad(compose, [order], { delay: TYPING_PAUSE });
  if (error && !isStale) return <ErrorNotice {...{ error, recipe }} retry={reload} />;
  if (!prompt) return <Loading />;
  const count = recipe.candidates + recipe.repairs;
  return (
    // While it is stale, it is no longer what would be sent.
    <div class="stack" inert={isStale}>
      <PromptFigures prompt={prompt} />
      {count > 1 && <p class="hint">{t("candidates", { count })}</p>}
      <Warnings of={prompt.warnings} />
      <button type="button" onClick={() => setShown(true)}>
        {t("showPrompt")}
      </button>
      {isShown && (
        <Dialog title={t("prompt")} onClose={() => setShown(false)} isWide>
          <PromptText prompt={prompt} />
        </Dialog>
      )}
    </div>
  );
}

function PromptFigures({ prompt }: { prompt: Schema["Prompt"] }) {
  const { judge, judge_provider: provider } = prompt;
  return (
    <Figures
      of={[
        [t("sentTo"), providerName(prompt.provider)],
        [t("model"), prompt.model ?? t("unknown")],
        [t("size"), t("about", { amount: t("tokens", { count: prompt.estimated_tokens }) })],
        [t("likelyCost"), dollars(prompt.estimated_cost_usd)],
        judge !== null && [t("judge"), judgeName(judge)],
        provider !== null && [t("judgeSentTo"), providerName(provider)],
        provider !== null && [t("judgeCost"), dollars(prompt.estimated_judge_cost_usd)],
      ]}
    />
  );
}
