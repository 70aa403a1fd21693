const { readFileSync, writeFileSync } = process.getBuiltinModule('node:fs');

// On Linux, maxRSS starts from the size of the parent that forked the process.
const peakKilobytes = () =>
  process.platform === 'linux'
    ? /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]
    : String(process.resourceUsage().maxRSS);

process.on('exit', () => writeFileSync(process.env.GRIDWORLD_MEMORY_REPORT, peakKilobytes()));
