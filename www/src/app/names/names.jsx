// "Rename": one name for a person or a team, across History and its leagues.

import { useMemo, useState } from "preact/hooks";
import { attempt } from "../../ui/attempt.js";
import { Field, Problem, Select } from "../../ui/controls.jsx";
import { counted, isolated } from "../../ui/text.js";
import { Loaded } from "../archive/loaded.jsx";
import { offerUndo } from "../archive/undo.js";
import { useAction } from "../forms/action.js";
import { among, Chooser } from "../forms/filters.jsx";
import { SuggestingField } from "../forms/occasion.jsx";
import { change } from "../store/archive.js";

/** @import { Renamed } from "../../wasm/history.js" */

/** @type {["person" | "team", string][]} */
const KINDS = [
  ["person", "A person"],
  ["team", "A team"],
];

/** @type {import("../app.d.ts").View} */
export const Names = ({ app }) => <Loaded app={app} title="Rename" Body={Form} />;

/** @param {import("../archive/loaded.jsx").BodyProps} props */
function Form({ app, archive }) {
  const [kind, setKind] = useState(/** @type {"person" | "team"} */ ("person"));
  const [picked, pick] = useState(/** @type {string | null} */ (null));
  const [typed, type] = useState("");
  const [run, error] = useAction();
  const isTeam = kind === "team";
  const known = useMemo(() => archive.history.allNames(isTeam), [archive, kind]);
  const [from, to] = [among(known, picked), typed.trim()];
  const preview = useMemo(
    () => attempt(() => (from && to && from !== to ? archive.history.renaming(isTeam, from, to).renamed : null)),
    [archive, kind, from, to],
  );

  async function rename() {
    if (!from || !preview.value) return;
    const { swaps } = await change(app, (history) => history.renaming(isTeam, from, to));
    offerUndo(app, `${isolated(from)} is now ${isolated(to)}.`, swaps);
    pick(null);
    type("");
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    run(rename);
  }

  return (
    <form class="series-form" onSubmit={submit}>
      <p class="muted">
        This changes a name in every game and league. To make two into one, give one the other’s name.
      </p>
      <div class="row">
        <Field label="Rename">
          <Select options={KINDS} value={kind} onPick={setKind} />
        </Field>
        <Chooser label="Called" any="Choose…" choices={known} value={from} onPick={pick} />
      </div>
      <SuggestingField label="New name" known={known} value={typed} onType={type} />
      <p role="status">{from && preview.value && previewWords(from, to, preview.value)}</p>
      <Problem error={error ?? preview.error} />
      <button type="submit" class="primary" disabled={!preview.value}>
        {preview.value?.joins ? "Make them one" : "Rename"}
      </button>
    </form>
  );
}

/**
 * @param {string} from
 * @param {string} to
 * @param {Renamed} renamed
 */
function previewWords(from, to, { games, leagues, joins, gamesJoined }) {
  const places = [counted(games, "game"), ...leagues.map(isolated)];
  const done = `${isolated(from)} becomes ${isolated(to)} in ${new Intl.ListFormat("en-GB").format(places)}.`;
  if (!joins) return done;
  const averages = leagues.length > 0 ? " A league’s averages and results may change with that." : "";
  return `${done} There is a ${isolated(to)} already, with ${counted(gamesJoined, "game")}, and the two become one.${averages}`;
}
