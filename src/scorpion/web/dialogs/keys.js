import { keyHelp } from "../table/key-help.js";
import { openDialog } from "./dialog.js";

/** @param {import("../app/app.js").App} app */
export function open(app) {
  openDialog(app, { title: "Keys", body: [keyHelp()] });
}
