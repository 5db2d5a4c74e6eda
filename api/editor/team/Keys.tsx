/** An admin's list of the workspace's keys. */

import { useState } from "preact/hooks";
import { useAction, useLoad } from "../lib/hooks";
import { answer, server, type Schema } from "../lib/server";
import { enter, session } from "../lib/session";
import { ask, Dialog } from "../ui/dialogs";
import { Form, SelectField, TextField } from "../ui/forms";
import { Table } from "../ui/layout";
import { ErrorNotice, Notice, Pending } from "../ui/notices";
import { day, translator } from "../words";

const t = translator({
  keys: ["Keys", "キー"],
  noKeys: [
    "The server has no keys, so it serves only its own machine. Once you make the first, everyone needs one, and you are signed in with it.",
    "キーがないため、サーバーのあるマシンからだけ使えます。最初のキーを作ると全員にキーが必要になり、あなたはそのキーでログインします。",
  ],
  label: ["Whose it is", "持ち主"],
  role: ["Role", "役割"],
  made: ["Made", "作成日"],
  yours: ["yours", "使用中"],
  make: ["Make a key", "キーを作る"],
  revoke: ["Revoke…", "無効にする…"],
  revokeNamed: ["Revoke the key of {name}…", "{name}のキーを無効にする…"],
  revokeNow: ["Revoke", "無効にする"],
  revoked: ["Revoked on {day}", "{day}に無効化"],
  revokeAsk: [
    "The key of {name} stops working at once. This cannot be undone.",
    "{name}のキーはすぐに使えなくなります。元には戻せません。",
  ],
  revokeOwn: ["It is the key that you are signed in with.", "今ログインに使っているキーです。"],
  newKey: ["The new key", "新しいキー"],
  shownOnce: [
    "Copy it now. It is not shown again.",
    "今コピーしてください。二度と表示されません。",
  ],
});

type Role = Schema["ApiKey"]["role"];

export function Keys({
  workspace,
  onChange,
}: {
  workspace: Schema["Workspace"];
  onChange: () => void;
}) {
  const [keys, action] = [useLoad(() => answer(server.GET("/v1/keys"))), useAction()];
  const [[label, setLabel], [role, setRole], [secret, setSecret]] = [
    useState(""),
    useState("writer"),
    useState(""),
  ];
  const isFirst = workspace.key_id === null;
  const roles: Role[] = isFirst ? ["admin"] : ["writer", "author", "admin"];
  const chosen = roles.find((each) => each === role) ?? "admin";

  async function make() {
    const made = await answer(server.POST("/v1/keys", { body: { label, role: chosen } }));
    if (isFirst) enter({ ...session.value, role: made.role, label: made.label }, made.key);
    setSecret(made.key);
    setLabel("");
    keys.reload();
    onChange();
  }
  async function revoke(id: string, name: string) {
    const body = `${t("revokeAsk", { name })} ${id === workspace.key_id ? t("revokeOwn") : ""}`;
    if (!(await ask({ title: t("revokeNow"), body, choices: [t("revokeNow")] }))) return;
    await answer(server.DELETE("/v1/keys/{key_id}", { params: { path: { key_id: id } } }));
    keys.reload();
  }

  return (
    <section class="stack">
      <h2>{t("keys")}</h2>
      {isFirst && <Notice tone="info" text={t("noKeys")} />}
      <Pending on={keys} />
      {!!keys.data?.data.length && (
        <Table label={t("keys")} head={[t("label"), t("role"), t("made"), ""]}>
          {keys.data.data.map(({ id, label, role, created_at: made, revoked_at: revoked }) => {
            const name = label || id;
            return (
              <tr key={id}>
                <th scope="row">
                  {name} {id === workspace.key_id && <span class="tag">{t("yours")}</span>}
                </th>
                <td>{t(`role.${role}`)}</td>
                <td>{day(made)}</td>
                <td>
                  {revoked ? (
                    t("revoked", { day: day(revoked) })
                  ) : (
                    <button
                      type="button"
                      class="link"
                      aria-label={t("revokeNamed", { name })}
                      onClick={() => action.run(() => revoke(id, name))}
                    >
                      {t("revoke")}
                    </button>
                  )}
                </td>
              </tr>
            );
          })}
        </Table>
      )}
      <Form action={action} onSend={make} class="inline">
        <TextField label={t("label")} value={label} onValue={setLabel} maxLength={200} required />
        <SelectField
          label={t("role")}
          value={chosen}
          onValue={setRole}
          options={roles.map((each) => [each, t(`role.${each}`)])}
        />
        <button>{t("make")}</button>
      </Form>
      <ErrorNotice error={action.error} />
      {secret && (
        <Dialog title={t("newKey")} onClose={() => setSecret("")}>
          <p>{t("shownOnce")}</p>
          <input
            readOnly
            aria-label={t("newKey")}
            value={secret}
            spellcheck={false}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </section>
  );
}
