const NAME = 'gridworld-guard';
/** 64 MB, in blocks of 512 bytes. */
const FILE_BLOCKS = 2 ** 17;

/**
 * A command under limits that the system enforces, which hold while the judge is suspended. It also reads
 * descriptor 3, which ends only when the judge does, and then ends its own process group.
 */
export function guarded(command: readonly string[], milliseconds: number, addressBytes?: number): string[] {
  // Threads use the processor's time faster than the clock's.
  const seconds = 2 * Math.ceil(milliseconds / 1000) + 1;
  const limits = [
    '-c 0',
    `-t ${seconds}`,
    `-f ${FILE_BLOCKS}`,
    ...(addressBytes ? [`-v ${addressBytes / 1024}`] : []),
  ];
  const script = [
    // A limit that is lower already, or that the system lacks, is no failure.
    ...limits.map((limit) => `ulimit -S ${limit} 2>/dev/null`),
    '{ read -r _ <&3; kill -KILL 0; } >/dev/null 2>&1 &',
    'exec "$@" 3<&-',
  ];
  return ['/bin/sh', '-c', script.join('\n'), NAME, ...command];
}

/** Whether the guard's shell could not start the command. */
export function wasRefused(code: number | null, stderr: string): boolean {
  return (code === 126 || code === 127) && stderr.startsWith(NAME);
}
