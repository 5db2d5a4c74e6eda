/** Signing in with a key, and signing out with nothing left behind. */

import { useState } from "preact/hooks";
import { SaveHere } from "../desk/Export";
import { sendUnsaved, unsavedEdits } from "../desk/unsaved";
import { forgetSentForms, formsIn, previewOf } from "../form/entries";
import { reloadPage } from "../lib/address";
import { useAction } from "../lib/hooks";
import { answer, isKeyRefused, server } from "../lib/server";
import { enter, keepNow, leave, session, storage } from "../lib/session";
import type { Storage } from "../lib/storage";
import { ask } from "../ui/dialogs";
import { Form, TextField } from "../ui/forms";
import { Facts, Heading, Page } from "../ui/layout";
import { ErrorNotice } from "../ui/notices";
import { translator } from "../words";

const t = translator({
  signIn: ["Sign in", "ログイン"],
  signOut: ["Sign out", "ログアウト"],
  key: ["Key", "キー"],
  needsKey: [
    "This server needs a key. Your administrator can make one for you.",
    "このサーバーを使うにはキーが必要です。管理者に発行を頼んでください。",
  ],
  keyStopped: [
    "Your key no longer works. What you typed is kept here. Sign in with a new key to go on.",
    "キーが使えなくなりました。入力した文章は残っています。新しいキーでログインしてください。",
  ],
  keyKept: [
    "This browser keeps the key until you sign out.",
    "キーはログアウトするまで、このブラウザーに保存されます。",
  ],
  wouldLose: [
    "Signing out removes all your text from this browser. The server does not have the following.",
    "ログアウトすると、このブラウザーから文章をすべて消去します。次のものはサーバーに保存されていません。",
  ],
  edits: ["Edits to a story", "原稿の編集"],
  forms: ["Unsent forms: {count}", "未送信の入力：{count}件"],
  notes: ["Unsent notes: {count}", "未送信の指示：{count}件"],
  unsavedRecipes: ["Unsaved recipes: {count}", "未保存のレシピ：{count}件"],
  anyway: ["Remove them and sign out", "消去してログアウト"],
});

const lead = () => t(session.value.key ? "keyStopped" : "needsKey");

export function SignInPage() {
  return (
    <Page title={t("signIn")} class="sign-in stack">
      <Heading title={t("signIn")} lead={lead()} />
      <KeyForm />
      <p class="hint">{t("keyKept")}</p>
    </Page>
  );
}

/** It covers nothing, so that someone with no new key can still copy their text. */
export function SignInBanner() {
  return (
    <div class="notice warning">
      <p role="alert">{lead()}</p>
      <KeyForm />
    </div>
  );
}

function KeyForm() {
  const [[typed, setTyped], action] = [useState(""), useAction()];
  async function send() {
    // A header cannot hold other characters, and a key has none.
    const key = typed
      .normalize("NFKC")
      .trim()
      .replace(/[^!-~]/g, "?");
    enter(
      await answer(server.GET("/v1/workspace", { headers: { Authorization: `Bearer ${key}` } })),
      key,
    );
    isKeyRefused.value = false;
    reloadPage();
  }
  return (
    <Form action={action} onSend={send} class="stack">
      <div class="inline">
        <TextField label={t("key")} type="password" value={typed} onValue={setTyped} required />
        <button class="primary">{t("signIn")}</button>
      </div>
      <ErrorNotice error={action.error} />
    </Form>
  );
}

export function Account() {
  const [{ name, role, key }, action] = [session.value, useAction()];
  if (!key) return null;
  return (
    <div class="account" aria-busy={action.isBusy}>
      <Facts of={[name, t(`role.${role}`)]} />
      <button type="button" class="quiet" onClick={() => action.run(signOut)}>
        {t("signOut")}
      </button>
    </div>
  );
}

async function signOut(): Promise<void> {
  const store = storage.peek();
  keepNow();
  await Promise.all([sendUnsaved({ evenHeld: true }), forgetSentForms(store)]);
  const losses = lossesIn(store);
  const body = [<p>{t("wouldLose")}</p>, <ul class="bulleted">{losses}</ul>];
  if (losses.length && !(await ask({ title: t("signOut"), body, choices: [t("anyway")] }))) return;
  await leave();
  location.replace("#/");
}

function lossesIn(store: Storage) {
  const counts = {
    forms: formsIn(store).filter(([, entries]) => previewOf({ ...entries, sentAs: undefined }))
      .length,
    notes: store.keys("note:").filter((key) => (store.load(key) as { note: string }).note).length,
    unsavedRecipes: store.keys("recipe:").length,
  };
  return [
    ...unsavedEdits(store).map(([, { text }]) => (
      <li>
        {t("edits")} <SaveHere text={text} />
      </li>
    )),
    ...(["forms", "notes", "unsavedRecipes"] as const).flatMap((kind) =>
      counts[kind] ? <li>{t(kind, { count: counts[kind] })}</li> : [],
    ),
  ];
}
