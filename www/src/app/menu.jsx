// The menu. It is a dialog, since Safari has popovers only from version 17.

import { useRef } from "preact/hooks";
import { Button } from "../ui/button.jsx";

const LINKS = {
  "#history": "History",
  "#stats": "Statistics",
  "#add": "Add scores",
  "#type": "Type or paste a game",
  "#files": "Import and export",
  "#share": "Share this series",
  "#board": "Scoreboard",
  "#play": "Play",
  "embed.html": "Put a card on your site",
};

/** @param {{ onPrint: () => void }} props */
export function Menu({ onPrint }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const links = Object.entries(LINKS).map(([href, text]) => (
    <a key={href} href={href}>
      {text}
    </a>
  ));
  return (
    <>
      <Button aria-label="Menu" aria-haspopup="dialog" onClick={() => dialog.current?.showModal()}>
        <span class="burger" />
      </Button>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog by itself */}
      <dialog id="menu" aria-label="Menu" ref={dialog} onClick={() => dialog.current?.close()}>
        <nav aria-label="Menu">
          {links.slice(0, 6)}
          <Button onClick={() => setTimeout(onPrint)}>Print the scoresheet</Button>
          {links.slice(6)}
        </nav>
      </dialog>
    </>
  );
}
