/**
 * The value of a `class` attribute.
 * @param {Record<string, boolean | undefined>} kinds each class, and whether it applies
 */
export const classes = (kinds) =>
  Object.keys(kinds)
    .filter((name) => kinds[name])
    .join(" ");
