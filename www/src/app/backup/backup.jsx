// "Back up".

import { Title } from "../../ui/controls.jsx";
import { Export } from "./export.jsx";

/** @type {import("../app.d.ts").View} */
export function Backup({ app }) {
  return (
    <>
      <Title>Back up</Title>
      <p>
        Your games are kept in this browser alone. To restore a backup, <a href="#files">add it as a file</a>.
      </p>
      <Export app={app} />
    </>
  );
}
