import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Zippable, zipSync } from 'fflate';
import { writeChunks } from '../../../files/write';
import { CHECKER_FILES } from '../../../requirements/node';
import type { Assignment } from '../../assignment';
import { type CaseChoice, casesFor } from '../cases';
import { courseOptions } from '../options';
import { type AutograderPlan, PLAN_FILE } from './plan';

export type AutograderOptions = CaseChoice & Pick<AutograderPlan, 'configuration' | 'points' | 'visibility'>;

/** Supported until April 2029. */
const NODE_MAJOR = 26;
/** Gradescope's default is ten minutes. */
const DEADLINE_SECONDS = 540;

const SETUP = `#!/usr/bin/env bash
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive

if ! command -v g++ >/dev/null; then
  apt-get update
  apt-get install -y g++
fi

# Ubuntu's own Node.js is too old.
if ! node -e 'process.exit(parseInt(process.versions.node) < ${NODE_MAJOR} ? 1 : 0)' 2>/dev/null; then
  apt-get update
  apt-get install -y ca-certificates curl libatomic1
  releases=https://nodejs.org/dist/latest-v${NODE_MAJOR}.x
  processor=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  cd "$(mktemp -d)"
  curl -fsSL -O "$releases/SHASUMS256.txt"
  archive=$(grep -o "node-v[0-9.]*-linux-$processor\\.tar\\.gz" SHASUMS256.txt)
  curl -fsSL -O "$releases/$archive"
  sha256sum --check --ignore-missing SHASUMS256.txt
  tar -xzf "$archive" -C /usr/local --strip-components=1 --no-same-owner
fi
`;

const UNFINISHED = JSON.stringify({
  score: 0,
  output: 'The autograder did not finish. Submit again, or tell your instructor.',
});

const RUN = `#!/usr/bin/env bash
root=/autograder
export PATH="/usr/local/bin:$PATH"

# The submission runs as another user, which must reach neither the results, nor the engine, nor the cases.
mkdir -p "$root/results"
chown root "$root/results" "$root/source"
chmod go-rwx "$root/results" "$root/source"

# This stands unless the grading finishes.
echo '${UNFINISHED}' >"$root/results/results.json"
timeout --kill-after=10 ${DEADLINE_SECONDS} node "$root/source/gridworld.cjs" suite autograde \\
  "$root/source/${PLAN_FILE}" "$root/submission" "$root/results/results.json"
`;

/** `bundle` is the path of the command line's own file, which has the checker's files beside it. */
export function writeAutograder(
  assignment: Assignment,
  zip: string,
  bundle: string,
  options: AutograderOptions,
): void {
  const { seed, configuration, points, visibility } = options;
  // A wrong setting is for the instructor to see now, and not for the first student.
  courseOptions(configuration);
  const cases = options.cases === undefined ? undefined : casesFor(assignment, options);
  const plan: AutograderPlan = {
    assignment: assignment.name,
    seed,
    cases,
    configuration,
    points,
    visibility,
  };

  const UNIX = 3;
  const file = (content: string | Buffer, mode = 0o644): Zippable[string] => [
    Buffer.from(content),
    { os: UNIX, attrs: ((0o100000 | mode) << 16) >>> 0, mtime: new Date(2000, 0) },
  ];
  const files = {
    'setup.sh': file(SETUP, 0o755),
    run_autograder: file(RUN, 0o755),
    [PLAN_FILE]: file(`${JSON.stringify(plan, undefined, 2)}\n`, 0o600),
    'gridworld.cjs': file(readFileSync(bundle)),
    ...Object.fromEntries(
      CHECKER_FILES.map((name) => [name, file(readFileSync(join(dirname(bundle), name)))]),
    ),
  };
  writeChunks(zip, [zipSync(files)]);
}
