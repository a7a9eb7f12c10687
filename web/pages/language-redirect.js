/**
 * The site's bare address names no language, so it leads to the one chosen in Settings, or else to
 * the browser's. With a #fragment it is the English page. The build puts this into that page alone.
 */
{
  const offered = document.currentScript?.dataset.languages?.split(" ") ?? [];
  const wishes = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]);
  try {
    wishes.unshift(JSON.parse(localStorage.getItem("scorpion.language") ?? "null"));
  } catch {
    // Storage is blocked or damaged, and the browser's wish stands.
  }
  const language = wishes.find((each) => offered.includes(each)) ?? offered[0];
  if (language !== offered[0] && !location.hash) location.replace(`${language}/${location.search}`);
}
