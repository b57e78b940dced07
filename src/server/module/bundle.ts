// A user's game, with all that it imports, as one script for the page.
import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { createRequire, SourceMap } from 'node:module';
import { dirname, relative, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { build, type Plugin, type RolldownError, type RolldownLog } from 'rolldown';
import { messageOf } from '../../core/errors.ts';

export interface Bundle {
  /** If the module could not be built, this throws the reason. */
  code: string;
  /** Why it could not be built. */
  problem?: string;
  /** Changes whenever the code or its lines do. */
  version: string;
  isOutdated(): boolean;
  /** The nearest place in the user's own files that a browser's stack names, as in `chomp.ts:12:5`. */
  locate(stack: string): string | undefined;
}

const PARLOUR = /^parlour($|\/)/;
const FRAME = /\/module\/game\.js:(\d+):(\d+)/g;

const require = createRequire(import.meta.url);
const ownFolder = () => dirname(require.resolve('parlour'));

const placeOf = (file: string, line: number, column: number) => `${relative('', file)}:${line}:${column + 1}`;

function stampOf(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  return `${stats?.ctimeMs} ${stats?.size}`;
}

const versionOf = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 16);

function describeFailure(error: unknown): string {
  const [first] = (error as { errors?: RolldownError[] }).errors ?? [];
  const [sentence = ''] = stripVTControlCharacters(first?.message ?? messageOf(error)).split('\n');
  const cause = sentence.replace(/^\[\w+\] (Error: )?/, '');
  return first?.id && first.loc ? `${placeOf(first.id, first.loc.line, first.loc.column)}: ${cause}` : cause;
}

export async function bundleModule(path: string): Promise<Bundle> {
  const stamps = new Map<string, string>();
  const plugin: Plugin = {
    name: 'parlour',
    // As in Node, `parlour` means the copy that is running.
    resolveId: (name) => (PARLOUR.test(name) ? require.resolve(name) : null),
    // Taken before the file is read, so that a save in mid-build is not missed.
    load: (file) => void (file.includes('\0') || stamps.set(file, stampOf(file))),
  };
  try {
    const unresolved: RolldownLog[] = [];
    const { output } = await build({
      input: resolve(path),
      platform: 'browser',
      plugins: [plugin],
      tsconfig: false,
      treeshake: { moduleSideEffects: (file) => dirname(file) !== ownFolder() },
      onLog: (_level, log) => void (log.code === 'UNRESOLVED_IMPORT' && unresolved.push(log)),
      write: false,
      output: { dir: '.', sourcemap: 'hidden', codeSplitting: false },
    });
    // Left to the browser, these would fail with no word of where they were asked for.
    if (unresolved.length > 0) throw new AggregateError(unresolved);
    const [{ code, map }] = output;
    if (!map) throw new Error('It has no code.');
    const sourceMap = new SourceMap(JSON.parse(String(map)));
    return {
      code: `${code}\n//# sourceMappingURL=${map.toUrl()}\n`,
      version: versionOf(code + String(map)),
      isOutdated: () => [...stamps].some(([file, stamp]) => stampOf(file) !== stamp),
      locate(stack) {
        for (const [, line, column] of stack.matchAll(FRAME)) {
          const entry = sourceMap.findEntry(Number(line) - 1, Number(column) - 1);
          if ('originalSource' in entry && dirname(resolve(entry.originalSource)) !== ownFolder())
            return placeOf(entry.originalSource, entry.originalLine + 1, entry.originalColumn);
        }
        return undefined;
      },
    };
  } catch (error) {
    const problem = describeFailure(error);
    return {
      code: `throw new Error(${JSON.stringify(problem)});`,
      problem,
      version: versionOf(problem),
      // The fix may be a file that is not there yet.
      isOutdated: () => true,
      locate: () => undefined,
    };
  }
}
