import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { packagePath } from '../../src/paths.js';
import { tempFolder } from './folders.js';
import { eventually } from './player.js';

/** The built `parlor`, in its own process, with only this environment. */
export function runParlor(args: string[], cwd: string, env: Record<string, string> = {}) {
  const child = spawn(process.execPath, [packagePath('dist/src/cli/main.js'), ...args], { cwd, env });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => (output += text));
  const exited = once(child, 'close').then(([code]) => code as number | null);
  const kill = (signal: NodeJS.Signals) => (child.kill(signal), exited);
  onTestFinished(async () => {
    await kill('SIGKILL');
  });

  return {
    exited,
    kill,
    output: () => output,
    printed: (pattern: RegExp) =>
      eventually(() => pattern.exec(output) ?? Promise.reject(new Error(`No ${pattern} in: ${output}`))),
  };
}

/** `parlor check`, in a folder of these files. */
export function check(files: Record<string, string | Uint8Array>, ...args: string[]) {
  const command = [packagePath('dist/src/cli/main.js'), 'check', ...args];
  return new Promise<{ code: unknown; out: string; err: string }>((resolve) => {
    execFile(process.execPath, command, { cwd: tempFolder(files), env: {} }, (error, out, err) =>
      resolve({ code: error?.code ?? 0, out, err }),
    );
  });
}
