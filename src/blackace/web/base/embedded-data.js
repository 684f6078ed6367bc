// The words and server facts that come inside the page, which saves two requests.

import { layer } from "./dom.js";

/** @type {{language: "en" | "zh", words: Record<string, string>, info: import("../net/protocol.js").Info}} */
export const opening = JSON.parse(String(layer("opening").textContent));
