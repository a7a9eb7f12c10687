/** The parts that main.js joins. A module names those that it needs: `Parts<"session" | "games">`. */

/**
 * @typedef {object} AllParts
 * @property {import("./session.js").Session} session The game on the table.
 * @property {import("./settings.js").SettingsInForce} settings
 * @property {import("./table-controller.js").TableController} controller The table, and whether it is played, watched or paused.
 * @property {import("./games.js").Games} games Puts another game on the table.
 * @property {import("./screens.js").Screens} screens Opens a dialog, the coach or the editor.
 */

/** @template {keyof AllParts} Name @typedef {Pick<AllParts, Name>} Parts */

export {};
