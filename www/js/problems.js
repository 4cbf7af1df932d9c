// Under the text: what was recognised, what was skipped, and what is wrong.

import { $, button, make } from "./dom.js";
import { problems, state, watch } from "./state.js";
import { showPlace } from "./textbox.js";
import { say, write } from "./words.js";

/** @param {import("../gridlapse.js").Problem} problem @param {string} className */
function card({ reason, cure, line, column = 1, span }, className) {
  const place =
    line && button("place", () => showPlace(line, span, true), "link", { line, column });
  return make("p", { className }, place || "", " ", say(reason), " ", say(cure ?? ""));
}

let listed = "";
watch(["summary", "problem", "results"], () => {
  const { summary, text } = state;
  write($("recognised"), summary?.description ?? (text.trim() ? "" : "empty"));
  const errors = text.trim() ? problems() : [];
  // An alert that is rewritten is read out again, and a button that is loses the focus.
  const listing = JSON.stringify([errors, summary?.notes, summary?.skipped]);
  if (listing === listed) return;
  $("errors").replaceChildren(...errors.map((one) => card(one, "error")));
  listed = listing;
  $("text").ariaInvalid = String(errors.length > 0);

  $("notes").replaceChildren(...(summary?.notes ?? []).map((note) => card(note, "note")));
  const runs = (summary?.skipped ?? []).map(([from, to]) => (from < to ? `${from}–${to}` : from));
  const lines = runs.slice(0, 12).join(", ") + (runs.length > 12 ? ", …" : "");
  write($("skipped"), lines && "skipped", { lines });
});

// What was wrong with a link stays in sight beside the first text, and no longer.
watch(["text"], () => document.body.matches(".ready") && $("link-problem").replaceChildren());
