/** The coach and the layout editor. The page loads them on first use. */

export { askCard } from "../editor/ask-card.js";
export { openCoach } from "./coach-dialog.js";
export { openReview } from "./review.js";
