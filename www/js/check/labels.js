// The panel's own labels, which arrive with it and not with the page.

import { wasm } from "../context.js";

const labels = await wasm.checkLabels();

/** @param {string} name @returns {import("../words.js").Wording} */
export const label = (name) => labels.find(({ key }) => key === `panel.${name}`) ?? name;
