import { fetchInfo } from "./api.js";
import { reloadIfOutdated } from "./version.js";

/** The server's bot levels, weakest first. Every server has this one, so no tap waits for the list. */
export let levels = ["casual"];
export let serverHasCoach = true;

export async function loadLevels() {
  const info = await fetchInfo().catch(() => null);
  if (!info) return;
  levels = info.bots;
  serverHasCoach = info.coach;
  reloadIfOutdated(info.client);
}
