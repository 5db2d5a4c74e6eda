/** The recipes to choose from. */

import { useState } from "preact/hooks";
import { links } from "../lib/address";
import { api, ofRecipe, type Recipe } from "../lib/api";
import { useAction, useLoad } from "../lib/hooks";
import { answer, server, type Schema } from "../lib/server";
import { isAuthor } from "../lib/session";
import { Heading, Page } from "../ui/layout";
import { Empty, ErrorNotice, Pending } from "../ui/notices";
import { language, translator } from "../words";
import { labelOf } from "../words/names";
import { matches } from "./search";

const t = translator({
  title: ["What are you writing?", "何を書きますか"],
  lead: [
    "Choose a recipe and add your sources. You get a draft to edit, checked against them.",
    "レシピを選んで資料を加えると、資料と照合した下書きができます。",
  ],
  search: ["Search recipes", "レシピを検索"],
  recipeLanguage: ["Language of the recipe", "レシピの言語"],
  found: ["{count} {recipe|recipes}", "{count}件"],
  elsewhere: ["{count} in other languages", "ほかの言語に{count}件"],
  from: ["From", "資料"],
  noMatch: ["No recipe matches", "該当するレシピがありません"],
  noMatchAdvice: ["Try another word.", "別の言葉で探してください。"],
  broken: ["{count} {recipe|recipes} could not be loaded", "読み込めないレシピが{count}件あります"],
  retired: ["{count} retired {recipe|recipes}", "使用を終えたレシピ {count}件"],
  bringBack: ["Bring back", "復帰させる"],
});

const languageOf = (recipe: Recipe) => recipe.language?.split("-")[0] ?? "";
const ownName = (code: string) => new Intl.DisplayNames(code, { type: "language" }).of(code);
const titleOf = (recipe: Recipe) => recipe.title ?? recipe.id;

export function GalleryPage() {
  const loaded = useLoad(() => Promise.all([api.recipes(), isAuthor() ? api.recipes(true) : null]));
  const [[query, setQuery], [wanted, setWanted]] = [useState(""), useState<string>(language.value)];
  const [inUse, retired] = loaded.data ?? [];
  const codes = [...new Set(inUse?.data.map(languageOf).filter(Boolean))].sort();
  const chosen = codes.includes(wanted) ? wanted : "";
  const matching = inUse?.data.filter((recipe) => matches(recipe, query)) ?? [];
  const inLanguage = matching.filter(
    (recipe) => !chosen || [chosen, ""].includes(languageOf(recipe)),
  );
  const found = (inLanguage.length ? inLanguage : matching).sort((a, b) =>
    titleOf(a).localeCompare(titleOf(b), language.value),
  );

  return (
    <Page title={t("recipes")}>
      <Heading title={t("title")} lead={t("lead")}>
        <a class="button" href="#/check">
          {t("checkOwn")}
        </a>
      </Heading>
      <div class="finder" role="search">
        <input
          type="search"
          placeholder={t("search")}
          aria-label={t("search")}
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <div class="segments" role="group" aria-label={t("recipeLanguage")}>
          {[...codes, ""].map((code) => (
            <button
              key={code}
              type="button"
              aria-pressed={code === chosen}
              onClick={() => setWanted(code)}
            >
              {code ? ownName(code) : t("all")}
            </button>
          ))}
        </div>
        <p class="hint" role="status">
          {inUse &&
            t(found.length > inLanguage.length ? "elsewhere" : "found", { count: found.length })}
        </p>
      </div>
      <Pending on={loaded} />
      {inUse && !found.length && <Empty title={t("noMatch")} text={t("noMatchAdvice")} />}
      <ul class="gallery">
        {found.map((recipe) => (
          <Card key={recipe.id} recipe={recipe} />
        ))}
      </ul>
      {isAuthor() && !!inUse?.broken.length && <Broken recipes={inUse.broken} />}
      {!!retired?.data.length && <Retired recipes={retired.data} onChange={loaded.reload} />}
    </Page>
  );
}

function Card({ recipe }: { recipe: Schema["ListedRecipe"] }) {
  const needs = Object.entries(recipe.sources).flatMap(([name, slot]) =>
    slot.required ? labelOf(name, slot) : [],
  );
  return (
    <li lang={recipe.language ?? undefined}>
      <h2>
        <a href={links.form(recipe.id)}>{titleOf(recipe)}</a>
        {/* A copy may keep its original's title. */}
        {recipe.origin === "saved" && (
          <span class="tag" lang={language.value} title={recipe.id}>
            {t("team")}
          </span>
        )}
      </h2>
      <p>{recipe.description}</p>
      {needs.length > 0 && (
        <p class="needs">
          <b lang={language.value}>{t("from")}</b>
          {needs.join(" + ")}
        </p>
      )}
    </li>
  );
}

function Broken({ recipes }: { recipes: Schema["BrokenRecipe"][] }) {
  return (
    <details class="aside-list">
      <summary>{t("broken", { count: recipes.length })}</summary>
      <ul>
        {recipes
          .flatMap(({ problems }) => problems)
          .map(({ file, line, message, cure }, index) => (
            <li key={index}>
              <code>{[file, line].filter(Boolean).join(":")}</code> {message} {cure}
            </li>
          ))}
      </ul>
    </details>
  );
}

function Retired({ recipes, onChange }: { recipes: Recipe[]; onChange: () => void }) {
  const action = useAction();
  const restore = (id: string) =>
    answer(server.POST("/v1/recipes/{recipe_id}/restore", ofRecipe(id))).then(onChange);
  return (
    <details class="aside-list">
      <summary>{t("retired", { count: recipes.length })}</summary>
      <ErrorNotice error={action.error} />
      <ul>
        {recipes.map((recipe) => (
          <li key={recipe.id} class="actions">
            {titleOf(recipe)} <small>{recipe.id}</small>
            <button type="button" onClick={() => action.run(() => restore(recipe.id))}>
              {t("bringBack")}
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}
