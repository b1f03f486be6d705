// The file reader, as a part of the page. It is large, so it is loaded only once there is something to read.

export { previewFile } from "../../wasm/files.js";
