/**
 * Offers another try when the game does not start. The build puts this script into the page itself,
 * so that it is there when no other arrives. main.js takes the notice down if the game starts after all.
 */
{
  const PATIENCE_MS = 8000;

  const offerAnotherTry = () => {
    if (document.querySelector("[data-position], #not-loaded")) return;
    const template = document.querySelector("template");
    if (template) document.getElementById("loading")?.append(template.content);
    document.getElementById("try-again")?.addEventListener("click", () => location.reload());
  };

  setTimeout(offerAnotherTry, PATIENCE_MS);
  addEventListener("unhandledrejection", offerAnotherTry);
  addEventListener(
    "error",
    ({ target }) => (target === window || target instanceof HTMLScriptElement) && offerAnotherTry(),
    { capture: true },
  );
}
