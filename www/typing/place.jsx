import { attempt } from "../shared/attempt.js";
import { withoutDirection } from "../shared/text.js";

/**
 * A problem's line, with the mark that is wrong picked out. Nothing if the card does not find the same fault there.
 * @param {object} props
 * @param {import("../page/app.d.ts").App} props.app
 * @param {string} props.text
 * @param {import("../../src/types/index.d.ts").Rules} props.rules
 * @param {import("../../src/types/files.d.ts").Problem} props.problem
 */
export function Place({ app, text, rules, problem }) {
  const line = text.split(/\r\n?|\n/, problem.line).at(-1) ?? "";
  const { error } = attempt(() => app.Lane.parse(line, { rules }));
  const { message, offset } = /** @type {Partial<import("../../src/types/index.d.ts").TenpinError>} */ (error ?? {});
  if (offset === undefined || !message?.includes(problem.message)) return null;
  const [wrong, ...after] = line.slice(offset, offset + 40);
  return (
    <code>
      {withoutDirection(line.slice(Math.max(0, offset - 60), offset))}
      <mark>{wrong}</mark>
      {after.join("")}
    </code>
  );
}
