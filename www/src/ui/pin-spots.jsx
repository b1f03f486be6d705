import { PIN_ROWS } from "./pins.js";

/**
 * The ten pin spots, for an <svg class="pins">, in a box of 40 by 36 with the standing ones filled.
 * @param {{ standing: number[] }} props
 */
export function PinSpots({ standing }) {
  return PIN_ROWS.flatMap((pins, row) =>
    pins.map((pin, place) => (
      <circle
        key={pin}
        cx={5 + row * 5 + place * 10}
        cy={5 + row * 8.6}
        r={3.6}
        class={standing.includes(pin) ? "standing" : undefined}
      />
    )),
  );
}
