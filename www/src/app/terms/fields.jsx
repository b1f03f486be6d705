// The controls for the terms of a night or of a league.

import { Check, Field, Input, Select } from "../../ui/controls.jsx";

/** @import { TermsForm } from "./form.js" */
/** @typedef {{ form: TermsForm, update: (changes: Partial<TermsForm>) => void }} Props */

/** @type {[TermsForm["decidedBy"], string][]} */
const MEASURES = [
  ["pins", "Total pins"],
  ["games", "Games won"],
  ["points", "Points"],
];

/** @param {Props & { label: string, name: Exclude<keyof TermsForm, "hasHandicap" | "decidedBy"> }} props */
export function Term({ form, update, label, name }) {
  return (
    <Field label={label}>
      <Input numeric value={form[name]} onType={(text) => update({ [name]: text })} />
    </Field>
  );
}

/** @param {Props & { hasPositions: boolean }} props */
export function MatchTerms({ hasPositions, ...props }) {
  const { form, update } = props;
  return (
    <>
      <div class="row">
        <Field label="The match goes by">
          <Select options={MEASURES} value={form.decidedBy} onPick={(decidedBy) => update({ decidedBy })} />
        </Field>
        <Term {...props} label="Games in the match" name="planned" />
      </div>
      {form.decidedBy === "points" && (
        <div class="row">
          <Term {...props} label="Each game" name="gamePoints" />
          <Term {...props} label="The series" name="seriesPoints" />
          {hasPositions && <Term {...props} label="Each position" name="positionPoints" />}
          {hasPositions && <Term {...props} label="A position’s series" name="positionSeriesPoints" />}
        </div>
      )}
    </>
  );
}

/** @param {Props & { children?: import("preact").ComponentChildren }} props `children` stand beside the tick */
export function HandicapTerms({ children, ...props }) {
  const { form, update } = props;
  return (
    <>
      <div class="row spread">
        <Check label="Handicap" checked={form.hasHandicap} onToggle={(hasHandicap) => update({ hasHandicap })} />
        {children}
      </div>
      {form.hasHandicap && (
        <div class="row thirds">
          <Term {...props} label="Basis" name="basis" />
          <Term {...props} label="Percent" name="percent" />
          <Term {...props} label="Cap" name="max" />
        </div>
      )}
    </>
  );
}

/** @param {Props} props */
export function BlindTerms(props) {
  return (
    <details>
      <summary>Blinds</summary>
      <p class="muted">An absent bowler scores their average less the penalty, or with no average the vacancy score.</p>
      <div class="row">
        <Term {...props} label="Penalty" name="penalty" />
        <Term {...props} label="Vacancy score" name="vacancy" />
      </div>
    </details>
  );
}
