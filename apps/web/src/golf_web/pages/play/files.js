// Files in and out, by the browser's own pickers.

import { el } from "../common/dom.js";

// Just past the server's limit, so that it refuses a huge file without having to receive it all.
const MOST_BYTES = 16 * 2 ** 20 + 1;
const DOWNLOAD_TIME = 60000;

/** No `accept` list: a phone greys out the files whose endings it does not know. */
export function chooseFile(onChosen) {
  const input = el("input", { type: "file" });
  input.onchange = async () => {
    const content = await input.files[0].slice(0, MOST_BYTES).arrayBuffer();
    onChosen(new Uint8Array(content));
  };
  input.click();
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
}
