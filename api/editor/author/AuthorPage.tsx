/** The page on which an author copies or edits a recipe. */

import type { ComponentChild } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { links } from "../lib/address";
import { api, ofRecipe } from "../lib/api";
import { TYPING_PAUSE, useAction, useLoad } from "../lib/hooks";
import { answer, ApiError, codeOf, server, type Schema } from "../lib/server";
import { isAuthor, storage } from "../lib/session";
import { useUnsent } from "../lib/unsent";
import { ask, askToDiscard } from "../ui/dialogs";
import { Diff } from "../ui/Diff";
import { Elsewhere } from "../ui/Elsewhere";
import { Form, TextField } from "../ui/forms";
import { Heading, Mount, Page, Paper, PendingPage } from "../ui/layout";
import { ErrorNotice, Notice } from "../ui/notices";
import { language, moment } from "../words";
import type { CodeEditor } from "./code";
import { JAPANESE } from "./phrases";
import { Problems, problemsIn, PromptView } from "./review";
import { Saves } from "./Saves";
import { saveRecipe, withPlainBreaks, type Edit } from "./saving";
import { Trial } from "./Trial";
import { t } from "./words";

async function startingPoint(id: string): Promise<Edit> {
  const { number, yaml } = await answer(server.GET("/v1/recipes/{recipe_id}/yaml", ofRecipe(id)));
  return { id: number ? id : `our-${id}`, yaml: withPlainBreaks(yaml), base: number ?? 0 };
}

export function AuthorPage({ id }: { id: string }) {
  const loaded = useLoad(async () => {
    if (!isAuthor()) throw new ApiError({ code: "forbidden" });
    // Unsaved text must open even if its recipe has been retired, or the server is down.
    const stored = await startingPoint(id).catch((error: unknown) => {
      if (!storage.value.keys("recipe:").some((key) => key.split(":")[1] === id)) throw error;
      return { id, yaml: "", base: 0 };
    });
    return { stored, Code: (await import("./code")).CodeEditor };
  });
  const title = t("editing", { id });
  if (!loaded.data) return <PendingPage title={title} on={loaded} />;
  return (
    <Page title={title} class="author">
      <Authoring id={id} first={loaded.data.stored} Code={loaded.data.Code} />
    </Page>
  );
}

function Authoring({ id, first, Code }: { id: string; first: Edit; Code: typeof CodeEditor }) {
  const [[stored, setStored], unsent, action] = [
    useState(first),
    useUnsent<Edit>(`recipe:${id}`),
    useAction(),
  ];
  const [[view, setView], [message, tell]] = [
    useState<"yaml" | "prompt" | "try" | "versions">("yaml"),
    useState<ComponentChild>(null),
  ];
  const edit = unsent.value ?? stored;
  const differs = (one: Edit, other: Edit) => one.yaml !== other.yaml || one.id !== other.id;

  // The code editor is made once, and must call the latest of these.
  const change = useRef<(values: Partial<Edit>) => void>(() => undefined);
  change.current = (values) =>
    unsent.update((old) => {
      const next = { ...(old ?? stored), ...values };
      return differs(next, stored) ? next : null;
    });
  const [code] = useState(() => {
    const phrases = language.value === "ja" ? JAPANESE : {};
    return new Code(edit.yaml, {
      label: t("yaml"),
      phrases,
      onInput: (yaml) => change.current({ yaml }),
    });
  });
  useLayoutEffect(() => () => code.destroy(), []);

  const body = { yaml: edit.yaml };
  const preview = useLoad(() => answer(server.POST("/v1/recipes/preview", { body })), [body], {
    delay: TYPING_PAUSE,
  });
  useEffect(() => code.showProblems(problemsIn(preview.error) ?? []), [preview.error]);

  /** Under another id it is a new recipe, which must replace none. */
  async function save(base = edit.id === id ? edit.base : 0) {
    tell(null);
    if (base === 0 && !(await mayTake(edit.id))) return;
    change.current({ sent: edit.yaml });
    const outcome = await saveRecipe({ ...edit, base });
    if ("newer" in outcome) {
      change.current({ sent: undefined });
      return tell(conflict(outcome.newer));
    }
    const saved = { id: edit.id, yaml: edit.yaml, base: outcome.number };
    // What was typed while the answer was on its way stays an unsaved edit.
    unsent.update((old) => {
      const rest = old && old.yaml !== saved.yaml ? { ...saved, yaml: old.yaml } : null;
      if (saved.id !== id) storage.value.save(`recipe:${saved.id}`, rest);
      return saved.id === id ? rest : null;
    });
    if (saved.id !== id) return location.replace(links.author(saved.id));
    setStored(saved);
    tell(<Notice tone="info" text={t("savedAs", { number: saved.base })} />);
  }
  const latestSave = useRef(save);
  latestSave.current = save;

  const conflict = ({ number, yaml, created_at: at, saved_by: name }: Schema["Save"]) => (
    <Notice
      tone="warning"
      text={edit.id === id ? t("newer", { number, time: moment(at) }) : t("idTaken")}
      detail={name && t("savedBy", { name })}
    >
      <Diff before={yaml} after={edit.yaml} caption={t("sinceTheirs")} isCode />
      <button type="button" onClick={() => action.run(() => latestSave.current(number))}>
        {t("saveMine")}
      </button>
    </Notice>
  );

  /** An unsaved edit stays. The author has seen what the rollback does, so it is no conflict. */
  async function rollBack(version: number, inUse: number) {
    await answer(
      server.POST("/v1/recipes/{recipe_id}/rollback", {
        ...ofRecipe(id),
        body: { version, base_version: inUse },
      }),
    );
    const now = await startingPoint(id);
    setStored(now);
    unsent.update((old) => (old?.base === inUse ? { ...old, base: now.base } : old));
    if (!unsent.value) code.setText(now.yaml);
    tell(<Notice tone="info" text={t("restored", { from: version, number: now.base })} />);
  }

  async function discard() {
    if (!(await askToDiscard())) return;
    const now = await startingPoint(id).catch(() => stored);
    unsent.update(() => null);
    setStored(now);
    code.setText(now.yaml);
    tell(null);
  }

  async function retire() {
    if (!(await ask({ title: t("retireNow"), body: t("retireAsk"), choices: [t("retireNow")] })))
      return;
    await answer(server.DELETE("/v1/recipes/{recipe_id}", ofRecipe(id)));
    location.replace("#/");
  }

  function goTo(line: number) {
    setView("yaml");
    requestAnimationFrame(() => code.goTo(line));
  }
  const link = (label: string, work: () => Promise<void>) => (
    <button type="button" class="link" onClick={() => action.run(work)}>
      {label}
    </button>
  );

  return (
    <>
      <a class="back" href={links.form(id)}>
        {t(!stored.base ? "useOriginal" : unsent.value ? "useSaved" : "use")}
      </a>
      <Heading
        title={t(stored.base ? "editing" : "copying", { id })}
        lead={t(stored.base ? "editingLead" : "copyingLead")}
      />
      <div class="columns">
        <div>
          <Elsewhere
            unsent={unsent}
            preview={({ yaml }) => firstChange(stored.yaml, yaml)}
            onTakeUp={({ yaml }) => code.setText(yaml)}
          />
          {codeOf(action.error) === "invalid_recipe" ? (
            <Notice tone="error" text={t("notSaved")} />
          ) : (
            <ErrorNotice error={action.error} />
          )}
          {message}
          <Paper
            titles={{
              yaml: t("yaml"),
              prompt: t("prompt"),
              try: t("try"),
              versions: t("versions"),
            }}
            chosen={view}
            onChoose={setView}
          >
            <div hidden={view !== "yaml"}>
              <Mount element={code.element} class="code-box" />
              <p class="hint keys-hint">{t("keysHint")}</p>
            </div>
            {view === "prompt" && <PromptView preview={preview} />}
            <div hidden={view !== "try"}>
              <Trial yaml={edit.yaml} />
            </div>
            {view === "versions" && (
              <Saves
                id={id}
                latest={stored.base}
                onRollBack={(...to) => action.run(() => rollBack(...to))}
              />
            )}
          </Paper>
        </div>
        <Form action={action} onSend={() => save()} isCostly class="dispatch">
          <TextField
            label={t("recipeId")}
            value={edit.id}
            onValue={(typed) => change.current({ id: typed.trim() })}
            required
          />
          <button class="primary">{t("save")}</button>
          {unsent.value && (
            <p class="hint">
              {t("unsavedEdit")} {link(t("discard"), discard)}
            </p>
          )}
          <Problems
            preview={preview}
            error={problemsIn(action.error) && !preview.error ? action.error : preview.error}
            goTo={goTo}
          />
          {stored.base > 0 && <p class="hint">{link(t("retire"), retire)}</p>}
        </Form>
      </div>
    </>
  );
}

/** A saved recipe hides a file of the same id from the whole workspace. */
async function mayTake(id: string): Promise<boolean> {
  const other = await api.recipe(id).catch(() => null);
  const question = { title: t("replace"), body: t("replaceAsk", { id }), choices: [t("replace")] };
  return !other || other.origin === "saved" || !!(await ask(question));
}

function firstChange(stored: string, edited: string): string {
  const known = new Set(stored.split("\n"));
  return edited.split("\n").find((line) => line.trim() && !known.has(line)) ?? t("unsavedEdit");
}
