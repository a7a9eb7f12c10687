// A browser without the newest features that the game needs gets a notice in the game's place.
if (!(window.HTMLDialogElement && "findLast" in [] && CSS.supports("height", "1dvh"))) {
  document.documentElement.className += " too-old";
}
