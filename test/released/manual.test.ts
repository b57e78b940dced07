// What the released manual shows keeps working, however the manual is rewritten. A failure here is a break:
// mend it, or give its upgrade step in CHANGELOG.md. Additions are free, so these look only for presence.
import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { parlour, scratchFolder } from '../support/cli.ts';

const root = fileURLToPath(new URL('../..', import.meta.url));
const released = join(root, 'test/fixtures/released');
const readJson = (name) => JSON.parse(readFileSync(join(released, name), 'utf8'));

it('compiles and runs a program that follows the manual', async () => {
  const cwd = scratchFolder();
  cpSync(released, cwd, { recursive: true });
  // Compiling is slow, so the check on options' types shares this run.
  cpSync(join(released, '../typed-options.ts'), join(cwd, 'typed-options.ts'));
  writeFileSync(join(cwd, 'package.json'), '{"type": "module"}');
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(root, join(cwd, 'node_modules/parlour'));
  symlinkSync(join(root, 'node_modules/@types'), join(cwd, 'node_modules/@types'));
  const node = (...args) => promisify(execFile)(process.execPath, args, { cwd });

  const flags = '--strict --skipLibCheck --target es2023 --module nodenext --types node'.split(' ');
  const compiled = node(
    join(root, 'node_modules/typescript/bin/tsc'),
    'program.ts',
    'typed-options.ts',
    ...flags,
  );
  expect((await compiled.catch((failure) => failure)).stdout).toBe('');
  expect((await node('program.js')).stdout).toBe('Done\n');
});

it.each(Object.entries(readJson('flags.json')))('parlour %s has its flags', async (command, flags) => {
  const { stdout } = await parlour([...command.split(' '), '--help']);
  const listed = [...stdout.matchAll(/^ {2}(?:-\w, )?(--[\w-]+)/gm)].map(([, flag]) => flag);
  expect(flags.split(' ').filter((flag) => !listed.includes(flag))).toEqual([]);
});

it.each(readJson('json-fields.json'))('$command has its JSON fields', async ({ command, input, fields }) => {
  const { json } = await parlour([...command.split(' '), '--json'], { input, cwd: released });
  for (const field of fields.split(' ')) expect(json[0]).toHaveProperty(field);
});
