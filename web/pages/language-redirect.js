/**
 * Keeps the player in the language that they chose, in Settings or at the foot of any page.
 * The build puts this script into each page, so it can import nothing.
 */
{
  const KEY = "scorpion.language";
  const { languages = "", top = "", path = "" } = document.currentScript?.dataset ?? {};
  const offered = languages.split(" ");
  const [english] = offered;
  const own = document.documentElement.lang;

  /** This very address in another language. @param {string} language */
  const addressIn = (language) =>
    `${top}${language === english ? "" : `${language}/`}${path}${location.search}`;

  const chosenLanguage = () => {
    try {
      return JSON.parse(localStorage.getItem(KEY) ?? "null");
    } catch {
      return null;
    }
  };

  /** Returns whether the choice could be stored. @param {string} language */
  const choose = (language) => {
    try {
      localStorage.setItem(KEY, JSON.stringify(language));
      return true;
    } catch {
      return false;
    }
  };

  // An English address names no language, and a link to a deal names only its sender's.
  const followsChoice =
    own === english || /[?&](deal|daily|position|layout)=/.test(location.search);
  const followsBrowser = own === english && !path && !location.hash;
  const wishes = [
    ...(followsChoice ? [chosenLanguage()] : []),
    ...(followsBrowser ? navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]) : []),
  ];
  const wanted = wishes.find((each) => offered.includes(each)) ?? own;
  // The fragment "#en" holds the page in English, as when the wanted language is not there offline.
  if (wanted !== own && location.hash !== `#${own}`) {
    location.replace(addressIn(wanted) + location.hash);
  }

  /** @param {MouseEvent} event */
  const onLanguageLink = (event) => {
    const link = event.target instanceof Element && event.target.closest("#languages a");
    const language = link && event.button < 2 && link.getAttribute("hreflang");
    if (!language) return;
    const isStored = choose(language);
    if (event.button || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    // A reload keeps the game of this history entry, where following the link would be a new visit.
    const hash = location.hash || (isStored ? "" : `#${language}`);
    history.replaceState(history.state, "", addressIn(language) + hash);
    scrollTo(0, 0);
    location.reload();
  };
  addEventListener("click", onLanguageLink);
  addEventListener("auxclick", onLanguageLink);
}
