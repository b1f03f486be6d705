// Where the user is in the list. It is kept in the browser's own history, so Back finds it and a new visit does not.

import { useLayoutEffect, useState } from "preact/hooks";

/**
 * @typedef {object} Place
 * @property {number} start how many series come before the first one shown
 * @property {string[]} opened the ids of those that are open
 */

/** Safari refuses more than ten changes of state a second. */
const SCROLL_PAUSE_MS = 200;

/** @returns {[Place, (changes: Partial<Place>) => void]} */
export function usePlace() {
  const [place, setPlace] = useState(/** @type {Place} */ ({ start: 0, opened: [], ...history.state?.place }));
  useLayoutEffect(() => scrollTo(0, history.state?.scrolled ?? scrollY), []);
  useLayoutEffect(() => {
    const [{ hash }, listening] = [location, new AbortController()];
    const keep = () => location.hash === hash && history.replaceState({ place, scrolled: scrollY }, "");
    let timer = setTimeout(keep, SCROLL_PAUSE_MS);
    const keepSoon = () => {
      clearTimeout(timer);
      timer = setTimeout(keep, SCROLL_PAUSE_MS);
    };
    addEventListener("scroll", keepSoon, { signal: listening.signal });
    // A tap may leave the view before the pause is over.
    addEventListener("click", keep, { capture: true, signal: listening.signal });
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [place]);
  return [place, (changes) => setPlace((place) => ({ ...place, ...changes }))];
}
