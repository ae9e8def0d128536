// @ts-check
// What the wasm cannot say for itself: that it did not start, or that it has stopped.

const PATIENCE = 15_000;
/** A panic, and an overflow of the stack. After either, the wasm's memory cannot be trusted. */
const FATAL = ["RuntimeError", "RangeError", "InternalError"];

/**
 * @param {"slow" | "failed"} state
 * @returns {void}
 */
function markStart(state) {
  if (document.documentElement.dataset.start !== "failed") document.documentElement.dataset.start = state;
}

/**
 * @param {{ name?: string } | null | undefined} error
 * @returns {void}
 */
function hear(error) {
  const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog.broken"));
  if (!document.querySelector("main")) markStart("failed");
  else if (FATAL.includes(error?.name ?? "") && !dialog.open) dialog.showModal();
}

addEventListener("error", (event) => hear(event.error), true);
addEventListener("unhandledrejection", (event) => hear(event.reason));
addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.matches(".reload")) location.reload();
});
// Escape would uncover a page that no longer saves.
addEventListener(
  "close",
  ({ target }) => {
    if (target instanceof HTMLDialogElement && target.matches(".broken")) target.showModal();
  },
  true,
);
setTimeout(() => markStart("slow"), PATIENCE);
