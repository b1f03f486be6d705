// The element in the DOMs that sites run their unit tests in, and its manifest against the element there.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { JSDOM } from "jsdom";
import { Lane } from "tenpin/lane";
import { alsoInstall, inProject, project, write } from "../support/consumer.js";
import { pages } from "../support/docs.js";
import { finish, MATCH, wholeMatch } from "../support/night.js";

alsoInstall("jsdom", "happy-dom");
const installed = (path) => readFileSync(join(project, "node_modules/tenpin", path), "utf8");

const WINDOWS = {
  jsdom: 'new (await import("jsdom")).JSDOM().window',
  "happy-dom": 'new (await import("happy-dom")).Window()',
};

const UNIT_TEST = `
  // As a test runner does, make the window's names global.
  for (const name of ["document", "customElements", "HTMLElement", "CustomEvent", "MutationObserver"]) {
    globalThis[name] = window[name];
  }
  await import("tenpin/element");
  const card = document.createElement("tenpin-scorecard");
  Object.assign(card, { value: "Ann: X", editable: true });
  const form = document.body.appendChild(document.createElement("form"));
  form.append(card);
  const heard = [];
  for (const type of ["input", "change"]) form.addEventListener(type, (event) => heard.push(type + event.detail.roll.mark));
  const key = (text) => [...card.shadowRoot.querySelectorAll("[part=key]")].find((key) => key.textContent === text);
  key("7").click();
  card.roll(3);
  card.setAttribute("lang", "de");
  const seen = [card.value, card.shadowRoot.querySelector("[part=score]").textContent, heard, Boolean(key("Zurück"))];
  seen.push(card.form === form, card.checkValidity());
  card.disabled = true;
  seen.push(Boolean(key("7")));
  Object.assign(card, { disabled: false, value: "X 56" });
  card.remove();
  console.log(JSON.stringify([...seen, card.checkValidity(), card.validity.badInput, card.state]));`;

for (const [name, window] of Object.entries(WINDOWS)) {
  test(`a page that holds it can be tested in ${name}`, () => {
    write("unit.js", `const window = ${window}; ${UNIT_TEST}`);
    const expected = ["Ann: X 7/", "30", ["input7", "change7"], true, true, true, false, false, true, null];
    assert.deepEqual(JSON.parse(inProject("node", "unit.js")), expected);
  });
}

test("custom-elements.json, and the docs, tell of all that the element has", () => {
  const manifest = JSON.parse(installed(JSON.parse(installed("package.json")).customElements));
  const [{ tagName, members, attributes, events, cssParts, cssProperties }] = manifest.modules[0].declarations;
  const script = installed("dist/tenpin-element.js");
  const { window } = new JSDOM(`<${tagName} editable value="Ann: X"></${tagName}>`, { runScripts: "outside-only" });
  window.eval(script);
  const card = window.document.querySelector(tagName);
  const partsOf = (root) => Array.from(root.querySelectorAll("[part]"), (it) => it.getAttribute("part").split(" "));
  const showing = (lane) => Object.assign(card.cloneNode(), { series: lane.save() });
  const [halfway, finished] = [finish(new Lane(MATCH), 0), wholeMatch()].map(showing);
  assert.ok(!partsOf(finished.shadowRoot).flat().includes("next"), "no game is offered after a match's last");
  const agree = (listed, found) => {
    assert.deepEqual(new Set(listed.map(({ name }) => name)), new Set(found));
    for (const name of found) assert.match(pages["docs/widget.md"], new RegExp(`\`(::part\\()?${name}[\`()]`));
  };

  const { prototype } = Object.getPrototypeOf(card.constructor);
  const own = [prototype, Object.getPrototypeOf(prototype)].flatMap((it) => Object.getOwnPropertyNames(it));
  agree(members, [...own.filter((name) => !/^constructor$|Callback$/.test(name)), "define"]);
  for (const { name, kind, static: isStatic } of members) {
    assert.equal(typeof (isStatic ? card.constructor : card)[name] === "function", kind === "method", name);
  }
  // `lang` is any element's, and a form reads `name` for itself.
  agree(attributes, [...card.constructor.observedAttributes.filter((name) => name !== "lang"), "name"]);
  agree(
    cssParts,
    [card, halfway, finished].flatMap(({ shadowRoot }) => partsOf(shadowRoot).flat()),
  );
  agree(cssProperties, script.match(/--tenpin-[a-z-]+/g));
  const fired = [];
  card.dispatchEvent = ({ type }) => fired.push(type);
  card.shadowRoot.querySelector("[part=key]").click();
  agree(events, fired);
});
