/** The oldest browsers that the page runs in, by MDN's names. The build and its check read this. */
export const OLDEST_BROWSERS = {
  chrome: "109",
  firefox: "115",
  safari: "15.4",
  safari_ios: "15.4",
};
