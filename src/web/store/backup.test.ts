import { expect, it } from 'vitest';
import { parseBackup } from './backup.ts';

it.each([
  [' \n', 'The file is empty.'],
  ['null', 'This is not a Parlour record'],
  ['{"backup": 2}', 'This backup has format 2. Update Parlour'],
  ['{"backup": null}', '"backup" must be a format number'],
  ['{"backup": 1, "games": {}}', 'must have lists named "games" and "entries"'],
])('says why it refuses %j', (text, reason) => {
  expect(() => parseBackup(text)).toThrow(reason);
});
