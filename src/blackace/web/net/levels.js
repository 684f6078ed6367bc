import { fetchInfo } from "./api.js";
import { reloadIfOutdated } from "./version.js";

/** The bot levels, weakest first. Every server accepts these, so no tap waits for its own list. */
export let levels = ["casual", "strong", "expert"];
export let serverHasCoach = true;
export let hasQuickMatch = true;

export async function loadLevels() {
  const info = await fetchInfo().catch(() => null);
  if (!info) return;
  levels = info.bots;
  serverHasCoach = info.coach;
  hasQuickMatch = info.quick_match;
  reloadIfOutdated(info.client);
}
