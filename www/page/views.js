// Shows the view that the address's fragment names.

import { fill, h, sentence } from "../element/dom.js";
import { title } from "./form.js";
import { luckView } from "./luck.js";
import { dismiss } from "./notices.js";
import { typingView } from "./typing.js";

/** @typedef {typeof import("../records/index.js")} Records */

/** @type {Promise<Records> | null} */
let records = null;

/** The history, statistics, files and links, which are loaded on first use. */
export function loadRecords() {
  records ??= new Promise((resolve, reject) => {
    const onload = () => resolve(Reflect.get(window, "tenpinRecords"));
    const onerror = () => {
      records = null;
      reject(new Error("this part of tenpin could not be loaded; check the connection and try again"));
    };
    document.head.append(h("script", { src: `build/records.js?version=${VERSION}`, onload, onerror }));
  });
  return records;
}

/**
 * @param {import("./main.js").App} app
 * @param {HTMLElement} view where everything but the lane is drawn
 * @param {(shown: boolean) => void} showLane
 * @returns {() => Promise<void>} a function that shows the view named now
 */
export function createRouter(app, view, showLane) {
  let visits = 0;

  /** @param {string} name */
  async function draw(name) {
    if (name === "luck") return luckView();
    if (name === "type") return typingView(app);
    await app.keeper.settled();
    return (await loadRecords()).draw(name, app);
  }

  return async function route() {
    const [name, visit] = [location.hash.slice(1), ++visits];
    document.documentElement.dataset.view = name ? "other" : "lane";
    view.hidden = !name;
    showLane(!name);
    fill(view, name && h("p", { role: "status" }, "Loading…"));
    document.title = "tenpin";
    if (!name) return;
    dismiss("undo");
    const content = await draw(name).catch((error) => [
      title("Something went wrong"),
      h("p", { class: "mistake" }, sentence(error)),
    ]);
    if (visit !== visits) return;
    const heading = fill(view, ...content).querySelector("h2");
    document.title = `${heading?.textContent} · tenpin`;
    heading?.focus();
    scrollTo(0, 0);
  };
}
