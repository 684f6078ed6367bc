import { toast } from "./notices.js";
import { say } from "./words.js";

/**
 * Copy a field's text. The old command comes first because plain HTTP has no clipboard API, and
 * if both fail the text is left selected.
 * @param {HTMLInputElement} field
 */
export async function copyField(field) {
  field.focus();
  field.setSelectionRange(0, field.value.length);
  try {
    if (!document.execCommand("copy")) await navigator.clipboard.writeText(field.value);
    toast(say("link.copied"));
  } catch (error) {
    toast(say("link.copy_by_hand"));
  }
}
