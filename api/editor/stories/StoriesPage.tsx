/** Every story, with the one that changed last at the top. */

import { useLayoutEffect, useState } from "preact/hooks";
import { address, links } from "../lib/address";
import { TYPING_PAUSE, usePages } from "../lib/hooks";
import { answer, server, type Schema } from "../lib/server";
import { storage } from "../lib/session";
import type { Storage } from "../lib/storage";
import { useRecipes } from "../recipes/useRecipes";
import { Facts, Heading, Page } from "../ui/layout";
import { Empty, More } from "../ui/notices";
import { day, time, translator } from "../words";

const t = translator({
  search: ["Search stories", "原稿を検索"],
  anyRecipe: ["Any recipe", "すべてのレシピ"],
  state: ["State", "状態"],
  open: ["In progress", "作業中"],
  none: ["No stories yet", "原稿はまだありません"],
  noneAdvice: [
    "Every draft, and every text that you check, will be listed here.",
    "下書きと照合した原稿がここに並びます。",
  ],
  noMatch: ["No story matches", "該当する原稿がありません"],
  noMatchAdvice: ["Try whole words, or fewer filters.", "言葉や絞り込みを変えてください。"],
  chooseRecipe: ["Choose a recipe", "レシピを選ぶ"],
});

const STATES = { all: undefined, open: false, signedOff: true };

interface Place {
  filters: { q: string; recipe: string; state: keyof typeof STATES };
  pages: number;
  top: number;
  opened?: string;
}

// In memory alone: in the address, the words of a search would stay in the browser's history.
const places = new WeakMap<Storage, Place>();

export function StoriesPage() {
  const [place] = useState((): Place => {
    const earlier = address.peek().isReturn && places.get(storage.peek());
    return earlier || { filters: { q: "", recipe: "", state: "all" }, pages: 1, top: 0 };
  });
  const [filters, setFilters] = useState(place.filters);
  const set = (change: Partial<Place["filters"]>) => setFilters({ ...filters, ...change });
  const query = {
    q: filters.q,
    recipe: filters.recipe || undefined,
    signed_off: STATES[filters.state],
    limit: 30,
  };
  const pages = usePages(
    (cursor) => answer(server.GET("/v1/stories", { params: { query: { ...query, cursor } } })),
    [query],
    { delay: filters === place.filters ? 0 : TYPING_PAUSE, firstCount: place.pages },
  );
  const [recipes, stories] = [useRecipes(), pages.data?.data];

  useLayoutEffect(() => {
    if (!stories) return;
    document
      .querySelector<HTMLElement>(`.rows a[href="${place.opened ?? ""}"]`)
      ?.focus({ preventScroll: true });
    scrollTo(0, place.top);
  }, [!stories]);
  function remember(opened: string) {
    places.set(storage.peek(), { filters, pages: pages.count, top: scrollY, opened });
  }

  const isFiltered = filters.q || filters.recipe || filters.state !== "all";
  const days = Map.groupBy(stories ?? [], (story) => day(story.updated_at));
  return (
    <Page title={t("stories")} class="narrow">
      <Heading title={t("stories")}>
        <a class="button" href="#/check">
          {t("checkOwn")}
        </a>
      </Heading>
      <div class="finder" role="search">
        <input
          type="search"
          autocomplete="off"
          placeholder={t("search")}
          aria-label={t("search")}
          maxLength={200}
          spellcheck={false}
          value={filters.q}
          onInput={(event) => set({ q: event.currentTarget.value })}
        />
        <select
          aria-label={t("recipe")}
          value={filters.recipe}
          onChange={(event) => set({ recipe: event.currentTarget.value })}
        >
          {[["", t("anyRecipe")], ["_own-text", t("ownText")], ...recipes.options()].map(
            ([id, label]) => (
              <option key={id} value={id}>
                {label}
              </option>
            ),
          )}
        </select>
        <div class="segments" role="group" aria-label={t("state")}>
          {(["all", "open", "signedOff"] as const).map((state) => (
            <button
              key={state}
              type="button"
              aria-pressed={state === filters.state}
              onClick={() => set({ state })}
            >
              {t(state)}
            </button>
          ))}
        </div>
      </div>
      {[...days].map(([date, some]) => (
        <section key={date}>
          <h2 class="rubric">{date}</h2>
          <ul class="rows">
            {some.map((story) => (
              <Row
                key={story.id}
                story={story}
                recipe={recipes.nameOf(story.recipe_id)}
                onOpen={remember}
              />
            ))}
          </ul>
        </section>
      ))}
      {stories?.length === 0 &&
        (isFiltered ? (
          <Empty title={t("noMatch")} text={t("noMatchAdvice")} />
        ) : (
          <Empty title={t("none")} text={t("noneAdvice")}>
            <a class="button primary" href="#/">
              {t("chooseRecipe")}
            </a>
          </Empty>
        ))}
      <More of={pages} />
    </Page>
  );
}

function Row({
  story,
  recipe,
  onOpen,
}: {
  story: Schema["StorySummary"];
  recipe: string;
  onOpen: (link: string) => void;
}) {
  const link = links.story(story.id);
  return (
    <li class="linked">
      <time dateTime={story.updated_at}>{time(story.updated_at)}</time>
      <div>
        <a href={link} translate={false} onClick={() => onOpen(link)}>
          {story.title || t("untitled")}
        </a>
        <Facts of={[recipe]} />
      </div>
      {story.sign_off && <span class="tag passed">{t("signedOff")}</span>}
    </li>
  );
}
