import { attempt } from "../../ui/attempt.js";
import { withoutDirection } from "../../ui/text.js";
import { LaneCore } from "../../wasm/lane.js";

/**
 * A problem's line, with the mark that is wrong picked out. Nothing if the card does not find the same fault there.
 * @param {object} props
 * @param {string} props.text
 * @param {import("../../package/index.d.ts").Rules} props.rules
 * @param {import("../../wasm/files.js").Cause} props.cause
 */
export function WrongMark({ text, rules, cause }) {
  const line = text.split(/\r\n?|\n/, cause.lines[0] ?? 0).at(-1) ?? "";
  const { error } = attempt(() => LaneCore.parse(line, { rules }));
  const { code, frame, offset } = /** @type {Partial<import("../../package/index.d.ts").TenpinError>} */ (error ?? {});
  if (!offset || code !== cause.code || (frame ?? null) !== cause.frame) return null;
  const [wrong, ...after] = line.slice(offset, offset + 40);
  return (
    <code>
      {withoutDirection(line.slice(Math.max(0, offset - 60), offset))}
      <mark>{wrong}</mark>
      {after.join("")}
    </code>
  );
}
