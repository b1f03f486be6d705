import { Component } from "preact";

/** @typedef {{ from: unknown[], words: unknown, children: () => import("preact").ComponentChildren }} Props */

/** @type {abstract new (props: Props) => Component<Props>} */
const Base = /** @type {never} */ (Component);

/**
 * Draws its content again only when `from` or the words have changed, which keeps a tap quick with twelve bowlers.
 */
export class Still extends Base {
  #drawn = JSON.stringify(this.props.from);

  /** @param {Props} props */
  shouldComponentUpdate({ from, words }) {
    const before = this.#drawn;
    this.#drawn = JSON.stringify(from);
    return words !== this.props.words || this.#drawn !== before;
  }

  render() {
    return this.props.children();
  }
}
