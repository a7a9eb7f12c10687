import { sentence } from "../../locales/sentences.js";
import { keyHelp } from "../../table/input/key-help.js";
import { openDialog } from "../../ui/dialog.js";

export function open() {
  openDialog({ title: sentence("keys.title"), body: [keyHelp()] });
}
