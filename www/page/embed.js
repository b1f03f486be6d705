// Runs each example of embed.html from its own source, so that the code shown is the code that works.

import { button, fill, h } from "../element/dom.js";

document.documentElement.dataset.built = "";

for (const template of document.querySelectorAll("template")) {
  template.replaceWith(
    document.importNode(template.content, true),
    h("pre", {}, template.innerHTML.trim().replaceAll('=""', "")),
  );
}

for (const code of document.querySelectorAll("pre")) {
  const copy = button("Copy the code", async () => {
    getSelection()?.selectAllChildren(code);
    await navigator.clipboard?.writeText(code.textContent ?? "").then(
      () => fill(copy, "Copied"),
      () => {},
    );
  });
  code.after(copy);
}

document.querySelector("form")?.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  fill(/** @type {Element} */ (form.querySelector("output")), `game=${new FormData(form).get("game")}`);
});
