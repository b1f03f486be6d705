/**
 * Adds a part's styles to the page. They are adopted, since the content security policy forbids <style>.
 * @param {...string} texts
 */
export function adoptStyles(...texts) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(texts.join(""));
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}
