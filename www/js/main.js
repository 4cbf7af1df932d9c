// Starts the page. Each module wires its own controls; tools are fetched when first opened.

import "./engine.js";
import "./stage.js";
import "./transport.js";
import "./answers.js";
import "./chart.js";
import "./problems.js";
import "./keys.js";
import { applyLanguage } from "./appearance.js";
import { $, toast } from "./dom.js";
import { wasm } from "./engine.js";
import { load, recall, resume } from "./history.js";
import { openLink } from "./intake.js";
import { embedded } from "./state.js";
import { say, write } from "./words.js";

document.body.classList.toggle("embedded", embedded);
$("full").setAttribute("href", location.pathname + location.hash);
for (const element of document.querySelectorAll("[data-say]")) {
  if (element instanceof HTMLElement && element.dataset.say) write(element, element.dataset.say);
}
for (const opener of document.querySelectorAll("[data-tool]")) {
  opener.addEventListener("click", async () => {
    const path = `./${opener.getAttribute("data-tool")}.js`;
    const tool = await import(path).catch(() => toast(say("not-loaded")));
    tool?.open();
  });
}

const [own] = await Promise.all([recall(), applyLanguage()]);
if (!(await openLink(own)) && !resume() && !embedded) {
  load({ text: await wasm.opening() });
}
document.body.classList.add("ready");
import("./offline.js");
