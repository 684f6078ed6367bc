// What this server offers.

import { opening } from "../base/embedded-data.js";

/** `levels` has the bots, weakest first. */
export const { bots: levels, coach: serverHasCoach, quick_match: hasQuickMatch } = opening.info;
