// The menu. It is a dialog, since Safari has popovers only from version 17.

import { useRef } from "preact/hooks";
import { Button } from "../ui/button.jsx";

/** @param {{ onPicture: () => void, onPrint: () => void }} props */
export function Menu({ onPicture, onPrint }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  return (
    <>
      <Button aria-label="Menu" aria-haspopup="dialog" onClick={() => dialog.current?.showModal()}>
        <span class="burger" />
      </Button>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog by itself */}
      <dialog id="menu" aria-label="Menu" ref={dialog} onClick={() => dialog.current?.close()}>
        <nav aria-label="Menu">
          <section aria-labelledby="menu-games">
            <h2 id="menu-games">Your games</h2>
            <a href="#history">History</a>
            <a href="#stats">Statistics</a>
            <a href="#leagues">Leagues</a>
            <a href="#add">Add scores</a>
            <a href="#backup">Back up</a>
          </section>
          <section aria-labelledby="menu-series">
            <h2 id="menu-series">Share this series</h2>
            <a href="#share">Send a link</a>
            <Button onClick={onPicture}>Picture</Button>
            <a href="#board">Scoreboard</a>
          </section>
          <section>
            <Button onClick={() => setTimeout(onPrint)}>Print</Button>
            <a href="#play">Play</a>
          </section>
        </nav>
      </dialog>
    </>
  );
}
