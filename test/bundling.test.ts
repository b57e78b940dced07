import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { it, onTestFinished } from 'vitest';
import { expect, serveBuiltPage, setUpBrowser } from './support/browser.ts';
import { scratchFolder } from './support/cli.ts';
import { describeInBrowser } from './support/requirements.ts';

const root = fileURLToPath(new URL('..', import.meta.url));
const [, section] = readFileSync(join(root, 'docs/library.md'), 'utf8').split('\n## Bundling\n');
const [forNode, forBrowser] = [...section.matchAll(/^```sh\n(.*?)^```$/gms)].map(([, code]) => code);

async function runInApp(commands) {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(root, join(cwd, 'node_modules/parlour'));
  writeFileSync(
    join(cwd, 'main.js'),
    `import { solve } from 'parlour/connect-four';
    const show = (text) => (globalThis.document ? document.body.append(text) : console.log(text));
    solve('4453').then(({ score }) => show('Answer: ' + score), (error) => show('Answer: ' + error.message));`,
  );
  const script = `npx() { "${root}node_modules/.bin/$@"; }\n${commands}`;
  return { cwd, ...(await promisify(execFile)('sh', ['-ec', script], { cwd })) };
}

it('bundles for Node as the manual says, and says what to do when bundled otherwise', async () => {
  const both = [forNode, forNode.replace('--external:parlour', '')].map((code) => `${code}node out/main.mjs`);
  const { stdout } = await runInApp(both.join('\n'));
  expect(stdout).toMatch(/^Answer: -2\nAnswer: .*--external:parlour\.\n$/);
});

describeInBrowser('a bundle for the browser', () => {
  const visit = setUpBrowser();

  it('works when made as the manual says', async () => {
    const { cwd } = await runInApp(forBrowser);
    const site = await serveBuiltPage((name) =>
      name === 'index.html'
        ? '<body><script type="module" src="main.js"></script>'
        : readFileSync(join(cwd, 'public', name)),
    );
    onTestFinished(site.close);
    await expect((await visit(site.url)).getByText('Answer:')).toHaveText('Answer: -2');
  });
});
