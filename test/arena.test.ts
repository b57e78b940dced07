import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Match } from '../src/core/match.ts';
import { parseRecord } from '../src/core/record-text.ts';
import { connectFour } from '../src/games/connect-four/rules/game.ts';
import { parlour, scratchFolder, startParlour } from './support/cli.ts';

const arena = async (words, cwd) => (await parlour(['arena', ...words, '--json'], { cwd })).json[0];
const untimed = (standings) => JSON.stringify(standings, (key, value) => (key === 'msPerMove' ? 0 : value));
const read = (...path) => readFileSync(join(...path), 'utf8');
const recordsIn = (folder) =>
  readdirSync(folder)
    .sort()
    .map((file) => parseRecord(read(folder, file)));
// The arena starts a program once just to ask its name. That run must not reach what follows the greeting.
const greet = (name) => `read line; echo '{"protocol":1,"name":"${name}"}'; read line; read line || exit`;
const eventually = (probe) => expect.poll(probe, { timeout: 60_000, interval: 50 });

/** A process that is dead but not yet reaped counts as gone. */
function isRunning(pid) {
  expect(pid).toMatch(/^\d+$/);
  try {
    return !execFileSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).trim().startsWith('Z');
  } catch (error) {
    if (error.status === 1) return false;
    throw error;
  }
}

describe('a tournament', () => {
  it('plays each opening from both sides, and writes records that replay', async () => {
    const cwd = scratchFolder();
    const words = ['connect-four', 'random', 'random', 'random', '--games', '5', '--opening-plies', '4'];
    const { bots, pairings } = await arena([...words, '--gauntlet', '--records', 'out'], cwd);
    expect(bots.map(({ games }) => games)).toEqual([10, 5, 5]);
    expect(pairings.map(({ pairs }) => pairs.reduce((a, b) => a + b))).toEqual([2, 2]);
    const records = recordsIn(join(cwd, 'out'));
    expect(records).toHaveLength(10);
    expect(records[1].moves.slice(0, 4)).toEqual(records[0].moves.slice(0, 4));
    for (const record of records) expect(Match.fromRecord(connectFour, record).result).toEqual(record.result);
  });

  it('gives lone bots the same seeds, and stops them at the limit of moves', async () => {
    const { bots, pairings } = await arena(['2048', 'random', 'random', '--games', '6', '--max-moves', '30']);
    expect(bots[0]).toMatchObject({ games: 6, losses: 6, meanMoves: 30, meanScore: bots[1].meanScore });
    expect(bots[0].scoreError).toBeGreaterThan(0);
    expect(pairings).toEqual([{ bots: [0, 1], difference: { value: 0, error: 0 } }]);
  });

  it('stops an SPRT at the same game on any number of threads', async () => {
    const words = ['connect-four', 'random', 'random', '--sprt', '0,50', '--seed', 'threads', '--threads'];
    const [one, three] = await Promise.all([arena([...words, '1']), arena([...words, '3'])]);
    expect(one.sprt.verdict).toBe('H0');
    expect(one.gamesPlayed).toBeLessThan(2000);
    expect(untimed(three)).toBe(untimed(one));
  });

  it('resumes after an interruption, with the result of an unbroken run', async () => {
    const cwd = scratchFolder();
    // This bot stalls in its third game for as long as the file is there.
    const bot = `import { existsSync, writeFileSync } from 'node:fs'; let games = -1;
      export default () => { games++; return { name: 'first', chooseMove({ moves }) {
        if (games === 3 && existsSync('stall')) { writeFileSync('stalled', String(process.pid)); for (;;); }
        return [...moves][0];
      } }; };`;
    writeFileSync(join(cwd, 'bot.mjs'), bot);
    writeFileSync(join(cwd, 'stall'), '');
    const words = ['connect-four', 'bot.mjs', 'random', '--games', '8', '--timeout-ms', '100000'];
    const saving = [...words, '--resume', 'run.json', '--html', 'run.html'];
    const run = startParlour(['arena', ...saving, '--threads', '1', '--json'], { cwd });
    await eventually(() => existsSync(join(cwd, 'stalled')) && read(cwd, 'stalled')).toBeTruthy();
    run.child.kill('SIGINT');
    const { status, json } = await run.finished;
    expect([status, json[0].finished, json[0].gamesPlayed]).toEqual([130, false, 2]);
    await eventually(() => isRunning(read(cwd, 'stalled'))).toBe(false);

    execFileSync('rm', ['stall'], { cwd });
    const other = await parlour(['arena', ...saving, '--rows', '5'], { cwd });
    expect([other.status, other.stderr]).toEqual([2, expect.stringContaining('another run')]);
    const resumed = await arena([...saving, '--records', 'rest'], cwd);
    expect(readdirSync(join(cwd, 'rest'))).toHaveLength(6);
    expect(read(cwd, 'run.html').match(/(?<="number":)\d+/g)).toEqual([...'12345678']);
    expect(untimed(resumed)).toBe(untimed(await arena([...words, '--seed', json[0].seed], cwd)));
  });

  it.each([
    [['connect-four', 'random'], /at least 2 bots/],
    [['connect-four', 'random', 'nobody'], /no bot "nobody"/],
    [['connect-four', 'random', 'missing.ts'], /no such file/],
    [['connect-four', 'random', 'exec:./missing'], /could not be run/],
    [['connect-four', 'random', 'random', '--seats', '3'], /always played by 2/],
    [['2048', 'random', 'random', '--sprt', '0,5'], /two-player/],
  ])('refuses %j', async (words, message) => {
    const { status, stderr } = await parlour(['arena', ...words], { cwd: scratchFolder() });
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  });
});

describe('a faulty bot', () => {
  it('spoils nothing in a folder, where bots of any kind go by their files and are never all running', async () => {
    const cwd = scratchFolder();
    const script = `#!/bin/sh
      while read line; do case "$line" in
        *'"hello"'*) echo '{"protocol":1}';;
        *'"start"'*) touch "alive/$$"; ls alive | wc -l >> counts;;
        *'"turn",'*) echo "$line" | sed 's/.*"moves":.\\("[^"]*"\\).*/{"move":\\1}/';;
      esac; done; rm -f "alive/$$"`;
    for (const folder of ['alive', 'class/ada']) mkdirSync(join(cwd, folder), { recursive: true });
    const files = {
      'README.md': 'Hello',
      'ada/notes': '',
      'ada/main.sh': `\ufeff${script}`,
      'broken.mjs': 'export {',
    };
    for (const letter of 'cdefghijk') files[letter] = script;
    for (const [file, text] of Object.entries(files)) writeFileSync(join(cwd, 'class', file), text);
    const words = ['connect-four', 'random', 'class', '--gauntlet', '--games', '2', '--threads', '1'];
    const { bots, passedOver } = await arena(words, cwd);
    expect(bots.map(({ name }) => name)).toEqual(['random', 'ada', 'broken', ...'cdefghijk']);
    expect(bots.filter(({ forfeits }) => forfeits > 0)).toMatchObject([
      { name: 'broken', forfeits: 2, rank: 12 },
    ]);
    expect(passedOver).toMatchObject([{ path: 'class/README.md' }]);
    expect(Math.max(...read(cwd, 'counts').trim().split(/\s+/).map(Number))).toBeLessThanOrEqual(2);
  });

  const FAULTS = [
    ['crash.mjs', 'process.exit(3);', /status 3/],
    ['throw.mjs', 'throw new Error("Oops");', /threw an error: Oops/],
    ['loop.mjs', 'for (;;);', /did not answer within/],
    ['illegal.mjs', 'console.log("noise"); return "9";', /illegal move "9"/],
    [`exec:${greet('hang')}; sleep 600 & echo $! >> pids; wait`, '', /did not answer within/],
    [`exec:${greet('flood')}; yes | tr -d '\\n'`, '', /flooded/],
    [`exec:${greet('log')}; yes >&2`, '', /flooded/],
    [`exec:${greet('babble')}; echo hello; read line`, '', /not a JSON object/],
  ];

  it('forfeits with the reason, while the run goes on and leaves no process', async () => {
    const cwd = scratchFolder();
    for (const [file, body] of FAULTS) {
      if (body) writeFileSync(join(cwd, file), `export default { chooseMove() { ${body} } };`);
    }
    const words = ['connect-four', 'random', ...FAULTS.map(([name]) => name), '--gauntlet', '--games', '1'];
    const { bots } = await arena([...words, '--timeout-ms', '4000', '--threads', '3'], cwd);
    expect(bots[0]).toMatchObject({ wins: FAULTS.length, forfeits: 0 });
    expect(bots.slice(1)).toMatchObject(
      FAULTS.map(([, , reason]) => ({
        losses: 1,
        forfeits: 1,
        forfeitReasons: [{ reason: expect.stringMatching(reason) }],
      })),
    );
    await eventually(() => isRunning(read(cwd, 'pids').trim())).toBe(false);
  });

  it('does not outlive an arena that is killed', async () => {
    const cwd = scratchFolder();
    const bot = `exec:${greet('hang')}; sleep 600 & echo $! > pid; wait`;
    const { child } = startParlour(['arena', 'connect-four', bot, 'random', '--games', '1'], { cwd });
    await eventually(() => existsSync(join(cwd, 'pid')) && read(cwd, 'pid')).toBeTruthy();
    const pid = read(cwd, 'pid').trim();
    expect(isRunning(pid)).toBe(true);
    child.kill('SIGKILL');
    await eventually(() => isRunning(pid)).toBe(false);
  });

  it('starts afresh for the next game, and its name stays text', async () => {
    const cwd = scratchFolder();
    const bot = `exec:read line; printf '%s\\n' '{"protocol":1,"name":"<script>\\u001b[2J"}'; read line; echo >> runs`;
    const words = [
      'arena',
      'connect-four',
      bot,
      'random',
      '--games',
      '2',
      '--html',
      'a.html',
      '--records',
      '.',
    ];
    const { stdout } = await parlour(words, { cwd });
    expect(stdout).toContain('<script>\ufffd[2J forfeited 2 games');
    expect(read(cwd, 'runs').length).toBeGreaterThanOrEqual(2);
    const page = read(cwd, 'a.html');
    expect(page).toContain('&lt;script&gt;');
    // The only scripts are the replays and their viewer.
    expect(page.match(/<script/g)).toHaveLength(2);
    expect(page.replace(/"story":".*"/g, '')).not.toMatch(/\bsrc=|\bhref=|NaN/);
    expect(page.match(/<svg/g)).toHaveLength(3);
  });
});
