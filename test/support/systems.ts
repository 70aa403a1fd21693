const isWine = process.platform === 'win32' && Boolean(process.env.WINEPREFIX);

const SYSTEMS = {
  Linux: process.platform === 'linux',
  'Linux as root': process.platform === 'linux' && process.getuid() === 0,
  'Linux or macOS': process.platform !== 'win32',
  'more than Wine': !isWine,
  // For a run of the whole suite that shows nothing particular to Windows.
  'more speed than Wine': !isWine,
  Windows: process.platform === 'win32',
};

const notRun: string[] = [];
process.once('exit', () => process.stdout.write(notRun.join('')));

/** Mocha's `it` and `describe`. On another system the test is skipped, and the run names it. */
export function on(system: keyof typeof SYSTEMS) {
  const only = (define) => (title: string, body: (this: Mocha.Context & Mocha.Suite) => unknown) => {
    if (SYSTEMS[system]) return define(title, body);
    notRun.push(`NOT RUN, since it needs ${system}: ${title}\n`);
    // A suite too counts as one test, since a file without any is a failure.
    return it.skip(title);
  };
  return { it: only(it), describe: only(describe) };
}
