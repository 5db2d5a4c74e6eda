/** The frame around every page, and the choice of page by the address. */

import { render, type ComponentType } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { AuthorPage } from "./author/AuthorPage";
import { BatchesPage } from "./batches/BatchesPage";
import { BatchPage } from "./batches/BatchPage";
import { ComparePage } from "./compare/ComparePage";
import { ComparisonPage } from "./compare/ComparisonPage";
import { DeskPage, RunPage } from "./desk/DeskPage";
import { Leftovers } from "./desk/Leftovers";
import { migrateStorage } from "./desk/migration";
import { sendUnsaved } from "./desk/unsaved";
import { CheckPage } from "./form/CheckPage";
import { forgetSentForms } from "./form/entries";
import { FormPage } from "./form/FormPage";
import { address, reloadPage } from "./lib/address";
import { useLoad } from "./lib/hooks";
import { answer, codeOf, isKeyRefused, needsKey, server } from "./lib/server";
import { editJudge, enter, keepNow, session, storage } from "./lib/session";
import { isFull } from "./lib/storage";
import { GalleryPage } from "./recipes/GalleryPage";
import { SourcesPage } from "./sources/SourcesPage";
import { StoriesPage } from "./stories/StoriesPage";
import { Account, SignInBanner, SignInPage } from "./team/signing";
import { TeamPage } from "./team/TeamPage";
import { Questions } from "./ui/dialogs";
import { ErrorNotice, Loading, Notice } from "./ui/notices";
import { language, setLanguage, translator } from "./words";

const t = translator({
  skip: ["Skip to the content", "本文へ移動"],
  navigation: ["Main", "メイン"],
  alerts: ["Alerts", "お知らせ"],
  storageFull: [
    "This browser has no room for your text. Do not close the tab until it is saved or sent.",
    "ブラウザーに文章を保存できません。保存か送信が済むまで、タブを閉じないでください。",
  ],
});

const SEND_EVERY = 20_000;
const SECTIONS = ["recipes", "stories", "sources", "batches", "compare", "team"] as const;
type Section = (typeof SECTIONS)[number];
type View = ComponentType<{ id: string }>;

/** By the first part of the address: its section, its page, and its page for one id. */
const ROUTES = new Map<string, [Section, View, View?]>([
  ["recipes", ["recipes", GalleryPage, FormPage]],
  ["edit", ["recipes", GalleryPage, AuthorPage]],
  ["check", ["stories", CheckPage]],
  ["stories", ["stories", StoriesPage, DeskPage]],
  ["runs", ["stories", StoriesPage, RunPage]],
  ["sources", ["sources", SourcesPage]],
  ["batches", ["batches", BatchesPage, BatchPage]],
  ["compare", ["compare", ComparePage, ComparisonPage]],
  ["team", ["team", TeamPage]],
]);

function route(): { section: Section; Content: View; id: string } {
  const [, name = "", encoded = ""] = address.value.path.split("/");
  // Unlike decodeURIComponent, this takes a mistyped address too.
  const id = new URLSearchParams(`id=${encoded}`).get("id") ?? "";
  const [section, list, one] = ROUTES.get(name) ?? ["recipes", GalleryPage];
  return { section, Content: (id && one) || list, id };
}

/** With a dead key or no connection, the last workspace stands, and its text can still be read. */
async function identify(): Promise<"open" | "needsKey"> {
  const { key } = session.peek();
  try {
    const workspace = await answer(server.GET("/v1/workspace"));
    if (key === session.peek().key) enter(workspace, key);
    [editJudge.value, isKeyRefused.value] = [workspace.judge, false];
  } catch (error) {
    if (codeOf(error) === "key_required") return "needsKey";
    if (!needsKey(error)) isKeyRefused.value = false;
  }
  await migrateStorage(storage.peek());
  void sendUnsaved({ onlyOld: true });
  void forgetSentForms(storage.peek());
  return "open";
}

function App() {
  const [{ name, key }, { visit }, main] = [
    session.value,
    address.value,
    useRef<HTMLElement>(null),
  ];
  const { data: state, isStale } = useLoad(identify, [name, key]);
  // A new key for the same workspace leaves the page as it is.
  const shown = useRef<{ store: unknown; state?: string }>({ store: null });
  if (!isStale) shown.current = { store: storage.value, state };
  const access = shown.current.store === storage.value ? shown.current.state : undefined;

  useLayoutEffect(() => void (document.documentElement.lang = language.value), [language.value]);
  useLayoutEffect(() => {
    if (visit > 1) main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [visit]);
  useEffect(() => {
    const timer = setInterval(
      () => void (access === "open" && sendUnsaved({ onlyOld: true })),
      SEND_EVERY,
    );
    return () => clearInterval(timer);
  }, [access]);

  return (
    <>
      <Masthead onSkip={() => main.current?.focus()} />
      <section class="banner" aria-label={t("alerts")}>
        {isFull.value && <Notice tone="error" text={t("storageFull")} />}
        {access === "open" && isKeyRefused.value && <SignInBanner />}
        {access === "open" && <Leftovers />}
      </section>
      <main ref={main} tabIndex={-1}>
        {!access && <Loading />}
        {access === "needsKey" && <SignInPage />}
        {/* The server words its messages, so another language means fetching them anew. */}
        {access === "open" && <Visit key={`${visit} ${language.value}`} />}
      </main>
    </>
  );
}

function Visit() {
  const [error] = useErrorBoundary(reportError) as [unknown, unknown];
  const {
    current: { Content, id },
  } = useRef(route());
  return (
    <>
      {error ? <ErrorNotice error={error} retry={reloadPage} /> : <Content id={id} />}
      <Questions />
    </>
  );
}

function Masthead({ onSkip }: { onSkip: () => void }) {
  const [other, otherName] =
    language.value === "ja" ? (["en", "English"] as const) : (["ja", "日本語"] as const);
  function switchLanguage() {
    keepNow();
    setLanguage(other);
  }
  return (
    <header class="masthead">
      <button type="button" class="skip" onClick={onSkip}>
        {t("skip")}
      </button>
      <a class="brand" href="#/">
        Recipe Engine
      </a>
      <nav aria-label={t("navigation")}>
        {SECTIONS.map((name) => (
          <a
            key={name}
            href={`#/${name}`}
            aria-current={name === route().section ? "page" : undefined}
          >
            {t(name)}
          </a>
        ))}
      </nav>
      <Account />
      <button type="button" class="quiet language" lang={other} onClick={switchLanguage}>
        {otherName}
      </button>
    </header>
  );
}

// A file that misses its drop zone would otherwise replace the page.
for (const type of ["dragover", "drop"] as const) {
  addEventListener(
    type,
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
}
render(<App />, document.body.appendChild(document.createElement("div")));
