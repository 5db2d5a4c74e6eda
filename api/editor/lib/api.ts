/** The requests that several pages make. See docs/http.md. */

import { answer, multipart, once, server, type Schema } from "./server";
import { ownName } from "./session";

export type Recipe = Schema["Recipe"];
export type Run = Schema["RunSummary"];
export type Source = Schema["Source"];
export type Story = Schema["Story"];
export type Finding = Schema["StoryFinding"];

export const ofRecipe = (id: string) => ({ params: { path: { recipe_id: id } } });
export const ofRun = (id: string) => ({ params: { path: { run_id: id } } });
export const ofSource = (id: string) => ({ params: { path: { source_id: id } } });
export const ofStory = (id: string) => ({ params: { path: { story_id: id } } });

export const isLive = ({ status }: { status: string }): boolean =>
  status === "queued" || status === "running";

/** A route that makes a run may also answer with events, but not to a request for the background. */
export const startRun = (...request: Parameters<typeof once>): Promise<Run> =>
  once(...request) as Promise<Run>;

export const api = {
  recipes: (retired = false) =>
    answer(server.GET("/v1/recipes", { params: { query: { retired } } })),
  recipe: (id: string) => answer(server.GET("/v1/recipes/{recipe_id}", ofRecipe(id))),
  run: (id: string) => answer(server.GET("/v1/runs/{run_id}", ofRun(id))),
  source: (id: string) => answer(server.GET("/v1/sources/{source_id}", ofSource(id))),
  story: (id: string) => answer(server.GET("/v1/stories/{story_id}", ofStory(id))),
  storyRecipe: (id: string) => answer(server.GET("/v1/stories/{story_id}/recipe", ofStory(id))),

  async latestRun(story: string): Promise<Run | undefined> {
    return (await answer(server.GET("/v1/runs", { params: { query: { story, limit: 1 } } })))
      .data[0];
  },

  upload: (file: File, store = true, encoding = "") =>
    answer(
      server.POST("/v1/sources", {
        params: { query: { store } },
        ...multipart({ file, encoding }),
      }),
    ),

  correct: (source: Source, changes: Omit<Schema["CorrectionRequest"], "base_revision">) =>
    answer(
      server.PATCH("/v1/sources/{source_id}", {
        ...ofSource(source.id),
        body: { base_revision: source.revision, ...changes },
      }),
    ),

  saveText: (id: string, edit: Schema["EditRequest"]) =>
    answer(
      server.PUT("/v1/stories/{story_id}/text", {
        ...ofStory(id),
        body: { name: ownName(), ...edit },
      }),
    ),

  setAside: (id: string, text: string) =>
    answer(
      server.POST("/v1/stories/{story_id}/versions", {
        ...ofStory(id),
        body: { name: ownName(), text },
      }),
    ),
};
