/** Accepting a finding, and signing a story off. Both put a person's name on the fact sheet. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ofStory, type Finding, type Story } from "../lib/api";
import { useAction } from "../lib/hooks";
import { answer, server } from "../lib/server";
import { ownName, storage } from "../lib/session";
import { Dialog } from "../ui/dialogs";
import { Form, TextField } from "../ui/forms";
import { ErrorNotice, Notice } from "../ui/notices";
import { errorAdvice, moment, translator } from "../words";
import type { Desk } from "./desk";
import { isUnchecked } from "./marks";

const t = translator({
  name: ["Your name", "あなたの名前"],
  acceptTitle: ["Accept this finding", "この指摘を了承する"],
  reason: ["Why it can stand", "このままでよい理由"],
  reasonHint: [
    "It goes on the fact sheet, and holds until the sentence changes.",
    "確認表に載ります。この文を書き換えるまで有効です。",
  ],
  reasonExample: ["For example: Confirmed by phone.", "例：電話で確認した"],
  accept: ["Accept", "了承する"],
  signOff: ["Sign off…", "校了…"],
  signOffNow: ["Sign off", "校了にする"],
  signOffHint: [
    "You answer for the text as it stands. Any later change undoes this.",
    "今の原稿に責任を持つことを記録します。後で書き換えると取り消されます。",
  ],
  unverified: [
    "{count} {finding is|findings are} not verified. The fact sheet will say so.",
    "裏付け未了が{count}件あります。確認表にもそう記します。",
  ],
  cutOff: [
    "The model did not finish this draft. Read its end.",
    "モデルが書き終えなかった原稿です。結びを確かめてください。",
  ],
  signedBy: ["Signed off by {name}, {time}", "{name}が校了（{time}）"],
  withdraw: ["Withdraw", "取り消す"],
});

interface SigningProps {
  desk: Desk;
  title: string;
  verb: string;
  request: (story: Story, name: string) => Promise<Story>;
  onClose: () => void;
  children: ComponentChildren;
}

function SigningDialog({ desk, title, verb, request, onClose, children }: SigningProps) {
  const [[name, setName], action] = [useState(ownName()), useAction()];
  async function send() {
    storage.value.save("name", name.trim());
    await desk.saver.change((story) => request(story, name));
    onClose();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <Form action={action} onSend={send} class="stack">
        {children}
        <TextField label={t("name")} value={name} onValue={setName} required maxLength={200} />
        <ErrorNotice error={action.error} />
        <button class="primary">{verb}</button>
      </Form>
    </Dialog>
  );
}

export function AcceptDialog({
  desk,
  finding,
  onClose,
}: {
  desk: Desk;
  finding: Finding;
  onClose: () => void;
}) {
  const [reason, setReason] = useState("");
  const request = ({ id }: Story, name: string) =>
    answer(
      server.PUT("/v1/stories/{story_id}/acceptances/{finding_id}", {
        params: { path: { story_id: id, finding_id: finding.id } },
        body: { name, reason },
      }),
    );
  return (
    <SigningDialog {...{ desk, request, onClose }} title={t("acceptTitle")} verb={t("accept")}>
      <TextField
        label={t("reason")}
        hint={t("reasonHint")}
        placeholder={t("reasonExample")}
        value={reason}
        onValue={setReason}
        rows={2}
        required
        maxLength={2000}
      />
    </SigningDialog>
  );
}

export function SignOff({ desk }: { desk: Desk }) {
  // The version that was read, whatever arrives while the dialog is open.
  const [[version, setVersion], action] = [useState(0), useAction()];
  const { sign_off: signed, findings } = desk.story;
  const [failed, unverified] = [desk.count("failed"), desk.count("unverified")];
  const obstacle = isUnchecked(findings) ? "not_checked" : failed ? "open_findings" : "";
  const [route, close] = ["/v1/stories/{story_id}/sign-off" as const, () => setVersion(0)];

  async function open() {
    await desk.saver.save();
    setVersion(desk.story.version);
  }
  const withdraw = () => desk.saver.change(({ id }) => answer(server.DELETE(route, ofStory(id))));
  const request = ({ id }: Story, name: string) =>
    answer(server.PUT(route, { ...ofStory(id), body: { name, version } }));

  return (
    <div class="actions">
      <ErrorNotice error={action.error} />
      {signed && (
        <span class="tag passed">
          {t("signedBy", { name: signed.name, time: moment(signed.at) })}
        </span>
      )}
      <button
        type="button"
        class={signed ? "quiet" : "primary"}
        onClick={() => action.run(signed ? withdraw : open)}
      >
        {t(signed ? "withdraw" : "signOff")}
      </button>
      {version > 0 &&
        (obstacle ? (
          <Dialog title={t("signOffNow")} onClose={close}>
            <Notice tone="warning" text={errorAdvice(obstacle)} />
          </Dialog>
        ) : (
          <SigningDialog
            {...{ desk, request }}
            title={t("signOffNow")}
            verb={t("signOffNow")}
            onClose={close}
          >
            <p>{t("signOffHint")}</p>
            {desk.isCutOff && <Notice tone="warning" text={t("cutOff")} />}
            {unverified > 0 && (
              <Notice tone="warning" text={t("unverified", { count: unverified })} />
            )}
          </SigningDialog>
        ))}
    </div>
  );
}
