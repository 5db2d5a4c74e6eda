/** The batches or comparisons that were started before, each with its status. */

import type { Schema } from "../lib/server";
import { Facts, Status } from "./layout";

interface Item {
  link: string;
  name: string;
  facts: string[];
  status: Schema["BatchRow"]["status"];
}

export function EarlierList({ title, of = [] }: { title: string; of?: Item[] }) {
  if (!of.length) return null;
  return (
    <section>
      <h2 class="rubric">{title}</h2>
      <ul class="rows">
        {of.map(({ link, name, facts, status }) => (
          <li key={link} class="linked">
            <div>
              <a href={link}>{name}</a>
              <Facts of={facts} />
            </div>
            <Status of={status} />
          </li>
        ))}
      </ul>
    </section>
  );
}
