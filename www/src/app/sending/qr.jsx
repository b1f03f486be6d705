import { encode } from "uqr";

/** Past this, a QR code on a phone's screen is too fine for another phone to scan. */
const LONGEST = 850;

/** @param {{ url: string }} props */
export function QrCode({ url }) {
  if (url.length > LONGEST) return <p class="muted">This series is too long for a QR code. Send the link instead.</p>;
  const { data, size } = encode(url, { ecc: "L", border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="QR code of the link"
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} fill="#000" />
    </svg>
  );
}
