// Tells the user what has befallen their games in storage.

import { sentence } from "../../ui/text.js";
import { dismiss, notify } from "./notices.jsx";

/** @type {Record<string, string>} by the error's name */
const CAUSES = {
  QuotaExceededError: "storage is full",
  VersionError: "a newer version of tenpin has the storage; reload",
  MergeError: "another tab has changed this series too; reload to keep both changes",
};

/** @param {import("../app.d.ts").App} app */
export function reportOnStorage(app) {
  const { store, current } = app;
  store.trouble.subscribe((error) => {
    if (!error) return dismiss("not-saving");
    const cause = CAUSES[error.name] ?? "this browser is not letting tenpin store anything";
    const backUp = { label: "Back up", run: () => location.assign("#backup") };
    notify("not-saving", `Not saving: ${cause}. Games are held until this tab closes.`, backUp);
  });
  store.displaced.subscribe((count) => {
    const see = { label: "See it", run: () => location.assign("#deleted") };
    if (count > 0)
      notify("merged", "Another tab changed this game too. The earlier version is in Recently deleted.", see);
  });
  current.unreadable.subscribe((error) => error && notify("unreadable", `${sentence(error)} It is kept as it is.`));
  current.deletedFrom.subscribe((series) => {
    if (!series) return dismiss("deleted");
    const run = () =>
      app
        .load("history")
        .then(({ bringBack }) => bringBack(app, series.id))
        .catch((error) => notify("deleted", sentence(error)));
    notify("deleted", "A game that was on this card has been deleted in another tab.", { label: "Bring it back", run });
  });
}
