/** Under the findings: who judged the draft, the tokens that it took, and a way to ask again. */

import { button, facts, fill, h } from "../lib/dom.js";
import { dollars, judgeName, providerName, t } from "../words/index.js";

const tokensOf = (usage) =>
  usage?.input_tokens == null ? null : usage.input_tokens + (usage.output_tokens ?? 0);

export function judgingPanel(run, onAsk) {
  const offer = h("div", { class: "offer" });
  const ledger = h("dl", { class: "hint ledger" });
  const provider = run.prompt.judge_provider;
  const rechecks = [];

  function row(name, who, tokens, cost) {
    const spent = [tokens && t("tokens", { count: tokens }), cost > 0 && dollars(cost)];
    return [h("dt", {}, name), h("dd", {}, facts(who, ...spent))];
  }

  function showLedger() {
    if (!run.judge) return;
    const { usage, judge_usage: judged } = run;
    const sum = (of) => rechecks.reduce((total, each) => total + (of(each.judge_usage) ?? 0), 0);
    const last = rechecks.at(-1);
    fill(
      ledger,
      row(
        t("writer"),
        run.model,
        tokensOf(usage) && tokensOf(usage) - tokensOf(judged),
        usage.cost_usd - (judged?.cost_usd ?? 0),
      ),
      row(t("judge"), judgeName(run.judge), tokensOf(judged), judged?.cost_usd),
      last &&
        row(
          t("judgeOfEdits"),
          judgeName(last.judge),
          sum(tokensOf),
          sum((each) => each?.cost_usd),
        ),
    );
  }

  showLedger();
  return {
    offer,
    ledger,

    count(result) {
      if (result.judge_usage) rechecks.push(result);
      showLedger();
    },

    showOffer(isOfUse) {
      const isShown = isOfUse && provider;
      fill(
        offer,
        isShown && button(t("askJudge", { judge: run.judge }), onAsk, { "data-key": "judge" }),
        isShown && h("p", { class: "hint" }, t("askJudgeCost", { provider: providerName(provider) })),
      );
    },
  };
}
