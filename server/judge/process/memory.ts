import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { windowsTool } from './windows';

/** The bytes in use by the group that a process leads; on Windows, by that process alone. */
export async function memoryOf(pid: number): Promise<number> {
  if (process.platform === 'linux') return kilobytesInProc(pid) * 1024;
  if (process.platform === 'win32') {
    const table = await outputOf(windowsTool('tasklist'), ['/fi', `PID eq ${pid}`, '/fo', 'csv', '/nh']);
    return kilobytesInTasklist(table) * 1024;
  }
  return kilobytesInPs(await outputOf('/bin/ps', ['-A', '-o', 'pgid=', '-o', 'rss=']), pid) * 1024;
}

/** The last field is the working set, with the user's own digit grouping: `"12,345 K"`. */
export function kilobytesInTasklist(table: string): number {
  return Number(/,"([^"]*)"\s*$/.exec(table)?.[1].replace(/\D/g, '') ?? 0);
}

export function kilobytesInPs(table: string, group: number): number {
  const rows = table.split('\n').map((row) => row.trim().split(/\s+/).map(Number));
  return rows.reduce((total, [pgid, kilobytes]) => total + (pgid === group ? kilobytes : 0), 0);
}

/** With the descendants that have left the group, which in a sandbox are all the others. */
function kilobytesInProc(group: number): number {
  const read = (pid: number, file: string): string => {
    try {
      return readFileSync(`/proc/${pid}/${file}`, 'latin1');
    } catch {
      // The process ended while the list was being read.
      return '';
    }
  };
  const processes = readdirSync('/proc')
    .map(Number)
    .filter(Boolean)
    .map((pid) => {
      const stat = read(pid, 'stat');
      const [, parent, pgid] = stat
        .slice(stat.lastIndexOf(')') + 2)
        .split(' ', 3)
        .map(Number);
      return { pid, parent, pgid };
    });
  const members = new Set(processes.filter(({ pgid }) => pgid === group).map(({ pid }) => pid));
  let total = 0;
  for (const member of members) {
    for (const { pid, parent } of processes) if (parent === member) members.add(pid);
    total += Number(/^VmRSS:\s*(\d+)/m.exec(read(member, 'status'))?.[1] ?? 0);
  }
  return total;
}

function outputOf(tool: string, args: string[]): Promise<string> {
  return new Promise((resolve) =>
    execFile(tool, args, { windowsHide: true }, (_, stdout) => resolve(stdout)),
  );
}
