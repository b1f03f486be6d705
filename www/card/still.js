import { Component } from "preact";

/**
 * Draws its content again only when `from` or the words have changed, which keeps a tap quick with twelve bowlers.
 * @extends {Component<{ from: unknown[], words: unknown, children: () => import("preact").ComponentChildren }>}
 */
export class Still extends Component {
  #drawn = "";

  /** @param {Still["props"]} props */
  shouldComponentUpdate({ from, words }) {
    return words !== this.props.words || JSON.stringify(from) !== this.#drawn;
  }

  render() {
    this.#drawn = JSON.stringify(this.props.from);
    return this.props.children();
  }
}
