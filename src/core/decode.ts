import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/** UTF-8, unless a byte-order mark says UTF-16. Without its NULs, plain UTF-16 reads with no mark too. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes).replaceAll('\0', '');
