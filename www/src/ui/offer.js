// Handing a file to the user.

/** Whether the page runs from the home screen, where on an iPhone downloads are reported to fail. */
export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

/**
 * Offers files through the share sheet if that is wanted and can take them, and otherwise as downloads.
 * @param {File[]} files
 * @param {boolean} [preferSharing]
 * @returns {Promise<boolean>} false if the user closed the share sheet
 */
export async function offerFiles(files, preferSharing = isInstalled()) {
  if (preferSharing && navigator.canShare?.({ files })) {
    try {
      await navigator.share({ files });
      return true;
    } catch (error) {
      if (/** @type {Error} */ (error).name === "AbortError") return false;
    }
  }
  for (const file of files) {
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  return true;
}
