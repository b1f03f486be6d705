// Puts each example of embed.html on the page, beside its own source. scripts/lib/embed.js bundles their scripts.

import { adoptStyles } from "../../ui/styles.js";

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} content
 */
function element(tag, className, ...content) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...content);
  return made;
}

/** @param {HTMLTemplateElement} template */
function liveExample(template) {
  const markup = document.importNode(template.content, true);
  adoptStyles(...Array.from(markup.querySelectorAll("style"), (style) => style.textContent));
  for (const inline of markup.querySelectorAll("style, script")) inline.remove();
  return element("div", "live", markup);
}

/** @param {HTMLElement} code */
function copyButton(code) {
  const button = element("button", "copy", "Copy the code");
  button.ariaLive = "polite";
  button.addEventListener("blur", () => button.replaceChildren("Copy the code"));
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(code.textContent);
      button.replaceChildren("Copied");
    } catch {
      getSelection()?.selectAllChildren(code);
      button.replaceChildren("Selected; now copy it");
    }
  });
  return button;
}

for (const template of document.querySelectorAll("template")) {
  const source = element("pre", "", template.innerHTML.trim().replaceAll('=""', ""));
  template.replaceWith(element("div", "example", liveExample(template), source));
}

for (const code of document.querySelectorAll("pre")) {
  const listing = element("div", "listing");
  // On a phone it scrolls sideways, which a keyboard must be able to make it do.
  code.tabIndex = 0;
  code.replaceWith(listing);
  listing.append(code, copyButton(code));
}

document.documentElement.dataset.started = "";
