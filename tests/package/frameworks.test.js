// The React and Vue recipes of docs/widget.md, built from the tarball.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import * as vite from "vite";
import { eventually, open } from "../support/browser.js";
import { alsoInstall, project, typeCheck, write } from "../support/consumer.js";
import { blocksOf, pages } from "../support/docs.js";
import { serve } from "../support/site.js";
import { cardValue, click, sees, tap } from "../support/user.js";

alsoInstall("react", "react-dom", "@types/react", "@types/react-dom", "vue", "@vitejs/plugin-vue");
for (const { name, code } of blocksOf(pages["docs/widget.md"])) if (name) write(name, code);

async function openApp(name, main, config) {
  write(name, main);
  write("index.html", `<!doctype html><div id="app"></div><script type="module" src="./${name}"></script>`);
  await vite.build({ root: project, base: "./", logLevel: "error", build: { minify: false }, ...config });
  return open((await serve(join(project, "dist"))).url);
}

async function keepsScore(page) {
  const shows = (text) => eventually(() => page.locator("#app > output").textContent(), text);
  await tap(page, "7/");
  await shows("Ann: X 7/");
  // The framework has handed each value back, and the card has kept its steps all the same.
  await click(page, "Undo", "Redo");
  await shows("Ann: X 7/");
  await click(page, "Start again");
  await eventually(() => cardValue(page, "tenpin-scorecard"), "Ann:");
  await page.getByLabel("Locked").check();
  await page.locator("[part=keypad]").waitFor({ state: "detached" });
  await page.getByLabel("Locked").uncheck();
  await tap(page, "X");
  await shows("Ann: X");
}

const REACT = 'import { createRoot } from "react-dom/client"; const root = createRoot(document.getElementById("app"));';

test("the React recipe keeps score", async () => {
  const main = `${REACT} import { Game } from "./Game.tsx"; root.render(<Game />);`;
  await keepsScore(await openApp("react.jsx", main, { configFile: false }));
});

test("React can give it labels, a form and a listener for the ball", async () => {
  const main = `${REACT} import "tenpin/element"; globalThis.balls = [];
    root.render(<><form id="entry" /><tenpin-scorecard editable form="entry" name="game" value="9" rules="no-tap"
      labels={{ undoKey: "Oops" }} onchange={(event) => balls.push(event.detail.roll.pins)} /></>);`;
  const page = await openApp("more.jsx", main, { configFile: false });
  await sees(page, "Oops");
  await tap(page, "7");
  assert.deepEqual(await page.evaluate('[balls, new FormData(entry).get("game")]'), [[7], "X 7"]);
});

test("the Vue recipe keeps score", async () => {
  const main = 'import { createApp } from "vue"; import Game from "./Game.vue"; createApp(Game).mount("#app");';
  await keepsScore(await openApp("vue.js", main));
});

test("React's and Vue's types know the tag", () => {
  write(
    "tag.tsx",
    `import { createRef } from "react";
    import type { TenpinScorecardElement } from "tenpin/element";
    import type { GlobalComponents } from "vue";

    <tenpin-scorecard key="a" ref={createRef<TenpinScorecardElement>()} className="club" lang="de" rules="no-tap"
      onchange={(event) => event.detail?.seat.toFixed()} />;
    // @ts-expect-error
    <tenpin-scorecard rules="candlepin" />;
    // @ts-expect-error
    <tenpin-scorecard state={null} />;

    type Props = InstanceType<GlobalComponents["tenpin-scorecard"]>["$props"];
    const good: Props = { id: "a", editable: true, onChange: (event) => event.detail?.seat.toFixed() };
    // @ts-expect-error
    const bad: Props = { rules: "candlepin" };`,
  );
  typeCheck("--lib", "es2022,dom", "--module", "preserve", "--jsx", "react-jsx", "Game.tsx", "tag.tsx");
});
