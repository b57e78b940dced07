// Node only. Its modules are fetched at run time, so that a bundler for the browser sees none.
import type { ChildProcess } from 'node:child_process';
import type { Socket } from 'node:net';
import { printable, quote } from '../core/text.ts';

/** What a program may write for one answer, on each of its two outputs. */
const MAX_OUTPUT = 1_000_000;
const KEPT_LOG = 2000;
const LAST_WORDS = 200;
const EXIT_WAIT_MS = 100;

/**
 * Runs its arguments beside a watcher that waits on a pipe from us. However we end, even by SIGKILL or with
 * our thread, the pipe closes and the watcher ends the process group, with all that the program started.
 */
const LEASH = '{ read _ <&3; kill -s KILL -- -$$; } >/dev/null 2>&1 & exec "$@" 3<&-';

/** A program did not answer in time. */
export class TimeoutError extends Error {}

/** A line for the shell, or a file to run and its arguments. */
export type CommandLine = string | [string, ...string[]];

function launch(command: CommandLine): ChildProcess {
  const { spawn } = process.getBuiltinModule('node:child_process');
  if (process.platform === 'win32') {
    return typeof command === 'string'
      ? spawn(command, { shell: true })
      : spawn(command[0], command.slice(1));
  }
  const words = typeof command === 'string' ? ['/bin/sh', '-c', command] : command;
  return spawn('/bin/sh', ['-c', LEASH, 'sh', ...words], {
    detached: true,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
}

/** Somebody's program, spoken to a line at a time. Any fault ends it, and is kept as a sentence. */
export class Program {
  /** The end of what it wrote to standard error. */
  log = '';
  fault: Error | undefined;
  status: number | null = null;
  readonly #child: ChildProcess;
  readonly #exited: Promise<unknown>;
  #unfinished = '';
  #written = { stdout: 0, stderr: 0 };
  #waiting: { resolve(line: string): void; reject(error: Error): void } | undefined;

  constructor(command: CommandLine) {
    const child = launch(command);
    this.#child = child;
    this.#exited = new Promise((resolve) => child.on('exit', resolve).on('error', resolve));
    child.on('error', (error) => this.#fail(`It could not be started: ${error.message}.`));
    child.on('exit', (status, signal) => this.#onExit(status, signal));
    // A broken pipe is reported as the exit that caused it.
    for (const pipe of child.stdio) pipe?.on('error', () => {});
    child.stdout?.setEncoding('utf8').on('data', (text: string) => this.#onOutput(text));
    child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      this.log = (this.log + text).slice(-KEPT_LOG);
      this.#count('stderr', text);
    });
    // Only a question's timer keeps us alive, so an idle program holds nobody up.
    child.unref();
    for (const pipe of child.stdio) (pipe as Socket | null)?.unref();
  }

  tell(line: string): void {
    if (!this.fault) this.#child.stdin?.write(`${line}\n`);
  }

  /** Rejects if the program fails, or does not answer in time. */
  ask(line: string, timeoutMs: number): Promise<string> {
    if (this.fault) return Promise.reject(this.fault);
    this.#written = { stdout: 0, stderr: 0 };
    const timer = setTimeout(
      () => this.#fail(`It did not answer within ${timeoutMs} ms.`, TimeoutError),
      timeoutMs,
    );
    return new Promise<string>((resolve, reject) => {
      this.#waiting = { resolve, reject };
      this.tell(line);
    }).finally(() => clearTimeout(timer));
  }

  /** Closes its input, and ends it if it is still there after `graceMs`. Says whether it left by itself. */
  async stop(graceMs = 0): Promise<boolean> {
    this.#child.ref();
    this.#child.stdin?.end();
    let hasLeft = true;
    const timer = setTimeout(() => {
      hasLeft = false;
      this.#fail('It was stopped.');
    }, graceMs);
    await this.#exited;
    clearTimeout(timer);
    return hasLeft;
  }

  #onOutput(text: string): void {
    this.#count('stdout', text);
    if (this.fault) return;
    const lines = (this.#unfinished + text).split('\n');
    this.#unfinished = lines.pop() ?? '';
    const [line, extra] = lines.map((each) => each.trim()).filter(Boolean);
    if (line === undefined) return;
    const stray = this.#waiting && extra === undefined ? undefined : line;
    if (stray !== undefined) {
      this.#fail(
        `It wrote more lines than it was asked for, such as ${quote(stray)}. Log to standard error.`,
      );
    }
    this.#waiting?.resolve(line);
    this.#waiting = undefined;
  }

  #count(output: 'stdout' | 'stderr', text: string): void {
    this.#written[output] += text.length;
    if (this.#written[output] > MAX_OUTPUT) this.#fail('It flooded its output.');
  }

  /** Its last words may still be in the pipes, which a process that it started can hold open for ever. */
  #onExit(status: number | null, signal: string | null): void {
    this.status = status;
    if (!this.fault) this.#kill();
    const report = () => {
      clearTimeout(timer);
      const how = signal ? `was ended by ${signal}` : `exited with status ${status}`;
      const lines = this.log.trim().split('\n');
      const words = (lines.findLast((line) => /error/i.test(line)) ?? lines.at(-1) ?? '').trim();
      this.#fail(`It ${how}${words ? `: ${printable(words.slice(0, LAST_WORDS))}` : '.'}`);
    };
    const timer = setTimeout(report, EXIT_WAIT_MS);
    this.#child.on('close', report);
  }

  #fail(reason: string, Kind: new (message: string) => Error = Error): void {
    if (this.fault) return;
    this.fault = new Kind(reason);
    if (this.#child.exitCode === null && this.#child.signalCode === null) this.#kill();
    for (const pipe of this.#child.stdio) pipe?.destroy();
    this.#waiting?.reject(this.fault);
    this.#waiting = undefined;
  }

  #kill(): void {
    const { pid } = this.#child;
    if (pid === undefined) return;
    try {
      if (process.platform !== 'win32') process.kill(-pid, 'SIGKILL');
      else
        process.getBuiltinModule('node:child_process').spawnSync('taskkill', ['/f', '/t', '/pid', `${pid}`]);
    } catch {
      // The whole group has gone already.
    }
  }
}
