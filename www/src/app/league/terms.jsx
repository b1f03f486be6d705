// A league's terms: those of a league night, and the two that only a season has.

import { Field, Input, RulesSelect } from "../../ui/controls.jsx";
import { LaneCore } from "../../wasm/lane.js";
import { BlindTerms, HandicapTerms, MatchTerms } from "../terms/fields.jsx";
import { numberIn, optionsOf, termsFormOf, written } from "../terms/form.js";

/** @import { StoredLeague } from "../../wasm/history.js" */
/** @typedef {Pick<StoredLeague, "rules" | "terms" | "established" | "aSide">} SeasonTerms */
/** @typedef {ReturnType<typeof seasonFormOf>} SeasonForm */

const USUAL_ESTABLISHED = 9;

/** @param {Omit<SeasonTerms, "aSide"> & { aSide: number | null }} league */
export function seasonFormOf({ rules, terms, established, aSide }) {
  return { ...termsFormOf(terms), rules, established: written(established), aSide: written(aSide) };
}

export function usualForm() {
  const { rules, terms } = LaneCore.create({ handicap: {}, points: { game: 1, series: 1 } }).view();
  return seasonFormOf({ rules, terms, established: USUAL_ESTABLISHED, aSide: null });
}

/**
 * @param {string} text
 * @param {string} what
 */
export function wholeIn(text, what) {
  const number = numberIn(text, what);
  if (number === undefined || (Number.isInteger(number) && number < 1000)) return number;
  throw new Error(`${what} must be a whole number below 1,000, not ${text.trim()}`);
}

/**
 * @param {SeasonForm} form
 * @param {number | null} usualSide for a form that leaves it empty
 * @returns {SeasonTerms}
 */
export function seasonTermsOf(form, usualSide) {
  const aSide = wholeIn(form.aSide, "the number of bowlers a side") ?? usualSide;
  if (aSide === null) throw new Error("say how many bowl on a side");
  const { terms } = LaneCore.create(optionsOf(form, { isLeague: true, isMatch: true, hasPositions: true })).view();
  const established = wholeIn(form.established, "the games for an average") ?? USUAL_ESTABLISHED;
  return { rules: form.rules, terms, established, aSide };
}

/** @param {{ form: SeasonForm, update: (changes: Partial<SeasonForm>) => void, usualSide: number | null }} props */
export function SeasonFields({ usualSide, ...props }) {
  const { form, update } = props;
  return (
    <>
      <div class="row">
        <Field label="Bowlers a side">
          <Input numeric placeholder={written(usualSide)} value={form.aSide} onType={(aSide) => update({ aSide })} />
        </Field>
        <Field label="Rules">
          <RulesSelect value={form.rules} onPick={(rules) => update({ rules })} />
        </Field>
      </div>
      <MatchTerms {...props} hasPositions />
      <HandicapTerms {...props} />
      <div class="row">
        <Field label="Games until an entering average gives way">
          <Input numeric value={form.established} onType={(established) => update({ established })} />
        </Field>
      </div>
      <BlindTerms {...props} />
    </>
  );
}
