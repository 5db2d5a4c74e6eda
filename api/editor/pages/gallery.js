/** The recipes to choose from. */

import { api } from "../lib/api.js";
import { button, fill, h } from "../lib/dom.js";
import { recipeLink } from "../lib/links.js";
import { empty } from "../lib/notices.js";
import { language, t } from "../words/index.js";

/** @param {import("../main.js").Visit} visit */
export async function galleryPage({ signal }) {
  const { data: recipes, broken } = await api.recipes(signal);
  const codes = [...new Set(recipes.map(languageOf).filter(Boolean))].sort();
  let chosen = codes.includes(language()) ? language() : "";
  const search = h("input", {
    type: "search",
    placeholder: t("search"),
    "aria-label": t("search"),
    oninput: show,
  });
  const filters = h("div", { class: "segments", role: "group", "aria-label": t("recipeLanguage") });
  const count = h("p", { class: "hint", role: "status" });
  const results = h("div");

  function choose(code) {
    chosen = code;
    show();
  }

  function showAll() {
    search.value = "";
    choose("");
    search.focus();
  }

  function show() {
    const found = recipes.filter(
      (recipe) =>
        (!chosen || [chosen, ""].includes(languageOf(recipe))) && matches(recipe, search.value),
    );
    const filter = (code) =>
      button(code ? ownName(code) : t("all"), () => choose(code), {
        "aria-pressed": String(code === chosen),
        "data-key": code || "all",
      });
    fill(filters, [...codes, ""].map(filter));
    fill(count, t("found", { count: found.length }));
    fill(
      results,
      found.length
        ? h("ul", { class: "gallery" }, found.sort(byTitle).map(card))
        : empty(t("noMatch"), t("noMatchAdvice"), button(t("showAll"), showAll)),
    );
  }

  show();
  return h(
    "div",
    { class: "page" },
    h("h1", {}, t("galleryTitle")),
    h("p", { class: "lead" }, t("galleryLead")),
    h("div", { class: "finder", role: "search" }, search, filters, count),
    results,
    broken.length > 0 && brokenList(broken),
  );
}

const languageOf = (recipe) => recipe.language?.split("-")[0] ?? "";
const ownName = (code) => new Intl.DisplayNames(code, { type: "language" }).of(code);
const titleOf = (recipe) => recipe.title ?? recipe.id;
const byTitle = (a, b) => titleOf(a).localeCompare(titleOf(b), language());

/** Width, case and the kind of kana make no difference to a search. */
function folded(text) {
  const hiragana = (letter) => String.fromCharCode(letter.charCodeAt(0) - 0x60);
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[ァ-ヶ]/g, hiragana);
}

function matches(recipe, query) {
  const labels = Object.values(recipe.sources).map((slot) => slot.label);
  const text = folded([recipe.id, recipe.title, recipe.description, ...labels].join(" "));
  return folded(query)
    .split(/\s+/)
    .every((word) => text.includes(word));
}

function card(recipe) {
  const needs = Object.entries(recipe.sources)
    .filter(([, slot]) => slot.required)
    .map(([name, slot]) => slot.label ?? name);
  // A copy may keep its original's title.
  const isSaved = recipe.origin === "saved";
  const tag = h("span", { class: "tag", lang: language(), title: recipe.id }, t("teamRecipe"));
  return h(
    "li",
    { lang: recipe.language },
    h("h2", {}, h("a", { href: recipeLink(recipe.id) }, titleOf(recipe)), isSaved && tag),
    h("p", {}, recipe.description),
    needs.length > 0 &&
      h("p", { class: "needs" }, h("b", { lang: language() }, t("from")), needs.join(" + ")),
  );
}

function brokenList(broken) {
  const problem = ({ file, line, message, cure }) =>
    h("li", {}, h("code", {}, [file, line].filter(Boolean).join(":")), ` ${message} ${cure ?? ""}`);
  return h(
    "details",
    { class: "broken" },
    h("summary", {}, t("broken", { count: broken.length })),
    h("ul", {}, broken.flatMap((recipe) => recipe.problems).map(problem)),
  );
}
