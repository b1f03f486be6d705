// A link or a text, with buttons to copy it and send it.

import { useRef, useState } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { Field } from "../../ui/controls.jsx";

/** @param {{ label: string, noun: "link" | "text", value: string, rows: number }} props */
export function Copyable({ label, noun, value, rows }) {
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const [status, setStatus] = useState("");
  async function copy() {
    try {
      await navigator.clipboard.writeText(value);
      setStatus("Copied.");
    } catch {
      box.current?.select();
      setStatus("Selected. Copy it from the box.");
    }
  }
  /** @param {Error} error */
  const reportUnsent = ({ name }) => setStatus(name === "AbortError" ? "" : "It could not be sent. Copy it instead.");
  const send = () => navigator.share(noun === "link" ? { url: value } : { text: value }).catch(reportUnsent);
  return (
    <div class="copyable">
      <Field label={label}>
        <textarea readOnly rows={rows} value={value} ref={box} />
      </Field>
      <div class="row">
        <Button class={noun === "link" ? "primary" : undefined} onClick={copy}>{`Copy ${noun}`}</Button>
        {"share" in navigator && <Button onClick={send}>{`Send ${noun}`}</Button>}
        <p class="muted" role="status">
          {status}
        </p>
      </div>
    </div>
  );
}
