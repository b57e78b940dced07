import { decodeText } from '../../core/decode.ts';
import { InputError } from '../../core/errors.ts';
import { formatCount } from '../../core/text.ts';
import { notify } from './notices.ts';

const DOWNLOAD_GRACE_MS = 60_000;

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
}

export async function readFile(file: File, byteLimit: number): Promise<string> {
  if (file.size > byteLimit) {
    throw new InputError(`The file can have at most ${formatCount(byteLimit)} bytes, and this has more.`);
  }
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}

/** Says whether it could. A page that is not served securely has no clipboard. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    notify('The browser would not copy it. Select the text and copy it yourself.');
    return false;
  }
}
