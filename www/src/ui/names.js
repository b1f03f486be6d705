/**
 * The names in a list such as `Mia, Leo and Emma`. With semicolons, a name can have a comma of its own.
 * @param {string} text
 */
export function namesIn(text) {
  const separator = /[;\n]/.test(text) ? /[;\n]/ : text.includes(",") ? /,\s*(?:and\s|&)?|\s(?:and|&)\s(?!.*,)/ : null;
  return (separator ? text.split(separator) : [text]).map((name) => name.trim()).filter(Boolean);
}
