/** The key of a friend's game. It is apart from challenges.js, which must not load before the cards. */

import { writeLink } from "../game/links.js";

/** Without a link, the start of every such key. @param {import("../game/links.js").Link} [link] */
export const challengeKey = (link) => `challenge.${link ? writeLink(link) : ""}`;
