let hasAsked = false;

/**
 * Asks the browser not to clear storage when the disk runs low. Some browsers put the question to the player, so call
 * it only once there is something worth keeping.
 */
export function askToKeepStorage(): void {
  if (!hasAsked) navigator.storage?.persist().catch(() => {});
  hasAsked = true;
}
