import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** By full path, because Windows looks for a bare name in the student's folder first. */
export function windowsTool(name: string): string {
  return join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', `${name}.exe`);
}

/** Some builds of MinGW cannot link from a folder with a space or a non-Latin letter. Its 8.3 name has neither. */
export function withShortFolder(program: string): Promise<string> {
  if (process.platform !== 'win32' || !/[^!-~]/.test(program)) return Promise.resolve(program);
  const askForName = ['/d', '/c', 'for', '%I', 'in', '(.)', 'do', '@echo', '%~sI'];
  return new Promise((resolve) =>
    execFile(windowsTool('cmd'), askForName, { cwd: dirname(program), windowsHide: true }, (_, folder) => {
      const short = join(folder.trim(), basename(program));
      resolve(existsSync(short) ? short : program);
    }),
  );
}
