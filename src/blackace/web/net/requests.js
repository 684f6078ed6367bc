import { toast } from "../base/notices.js";
import { reason } from "./api.js";

let busy = false;

/** So that a double tap asks once. A failure is told. @param {() => Promise<unknown>} task */
export async function oneAtATime(task) {
  if (busy) return;
  busy = true;
  await task().catch((error) => toast(reason(error)));
  busy = false;
}
