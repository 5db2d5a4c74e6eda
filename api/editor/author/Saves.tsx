/** A recipe's saves, newest first, each with what a rollback to it would undo. */

import { useState } from "preact/hooks";
import { usePages } from "../lib/hooks";
import { Diff } from "../ui/Diff";
import { Facts } from "../ui/layout";
import { More } from "../ui/notices";
import { moment } from "../words";
import { savesOf } from "./saving";
import { t } from "./words";

interface SavesProps {
  id: string;
  /** The list is fetched anew when this changes. */
  latest: number;
  onRollBack: (number: number, inUse: number) => void;
}

export function Saves({ id, latest, onRollBack }: SavesProps) {
  const pages = usePages((cursor) => savesOf(id, cursor), [latest]);
  const [opened, setOpened] = useState<number>();
  const [inUse] = pages.data?.data ?? [];
  return (
    <div class="leaf">
      {pages.data && !inUse && <p class="none">{t("noSaves")}</p>}
      <ul class="saves">
        {pages.data?.data.map((save) => {
          const { number, restored_from: from } = save;
          const state = save.retired ? t("retired") : save === inUse && t("inUse");
          const about = (
            <Facts
              of={[
                moment(save.created_at),
                save.saved_by,
                !!from && t("rolledBack", { number: from }),
                state,
              ]}
            />
          );
          return (
            <li key={number}>
              {inUse && save !== inUse ? (
                <details
                  onToggle={(event) => event.currentTarget.open && setOpened(number)}
                  open={opened === number}
                >
                  <summary>
                    <b>{t("version", { number })}</b> {about}
                  </summary>
                  {opened === number && (
                    <div class="stack">
                      <Diff
                        before={inUse.yaml}
                        after={save.yaml}
                        caption={t("undoes", { number: inUse.number })}
                        isCode
                      />
                      <div class="actions">
                        <button type="button" onClick={() => onRollBack(number, inUse.number)}>
                          {t("rollBack", { number })}
                        </button>
                      </div>
                    </div>
                  )}
                </details>
              ) : (
                <>
                  <b>{t("version", { number })}</b> {about}
                </>
              )}
            </li>
          );
        })}
      </ul>
      <More of={pages} />
    </div>
  );
}
