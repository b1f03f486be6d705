// The ways to add scores, which the menu offers as one.

const WAYS = { add: "Totals", type: "Text", files: "File or link" };

/** @param {{ name: string }} props of the view that is open */
export function AddTabs({ name }) {
  if (!Object.hasOwn(WAYS, name)) return null;
  return (
    <nav class="tabs" aria-label="Ways to add scores">
      {Object.entries(WAYS).map(([way, text]) => (
        <a key={way} href={`#${way}`} aria-current={way === name ? "page" : undefined}>
          {text}
        </a>
      ))}
    </nav>
  );
}
