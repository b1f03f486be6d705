// Every road into and out of the history: files, backups and links.

import { adoptStyles } from "../../ui/styles.js";
import doubts from "../reading/doubts.css";
import { Backup } from "./backup.jsx";
import { Files } from "./files.jsx";
import { Link } from "./link.jsx";
import { Share } from "./share.jsx";
import files from "./styles/files.css";
import merge from "./styles/merge.css";
import share from "./styles/share.css";
import table from "./styles/table.css";

adoptStyles(doubts, files, table, merge, share);

export { Import } from "./import.jsx";
export { hasGames } from "./known.js";
export const views = { files: Files, backup: Backup, share: Share, link: Link };
