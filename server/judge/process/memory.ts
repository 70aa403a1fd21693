import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { windowsTool } from './windows';

interface Listed {
  readonly pid: number;
  readonly parent: number;
  readonly pgid: number;
}

const listInProc = shared(processesInProc);
const listInPs = shared(() => outputOf('/bin/ps', ['-A', '-o', 'pgid=', '-o', 'rss=']));

/**
 * The bytes in use by the group that a process leads; on Windows, by that process alone. The list of all processes may
 * be `age` milliseconds old.
 */
export async function memoryOf(pid: number, age: number): Promise<number> {
  if (process.platform === 'linux') return kilobytesInProc(listInProc(age), pid) * 1024;
  if (process.platform === 'win32') {
    const table = await outputOf(windowsTool('tasklist'), ['/fi', `PID eq ${pid}`, '/fo', 'csv', '/nh']);
    return kilobytesInTasklist(table) * 1024;
  }
  return kilobytesInPs(await listInPs(age), pid) * 1024;
}

/** Many groups are watched at once, and listing every process is slow. */
function shared<List>(list: () => List): (age: number) => List {
  let last: { time: number; list: List } | undefined;
  return (age) => {
    if (!last || performance.now() - last.time > age) last = { time: performance.now(), list: list() };
    return last.list;
  };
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
function kilobytesInProc(processes: readonly Listed[], group: number): number {
  const members = new Set(processes.filter(({ pgid }) => pgid === group).map(({ pid }) => pid));
  let total = 0;
  for (const member of members) {
    for (const { pid, parent } of processes) if (parent === member) members.add(pid);
    total += Number(/^VmRSS:\s*(\d+)/m.exec(readProc(member, 'status'))?.[1] ?? 0);
  }
  return total;
}

function processesInProc(): Listed[] {
  const pids = readdirSync('/proc').map(Number).filter(Boolean);
  return pids.map((pid) => {
    const stat = readProc(pid, 'stat');
    const [, parent, pgid] = stat
      .slice(stat.lastIndexOf(')') + 2)
      .split(' ', 3)
      .map(Number);
    return { pid, parent, pgid };
  });
}

function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'latin1');
  } catch {
    // The process has ended since it was listed.
    return '';
  }
}

function outputOf(tool: string, args: string[]): Promise<string> {
  return new Promise((resolve) =>
    execFile(tool, args, { windowsHide: true }, (_, stdout) => resolve(stdout)),
  );
}
