import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';

/** In characters. The rest of a longer line is dropped, and whoever reads the line refuses it as too long. */
const KEPT_LINE_LENGTH = 100_000;

/** Standard input a line at a time, as it arrives, decoded as by `decodeText` and with any kind of line end. */
export async function* readLines(): AsyncGenerator<string, void> {
  let decoder: TextDecoder | undefined;
  let unfinished = '';
  let endedInReturn = false;
  for await (const chunk of process.stdin) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
    const decoded: string = decoder.decode(chunk, { stream: true }).replaceAll('\0', '');
    const text = endedInReturn ? decoded.replace(/^\n/, '') : decoded;
    endedInReturn = decoded.endsWith('\r');
    const lines = (unfinished + text).split(/\r\n?|\n/);
    unfinished = (lines.pop() ?? '').slice(0, KEPT_LINE_LENGTH);
    yield* lines;
  }
  if (unfinished !== '') yield unfinished;
}
