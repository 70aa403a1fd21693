import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import envPaths from 'env-paths';
import type { Exit } from '../process/spawn';
import { readDiagnostics } from './diagnostics';
import { EXECUTABLE, type Made, type Order } from './toolchain';

const MOST_ENTRIES = 30;
/** Some file systems round the time of a change down to two seconds. */
const CLOCK_STEP_MS = 2_000;
const SEARCH_VARIABLE =
  /^(CPATH|(CPLUS_INCLUDE|LIBRARY|COMPILER)_PATH|GCC_EXEC_PREFIX|SDKROOT|DEVELOPER_DIR)$/;
/** Such a flag may name a library, or a file of more flags, which the compiler does not list. */
const NAMES_A_FILE = /^-l|[\\/]/;

interface Entry {
  readonly exit: Exit;
  /** How each file outside the order stood. */
  readonly stamps: readonly (readonly [path: string, stamp: string])[];
  /** The executable and, on a Mac, the folder of its lines. */
  readonly products: readonly (readonly [name: string, bytes: Buffer])[];
}

export const usersBuildCache = (): string => join(envPaths('gridworld', { suffix: '' }).cache, 'builds');

/**
 * Puts in `cwd` what this order made before, if nothing that it read has changed, and otherwise makes it. Only builds
 * are kept: the cases always run.
 */
export async function reusing(
  cache: string,
  order: Order,
  cwd: string,
  make: () => Promise<Made>,
): Promise<Exit> {
  const file = join(cache, keyOf(order));
  const known = ignoringFaults(() => restore(file, cwd));
  if (known) return known;

  const started = Date.now() - CLOCK_STEP_MS;
  const { exit, headers } = await make();
  if (headers && wouldRecur(exit) && !order.compiler.flags.some((flag) => NAMES_A_FILE.test(flag))) {
    ignoringFaults(() => {
      const read = [order.compiler.path, ...headers];
      if (read.some((path) => fs.statSync(path).mtimeMs > started)) return;
      store(file, { exit, stamps: read.map((path) => [path, stampOf(path)]), products: productsIn(cwd) });
    });
  }
  return exit;
}

function keyOf({ compiler, flags, files, units, isLinked }: Order): string {
  const searched = Object.entries(compiler.env).filter(([name]) => SEARCH_VARIABLE.test(name));
  const facts = [
    compiler.path,
    compiler.banner,
    compiler.flags,
    searched,
    flags,
    [...files],
    units,
    isLinked,
  ];
  return createHash('sha256').update(JSON.stringify(facts)).digest('hex');
}

function stampOf(path: string): string {
  const { size, mtimeMs, ctimeMs } = fs.statSync(path);
  return `${size} ${mtimeMs} ${ctimeMs}`;
}

/** An error in the code does. A full disk, a virus scanner's lock or a compiler that was killed may not. */
function wouldRecur({ code, stderr }: Exit): boolean {
  if (code === 0) return true;
  const hasError = readDiagnostics(stderr).some(({ severity }) => severity === 'error');
  return code === 1 && hasError && !/fatal error|internal compiler error|out of memory/i.test(stderr);
}

function restore(file: string, cwd: string): Exit | undefined {
  const { exit, stamps, products } = deserialize(fs.readFileSync(file)) as Entry;
  if (stamps.some(([path, stamp]) => stampOf(path) !== stamp)) return undefined;
  for (const [name, bytes] of products) {
    fs.mkdirSync(dirname(join(cwd, name)), { recursive: true });
    fs.writeFileSync(join(cwd, name), bytes, { mode: 0o700 });
  }
  return exit;
}

function productsIn(cwd: string): Entry['products'] {
  return fs
    .readdirSync(cwd, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.startsWith(EXECUTABLE) && fs.statSync(join(cwd, name)).isFile())
    .map((name) => [name, fs.readFileSync(join(cwd, name))]);
}

function store(file: string, entry: Entry): void {
  const [cache, draft] = [dirname(file), `${file}.${process.pid}`];
  fs.mkdirSync(cache, { recursive: true, mode: 0o700 });
  fs.writeFileSync(draft, serialize(entry));
  fs.renameSync(draft, file);
  const newestFirst = fs
    .readdirSync(cache)
    .map((name) => ({ path: join(cache, name), time: fs.statSync(join(cache, name)).mtimeMs }))
    .sort((a, b) => b.time - a.time);
  for (const { path } of newestFirst.slice(MOST_ENTRIES)) fs.rmSync(path);
}

/** A cache that is missing, damaged or read-only costs a compile, and nothing else. */
function ignoringFaults<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
