// What people put around their results in a chat. The league has its own pairs and handicaps, so none of it is needed.

/** @type {[RegExp, string][]} each is replaced within a line, so that the lines keep their numbers */
const TRIMMINGS = [
  [/[\p{Extended_Pictographic}\p{Emoji_Modifier}]|\u{FE0F}|\u{200D}/gu, ""],
  // Who sent it and when, as a messenger copies it.
  [/^\[[^\]]*\d:\d\d[^\]]*\][^:]*:/, ""],
  [/(?<=\d) +\(?(?:\+|(?:hcp|hdcp|hcap|handicap):? *\+?)\d{1,3}\)? *$/i, ""],
  [/(?<=\p{L}) *\(\+?\d{1,3}\)(?= +\d{2,3}\b)/u, ""],
  [/(?<=\p{L})(?: *[-–:] *(?:blind|absent)|(?: +0){2,}) *$/iu, " absent"],
  [/^ *(?:(?:team )?totals?|hcp|hdcp|handicap):?[ \d]+$/i, ""],
  [/^[^\d,]+ vs?\.? [^\d,]+$/i, ""],
];

/** @param {string} text cells from a spreadsheet are left as they are */
export function withoutChatter(text) {
  if (text.includes("\t")) return text;
  const trimmed = (/** @type {string} */ line) => TRIMMINGS.reduce((rest, [part, by]) => rest.replace(part, by), line);
  return text.split("\n").map(trimmed).join("\n");
}
