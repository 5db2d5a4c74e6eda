/** For pages that list things by their recipes. */

import { api, type Recipe } from "../lib/api";
import { useLoad } from "../lib/hooks";
import { language } from "../words";
import { recipeName } from "../words/names";

export function useRecipes() {
  const recipes = useLoad(() => api.recipes()).data?.data ?? [];
  const find = (id: string) => recipes.find((recipe) => recipe.id === id);
  const isForeign = (recipe: Recipe) => Number(!recipe.language?.startsWith(language.value));
  const label = (recipe: Recipe) =>
    recipes.some((other) => other !== recipe && other.title && other.title === recipe.title)
      ? `${recipeName(recipe.id, recipe)} (${recipe.id})`
      : recipeName(recipe.id, recipe);
  return {
    find,
    nameOf: (id: string) => recipeName(id, find(id)),
    /** For a select, with the reader's own language first. */
    options: (isWanted: (recipe: Recipe) => boolean = () => true) =>
      recipes
        .filter(isWanted)
        .sort(
          (a, b) => isForeign(a) - isForeign(b) || label(a).localeCompare(label(b), language.value),
        )
        .map((recipe): [string, string] => [recipe.id, label(recipe)]),
  };
}
