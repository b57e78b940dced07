// Users have records like these. If one of these tests fails, change the code and never the fixture.

import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Match } from '../src/core/match.ts';
import { parseRecord } from '../src/core/record-text.ts';
import { loadGame } from '../src/runner/load.ts';

const read = (path) => readFileSync(new URL(`fixtures/${path}`, import.meta.url), 'utf8');
const finalBoards = JSON.parse(read('final-boards.json'));

it.each(readdirSync(new URL('fixtures/records', import.meta.url)))(
  '%s replays to its final board',
  async (name) => {
    const record = parseRecord(read(`records/${name}`));
    const match = Match.fromRecord(await loadGame(record.game), record);
    expect(match.getBoard(0)).toMatchObject(finalBoards[name]);
    expect(match.record).toMatchObject(record);
  },
);
