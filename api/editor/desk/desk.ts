/** A story while it is open: its text, its findings, and the run that may be rewriting it. */

import { computed, signal, type Signal } from "@preact/signals";
import { api, isLive, ofStory, startRun, type Recipe, type Run, type Story } from "../lib/api";
import { answer, server, type Schema } from "../lib/server";
import { play, stop } from "../sources/playing";
import { RichEditor, type Snapshot } from "../text/editor";
import type { Placed } from "../text/highlights";
import { t } from "../words";
import { isDrawn, isUnchecked, marksOf, TONES, type Tone } from "./marks";
import { Saver } from "./saving";
import { sendUnsaved } from "./unsaved";

const REFRESH_PAUSE = 15_000;
// On a narrower screen the chosen finding covers the text, and any tap would choose a sentence.
const BESIDE_THE_DRAFT = matchMedia("(width >= 58rem)");
const VOUCHING: Tone[] = ["accepted", "noted", "passed", "supported"];

export interface Opening {
  story: Story;
  recipe: Recipe;
  /** Newest first. */
  runs: Run[];
}

export async function fetchOpening(id: string): Promise<Opening> {
  await sendUnsaved({ story: id });
  // The runs first: if one ends in between, the story then has its text.
  const query = { story: id, limit: 10 };
  const { data: runs } = await answer(server.GET("/v1/runs", { params: { query } }));
  const [story, recipe] = await Promise.all([api.story(id), api.storyRecipe(id)]);
  return { story, recipe, runs };
}

export class Desk {
  readonly recipe: Recipe;
  readonly editor: RichEditor;
  readonly saver: Saver;
  readonly runs: Signal<Run[]>;
  readonly view = signal<"draft" | "versions">("draft");
  /** Counts the corrections of a source that were made here. */
  readonly corrections = signal(0);
  readonly marks = computed(() => marksOf(this.story.findings));
  readonly #chosenId = signal<string | null>(null);
  readonly chosen = computed(() =>
    this.marks.value.find(({ finding }) => finding.id === this.#chosenId.value),
  );
  readonly #closing = new AbortController();

  constructor({ story, recipe, runs }: Opening) {
    [this.recipe, this.runs] = [recipe, signal(runs)];
    this.editor = new RichEditor(story.text, {
      label: t("draft"),
      lang: recipe.language,
      onEdit: () => this.saver.edited(),
      onClick: () => this.playChosenQuote(),
      onCursor: (found) => this.#chooseAmong(found),
    });
    this.saver = new Saver(story, this.editor, (on) => this.#highlight(on));
    this.#highlight(this.editor.snapshot());
    // Its check may have been cut short when a tab was closed.
    if (isUnchecked(story.findings)) this.saver.save({}).catch(() => undefined);

    const refresh = () => void (document.hidden || this.saver.refresh().catch(() => undefined));
    const timer = setInterval(refresh, REFRESH_PAUSE);
    addEventListener("focus", refresh, this.#closing);
    this.#closing.signal.onabort = () => clearInterval(timer);
  }

  get story(): Story {
    return this.saver.story.value;
  }

  get run(): Run | undefined {
    return this.runs.value[0];
  }

  get isWriting(): boolean {
    return !!this.run && isLive(this.run);
  }

  get isEditable(): boolean {
    return this.story.version > 0 && !this.isWriting;
  }

  /** The text goes on from a draft that the model did not finish, and nobody has signed it off. */
  get isCutOff(): boolean {
    const { run_id, sign_off } = this.story;
    const isPartial = (run: Run) =>
      run.base_version === 0 && run.status !== "succeeded" && run.output;
    return !run_id && !sign_off && this.runs.value.some(isPartial);
  }

  count(tone: Tone): number {
    return this.marks.value.filter((mark) => mark.tone === tone).length;
  }

  choose(id: string | null): void {
    this.#chosenId.value = id;
    this.editor.choose(id);
  }

  playChosenQuote(): void {
    const { check, evidence } = this.chosen.value?.finding ?? {};
    if (check === "quotes" && evidence?.source_id) void play(evidence.source_id, evidence);
  }

  async sourceCorrected(): Promise<void> {
    this.corrections.value++;
    await this.saver.refresh();
  }

  async revise(revision: Schema["RevisionRequest"]): Promise<Run> {
    await this.saver.save();
    const { id, version } = this.story;
    const [path, body] = [ofStory(id).params.path, { ...revision, background: true }];
    const run = await startRun(id, { version, ...body }, (header) =>
      server.POST("/v1/stories/{story_id}/revisions", { params: { path, header }, body }),
    );
    this.choose(null);
    this.view.value = "draft";
    this.runs.value = [run, ...this.runs.value];
    return run;
  }

  async runEnded(run: Run): Promise<void> {
    await this.saver.refresh();
    this.runs.value = this.runs.value.map((each) => (each.id === run.id ? run : each));
  }

  close(isGone = false): void {
    stop();
    this.#closing.abort();
    this.saver.close(isGone);
    this.editor.destroy();
  }

  #highlight(on: Snapshot): void {
    const found = this.marks.value
      .filter(isDrawn)
      .flatMap(({ finding: { id, check, span }, tone }) => {
        const classes = check === "claims" ? tone : `${tone} ${tone}-fact`;
        const highlight = { id, tone, classes, vouches: VOUCHING.includes(tone) };
        return span ? { ...highlight, start: span.start_utf16, end: span.end_utf16 } : [];
      });
    this.editor.highlight(found, on);
  }

  /** The gravest, whose mark is the one that shows, and then the narrowest. */
  #chooseAmong(found: Placed[]): void {
    const rank = ({ tone }: Placed) => TONES.indexOf(tone as Tone);
    const [first] = found
      .filter(({ tone }) => BESIDE_THE_DRAFT.matches || !["supported", "passed"].includes(tone))
      .sort((a, b) => rank(a) - rank(b) || a.to - a.from - (b.to - b.from));
    if ((first?.id ?? null) === this.#chosenId.value) return;
    this.choose(first?.id ?? null);
    if (!BESIDE_THE_DRAFT.matches) requestAnimationFrame(() => this.editor.revealChosen());
  }
}
