/** @import { ComponentChild } from "preact" */

/**
 * A table whose first column names its rows. It scrolls, so it takes the focus.
 * @param {{ label: string, headings: string[], rows: ComponentChild[][] }} props
 */
export function Table({ label, headings, rows }) {
  const head = headings.map((heading) => (
    <th key={heading} scope="col">
      {heading}
    </th>
  ));
  const body = rows.map(([name, ...cells], row) => (
    <tr key={row}>
      <th scope="row">{name}</th>
      {cells.map((cell, column) => (
        <td key={column}>{cell ?? "–"}</td>
      ))}
    </tr>
  ));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="figure-table" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>{head}</tr>
        </thead>
        <tbody>{body}</tbody>
      </table>
    </section>
  );
}
