// What the page hands to the views of its parts.

import type { Signal } from "@preact/signals";
import type { ComponentChildren, ComponentType } from "preact";
import type { Controller } from "../card/controller.js";
import type { LeagueMatch } from "../wasm/history.js";
import type { LaneCore } from "../wasm/lane.js";
import type { Parts } from "./parts/load.js";
import type { CurrentSeries } from "./store/current-series.js";
import type { Store } from "./store/store.js";

/** A series in its stored form, and the id that it is stored under. */
export interface Stored {
  id: string;
  text: string;
}

export interface App {
  /** Of the card that keeps score. */
  controller: Controller;
  current: CurrentSeries;
  store: Store;
  /** A read-only card of the game that a lane shows. */
  Card: ComponentType<{ lane: LaneCore }>;
  /** Read-only cards of every game of a series, each under a heading. */
  Cards: ComponentType<Stored>;
  /** Set by a view that shows another series than the card's. Print and Share then act on it, until another view opens. */
  viewed: Signal<Stored | null>;
  /** Where the series on the card belongs, if it is a match of a league that is kept here. */
  match: Signal<LeagueMatch | null>;
  /** Prints the scoresheet of a series, or by default what is on show. */
  print(series?: Stored): void;
  /** Shows a message above the view, in place of any other on the same topic. The topic `undo` ends with its view. */
  notify(topic: string, message: string, action?: { label: string; run: () => unknown }): void;
  dismiss(topic: string): void;
  /** Opens the view at an address such as `#history`. */
  go(address: string): Promise<void>;
  /** Goes to the card, with a new series on it. A league's match has its `id` beforehand. */
  begin(lane: LaneCore, id?: string): void;
  /** Goes to the card, with the game at index `game` of a stored series on it: by default, the last. */
  reopen(id: string, game?: number): Promise<void>;
  load<Name extends keyof Parts>(name: Name, onProgress?: (share: number) => void): Promise<Parts[Name]>;
}

/** `name` is the address's fragment. */
export type View = (props: { app: App; name: string }) => ComponentChildren;
