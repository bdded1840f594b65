// Shows problems that the game cannot show itself, in a banner over the canvas.
import { canvas, problem, progress, reloadButton } from "./elements.js";

/** @returns {boolean} Whether the game has stopped for good, or has failed to start. */
export function hasGivenUp() {
  return problem.className === "fatal";
}

/** @param {string} text */
export function showProblem(text) {
  problem.textContent = text;
  problem.hidden = false;
}

/** Takes the banner down once the player has seen it over a menu. */
export function dismissProblem() {
  if (canvas.dataset.phase === "menu" && !hasGivenUp()) {
    problem.hidden = true;
  }
}

/**
 * Says why the game cannot go on, and offers Reload. Only the first cause is shown.
 * @param {string} message
 * @param {unknown} [cause]
 */
export function giveUp(message, cause) {
  if (hasGivenUp()) return;
  progress.hidden = true;
  problem.className = "fatal";
  showProblem(cause instanceof Error ? `${message} (${cause.name}: ${cause.message})` : message);
  reloadButton.focus({ preventScroll: true });
}
