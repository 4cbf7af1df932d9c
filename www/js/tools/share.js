// A link to the present moment, and the same as a player to embed. Both follow the page.

import * as page from "../context.js";

const { button, input, labelled, make, state, wasm } = page;

/** @param {string} name @param {string} hint @param {string} action */
function offering(name, hint, action) {
  const box = make("textarea", { readOnly: true, rows: 3, className: "address" });
  box.onfocus = () => box.select();
  const copy = button(action, () => page.copy(box.value, "gridlapse-link.txt"), "primary");
  const note = page.write(make("small"), hint);
  const element = make("div", { className: "labelled" }, labelled(name, box), note, copy);
  element.style.gap = "0.5rem";
  return { box, note, element };
}

const link = offering("link", "link-hint", "copy-link");
const embed = offering("embed-code", "embed-hint", "copy-code");
const refusal = make("p", { className: "note" });
const save = button("save-input", () => page.download("input.txt", state.text));
const reveal = button("embed", () => {
  reveal.hidden = true;
  embed.element.hidden = false;
  embed.box.focus();
});
let showing = false;

/** The fragment for `text`, or nothing if it is too long. @param {string} text @param {number} index */
const encode = (text, index) =>
  wasm.encodeLink(text, index, state.step, state.summary?.puzzle).catch((problem) => {
    if (!problem.reason) throw problem;
    page.write(refusal, problem.reason);
  });

const refresh = page.latest(async () => {
  await page.settled();
  const clean = state.stale ? "" : await input.clean(state.caseIndex);
  const [whole, alone] = await Promise.all([
    encode(state.text, state.caseIndex),
    clean && encode(clean, 0),
  ]);
  const base = location.origin + location.pathname;
  link.box.value = `${base}#${whole || alone}`;
  link.element.hidden = !whole && !alone;
  page.write(link.note, whole ? "link-hint" : "one-case");
  refusal.hidden = !link.element.hidden;
  save.hidden = Boolean(whole);

  const player = make("iframe", { src: `${base}?embed#${alone}`, title: "gridlapse" });
  Object.assign(player, { width: "100%", height: "560", loading: "lazy", allowFullscreen: true });
  player.setAttribute("frameborder", "0");
  embed.box.value = player.outerHTML;
  if (!alone) embed.element.hidden = true;
  reveal.hidden = !alone || !embed.element.hidden;
});

page.watch(["busy", "step", "playing"], () => showing && !state.playing && refresh());

export async function open() {
  page.closePanel();
  embed.element.hidden = true;
  await refresh();
  showing = true;
  page.openPanel("share", [link.element, refusal, save, reveal, embed.element], () => {
    showing = false;
  });
}
