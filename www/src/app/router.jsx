// Finds the view that the address's fragment names.

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../ui/button.jsx";
import { Problem, Title } from "../ui/controls.jsx";
import { Board } from "./board/board.jsx";
import { OtherVersion } from "./offline/download.js";
import { PARTS } from "./parts/list.js";

/** @import { App, View } from "./app.d.ts" */

/** The address's fragment, which is empty for the card. */
export const route = signal(location.hash.slice(1));

/** @param {App} app */
export function followAddress(app) {
  addEventListener("hashchange", () => {
    route.value = location.hash.slice(1);
    if (route.value !== "share") app.viewed.value = null;
    app.dismiss("undo");
    app.dismiss("kept");
  });
}

/**
 * Resolves once the last view has been left, so that leaving it does not dismiss what is said next.
 * @param {string} address with its `#`, or empty for the card
 */
export async function go(address) {
  if (location.hash === address) return;
  location.hash = address;
  await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
}

/**
 * A view's name may be followed by `=` and what it is to show. Any fragment that names no view is taken for a link.
 * @param {App} app
 * @param {string} fragment
 * @returns {Promise<View | undefined>}
 */
async function findView(app, fragment) {
  const [name = ""] = fragment.split("=");
  if (name === "board") return Board;
  const owner = Object.entries(PARTS).find(([, { views }]) => views.includes(name));
  const [part] = await Promise.all([app.load(/** @type {"play"} */ (owner?.[0] ?? "history")), app.current.settled()]);
  return /** @type {Record<string, View>} */ (part.views)[owner ? name : "link"];
}

/** @type {View} */
export function Routed({ app, name }) {
  const [{ Found, error }, setOutcome] = useState(/** @type {{ Found?: View | undefined, error?: unknown }} */ ({}));
  function find() {
    findView(app, name).then(
      (Found) => setOutcome({ Found }),
      (error) => setOutcome({ error }),
    );
  }
  useEffect(find, []);
  if (Found) return <Found app={app} name={name} />;
  if (!error) return <p role="status">Loading…</p>;
  return (
    <>
      <Title>Something went wrong</Title>
      <Problem error={error} />
      {error instanceof OtherVersion ? (
        <Button onClick={() => location.reload()}>Reload</Button>
      ) : (
        <Button onClick={find}>Try again</Button>
      )}
    </>
  );
}
