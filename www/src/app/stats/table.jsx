/** @import { ComponentChild } from "preact" */

/**
 * A table whose first column names its rows. It scrolls, so it takes the focus.
 * @param {object} props
 * @param {string} props.label
 * @param {ComponentChild[]} props.headings
 * @param {ComponentChild[][]} props.rows
 * @param {{ column: number, isAscending: boolean } | undefined} [props.sorted]
 */
export function Table({ label, headings, rows, sorted }) {
  const order = sorted?.isAscending ? "ascending" : "descending";
  const head = headings.map((heading, column) => (
    <th key={column} scope="col" aria-sort={column === sorted?.column ? order : undefined}>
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
