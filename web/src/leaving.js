// Gives the game one last frame when its page is hidden or closed, so that it saves the step it is on.
//
// A browser draws no more frames by then. Bevy does run one when winit, its window library, reports
// that the app is suspended. winit reports that only for a page that goes into the browser's
// back/forward cache, so this acts out going into that cache and coming back.

/** @returns {void} */
export function followLeaving() {
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) runLastFrame();
  });
  // A capturing listener runs before winit's own, which ends the game.
  addEventListener(
    "pagehide",
    (event) => {
      if (!event.persisted) runLastFrame();
    },
    { capture: true },
  );
}

/** @returns {void} */
function runLastFrame() {
  dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true }));
  dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
}
