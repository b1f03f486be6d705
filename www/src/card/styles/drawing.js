import layout from "./layout.css";
import sheet from "./sheet.css";
import sheetSizes from "./sheet-sizes.css";
import status from "./status.css";
import theme from "./theme.css";

/** The styles of a card that is only read. One that has a script adds those of its controls. */
export const DRAWING = theme + sheet + sheetSizes + status + layout;
