/** @param {import("preact").ComponentProps<"button">} props */
export function Button(props) {
  return <button type="button" {...props} />;
}
