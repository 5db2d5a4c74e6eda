/** What the recipe format's schema allows at a place in the YAML. */

import format from "../../../docs/recipe.schema.json";

interface Rule {
  $ref?: string;
  anyOf?: Rule[];
  properties?: Record<string, Rule>;
  additionalProperties?: Rule | boolean;
  items?: Rule;
  enum?: unknown[];
  description?: string;
}

export interface Hint {
  label: string;
  description?: string;
}

const { $defs: definitions, ...root } = format as unknown as Rule & { $defs: Record<string, Rule> };

/** A rule with all that it may stand for. The items of a list count as the list itself. */
function formsOf(rule?: Rule | boolean): Rule[] {
  if (typeof rule !== "object") return [];
  const named = rule.$ref ? definitions[rule.$ref.replace("#/$defs/", "")] : undefined;
  return [rule, ...[named, rule.items, ...(rule.anyOf ?? [])].flatMap(formsOf)];
}

function rulesAt(path: string[]): Rule[] {
  const inside = (rule: Rule, key: string) =>
    rule.properties && Object.hasOwn(rule.properties, key)
      ? rule.properties[key]
      : rule.additionalProperties;
  return path.reduce((rules, key) => rules.flatMap((rule) => formsOf(inside(rule, key))), [root]);
}

export const descriptionAt = (path: string[]): string | undefined =>
  rulesAt(path).find((rule) => rule.description)?.description;

export const keysAt = (path: string[]): Hint[] =>
  [...new Set(rulesAt(path).flatMap((rule) => Object.keys(rule.properties ?? {})))].map(
    (label) => ({
      label,
      description: descriptionAt([...path, label]),
    }),
  );

export const valuesAt = (path: string[]): Hint[] =>
  [
    ...new Set(
      rulesAt(path)
        .flatMap((rule) => rule.enum ?? [])
        .map(String),
    ),
  ].map((label) => ({ label }));

/** The keys that enclose the end of `before`. Half-typed YAML has no tree, so this goes by indents. */
export function placeAfter(before: string): { path: string[]; isValue: boolean } | null {
  const lines = before.split("\n");
  const [, indent = "", typed = ""] = /^([ -]*)(.*)$/.exec(lines.pop() ?? "") ?? [];
  const path: string[] = [];
  let depth = indent.length;
  for (const line of lines.reverse()) {
    const [, lead = "", key, rest = ""] = /^([ -]*)([^\s:#]+):(.*)/.exec(line) ?? [];
    if (!key || lead.length >= depth) continue;
    // Below such a key stands prose.
    if (/^\s*[^\s#]/.test(rest)) return null;
    path.unshift(key);
    depth = lead.length;
  }
  // On the line itself, each open brace is one more level, and a comma ends the last key.
  const levels: { key?: string; isList?: boolean }[] = [{}];
  for (const [token, key] of typed.matchAll(/([^\s:,{}[\]]+):(?= |$)|[,{}[\]]|["'#]/g)) {
    const last = levels.at(-1) ?? {};
    if (key) last.key = key;
    else if ("{[".includes(token)) levels.push({ isList: token === "[" });
    else if ("}]".includes(token)) levels.pop();
    else if (token === ",") last.key = levels.length > 1 ? undefined : last.key;
    else return null;
  }
  const last = levels.at(-1);
  return {
    path: [...path, ...levels.flatMap(({ key }) => key ?? [])],
    isValue: !!(last?.key ?? last?.isList),
  };
}
