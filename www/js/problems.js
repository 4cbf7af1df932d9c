// Under the text: what was recognised, what was skipped, and what is wrong.

import { $, button, make } from "./dom.js";
import { state, watch } from "./state.js";
import { showPlace } from "./textbox.js";
import { say, write } from "./words.js";

/** @param {import("../gridlapse.js").Problem} problem @param {string} className */
function card({ reason, cure, line, column = 1, span }, className) {
  const place =
    line && button("place", () => showPlace(line, span, true), "link", { line, column });
  return make("p", { className }, place || "", " ", say(reason), " ", say(cure ?? ""));
}

let listed = "";
watch(["summary", "problem"], () => {
  const { summary, problem, text } = state;
  write($("recognised"), summary?.description ?? (text.trim() ? "" : "empty"));
  const errors = text.trim() ? [...(problem ? [problem] : []), ...(summary?.problems ?? [])] : [];
  // An alert that is rewritten is read out again.
  const listing = JSON.stringify(errors);
  if (listing !== listed) $("errors").replaceChildren(...errors.map((one) => card(one, "error")));
  listed = listing;
  $("text").ariaInvalid = String(errors.length > 0);

  $("notes").replaceChildren(...(summary?.notes ?? []).map((note) => card(note, "note")));
  const runs = (summary?.skipped ?? []).map(([from, to]) => (from < to ? `${from}–${to}` : from));
  const lines = runs.slice(0, 12).join(", ") + (runs.length > 12 ? ", …" : "");
  write($("skipped"), lines && "skipped", { lines });
});

watch(["text"], () => state.own && $("link-problem").replaceChildren());
