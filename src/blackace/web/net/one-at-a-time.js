import { toast } from "../base/notices.js";
import { reason } from "./api.js";

let busy = false;

/** Runs a request unless one is under way, so a double tap asks once. A failure is shown. @param {() => Promise<unknown>} task */
export async function oneAtATime(task) {
  if (busy) return;
  busy = true;
  await task().catch((error) => toast(reason(error)));
  busy = false;
}
