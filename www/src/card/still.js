import { Component } from "preact";

/** @typedef {{ from: unknown[], words: unknown, children: () => import("preact").ComponentChildren }} Props */

/** @type {abstract new (props: Props) => Component<Props>} */
const Base = /** @type {never} */ (Component);

/**
 * Draws its content again only when `from` or the words have changed, which keeps a tap quick with twelve bowlers.
 */
export class Still extends Base {
  #drawn = "";

  /** @param {Props} props */
  shouldComponentUpdate({ from, words }) {
    return words !== this.props.words || JSON.stringify(from) !== this.#drawn;
  }

  render() {
    this.#drawn = JSON.stringify(this.props.from);
    return this.props.children();
  }
}
