import { readFileSync } from 'node:fs';
import { type Zippable, zipSync } from 'fflate';
import { writeChunks, writeText } from '../../files/write';
import type { Assignment } from '../assignment';
import { findCompiler } from '../cpp/compiler';
import { unprivileged } from '../run/sandbox';
import { builtInCases, counts, DEFAULT_SEED } from '../suite/cases';
import { describeGrade, type Grade, gradeSubmission } from './submission';

const NODE_VERSION = 'v20.19.5';
/** Gradescope's default is ten minutes. */
const DEADLINE_SECONDS = 360;
/** Half a core, on a busy host. */
const TIME_LIMIT_MS = 5_000;

const SETUP = `#!/usr/bin/env bash
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive

if ! command -v g++ >/dev/null; then
  apt-get update
  apt-get install -y g++
fi

# Ubuntu's own Node.js is too old.
if ! node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null; then
  apt-get update
  apt-get install -y ca-certificates curl
  archive="node-${NODE_VERSION}-linux-$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/').tar.gz"
  cd "$(mktemp -d)"
  curl -fsSL -O "https://nodejs.org/dist/${NODE_VERSION}/$archive" -O "https://nodejs.org/dist/${NODE_VERSION}/SHASUMS256.txt"
  sha256sum --check --ignore-missing SHASUMS256.txt
  tar -xzf "$archive" -C /usr/local --strip-components=1
fi
`;

const UNFINISHED = JSON.stringify({
  score: 0,
  output: 'The autograder did not finish. Submit again, or tell your instructor.',
});

function runScript({ name }: Assignment, seed: number): string {
  return `#!/usr/bin/env bash
root=/autograder
export PATH="/usr/local/bin:$PATH"

# The submission runs as another user, which must reach neither the results nor the engine.
mkdir -p "$root/results"
chown root "$root/results" "$root/source"
chmod go-rwx "$root/results" "$root/source"

# This stands unless the grading finishes.
echo '${UNFINISHED}' >"$root/results/results.json"
timeout --kill-after=10 ${DEADLINE_SECONDS} node "$root/source/gridworld.cjs" suite autograde ${name} \\
  "$root/submission" "$root/results/results.json" --seed ${seed}
`;
}

/** `bundle` is the path of the command line's own, self-contained file. */
export function writeAutograder(
  assignment: Assignment,
  zip: string,
  bundle: string,
  seed = DEFAULT_SEED,
): void {
  const UNIX = 3;
  const file = (content: string | Buffer, mode: number): Zippable[string] => [
    Buffer.from(content),
    { os: UNIX, attrs: ((0o100000 | mode) << 16) >>> 0, mtime: new Date(2000, 0) },
  ];
  const files = {
    'setup.sh': file(SETUP, 0o755),
    run_autograder: file(runScript(assignment, seed), 0o755),
    'gridworld.cjs': file(readFileSync(bundle), 0o644),
  };
  writeChunks(zip, [zipSync(files)]);
}

/** What `run_autograder` does. */
export async function autograde(
  assignment: Assignment,
  submission: string,
  results: string,
  seed: number | undefined,
  signal: AbortSignal,
): Promise<void> {
  const compiler = await findCompiler({ signal });
  const grade = await gradeSubmission(submission, {
    assignment,
    cases: builtInCases(assignment, seed).filter(counts),
    isWholeSuite: true,
    compiler,
    enclosure: unprivileged(compiler.path),
    givesFeedback: true,
    // A program that hangs on every case must still end before the deadline.
    jobs: 2,
    timeLimit: TIME_LIMIT_MS,
    signal,
  });
  writeText(results, `${JSON.stringify(resultsOf(grade), undefined, 2)}\n`);
}

function resultsOf(grade: Grade): object {
  const { total, byCategory } = grade.score;
  const points = (share: number): number => Math.round((10_000 * share) / byCategory.size) / 100;
  return {
    score: total,
    // A test's output is shown preformatted, which the boards need.
    tests: [
      {
        name: 'Report',
        output: describeGrade(grade),
        output_format: 'text',
        status: grade.status === 'passed' ? 'passed' : 'failed',
      },
      ...[...byCategory].map(([name, share]) => ({ name, score: points(share), max_score: points(1) })),
    ],
  };
}
