// A league's sheet, for the screen, for paper and for `toHtml`. Its styles are in `sheet.css`.

import { tablesOf } from "./tables.js";

/** @import { Standings } from "../../package/league.d.ts" */
/** @import { Table } from "./table.js" */

/** A phone has room for this many columns on one line. */
const NARROW = 5;

/** @param {{ standings: Standings }} props */
export function Sheet({ standings }) {
  const { title, subtitle, tables } = tablesOf(standings);
  return (
    <div class="tenpin-league" lang="en" dir="ltr">
      <h2>{title}</h2>
      <p>{subtitle}</p>
      <div class="league-tables">
        {tables.map((table) => (
          <SheetTable key={table.id} {...table} />
        ))}
      </div>
    </div>
  );
}

/** @param {Table} props */
function SheetTable({ id, caption, headings, spoken, figures, rowHeading, rows, groupStarts, note }) {
  const classOf = (/** @type {number} */ column) => (figures[column] ? undefined : "league-text");
  const isWide = headings.length > NARROW;
  // What may have to scroll must be in reach of the keyboard.
  const scrolling = isWide && { role: /** @type {const} */ ("group"), "aria-label": caption, tabIndex: 0 };
  return (
    <div class={`league-${id}`} {...scrolling}>
      <table data-columns={isWide ? headings.length : undefined}>
        <caption>{caption}</caption>
        <thead>
          <tr>
            {headings.map((heading, column) => (
              <th
                scope="col"
                class={classOf(column)}
                aria-label={spoken[column] === heading ? undefined : spoken[column]}
              >
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr class={groupStarts?.includes(row) === false ? "league-joined" : undefined}>
              {cells.map((cell, column) =>
                column === rowHeading ? (
                  <th scope="row" class={classOf(column)}>
                    {cell}
                  </th>
                ) : (
                  <td class={classOf(column)}>{cell}</td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
      {note && <p>{note}</p>}
    </div>
  );
}
