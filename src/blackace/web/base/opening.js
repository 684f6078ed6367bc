// What the server put into the page, so that it need not be asked for.

import { layer } from "./dom.js";

/** @type {{language: "en" | "zh", words: Record<string, string>, info: import("../net/protocol.js").Info}} */
export const opening = JSON.parse(String(layer("opening").textContent));
