import { realpathSync } from 'node:fs';
import { locateProgram } from '../process/locate';
import { type Enclosure, type Job, Workspace } from '../process/workspace';
import { bubblewrap } from './bubblewrap';
import { bareEnvironment, CAPS, limited, MB, NOBODY } from './caps';

/** For a container that holds one submission, and may not create namespaces. We must be its root. */
export function unprivileged(compiler: string): Enclosure {
  if (process.getuid?.() !== 0)
    throw new Error('the autograder must start as root, to run a program as nobody');
  const caps = {
    compile: { ...CAPS.compile, memory: 600 * MB },
    // Nothing here could end a child that left its group, so there are no children.
    run: { ...CAPS.run, processes: 1 },
  };
  return {
    user: NOBODY,
    admitsSanitizer: true,
    launch: (job) => ({
      ...job,
      command: limited(caps[job.role], job),
      env: bareEnvironment(compiler, job.cwd),
      user: NOBODY,
    }),
  };
}

/** Rejects, with the way out, on a machine where the sandbox does not work. */
export async function openSandbox(compiler: string): Promise<Enclosure> {
  const refusal = (reason: string): Error =>
    new Error(
      `there is no sandbox for the submissions: ${reason}` +
        'To run them with full access to your files and network, pass --no-sandbox.',
    );
  if (process.platform !== 'linux') throw refusal('it needs Linux with bubblewrap. ');
  const bwrap = locateProgram('bwrap');
  if (!bwrap) throw refusal('bubblewrap is not installed (sudo apt install bubblewrap). ');

  try {
    const isRecent = (await outputOf([bwrap, '--help'])).includes('--disable-userns');
    const tried = async (admitsSanitizer: boolean): Promise<Enclosure> => {
      const sandbox = bubblewrap({ bwrap, isRecent, compiler, admitsSanitizer });
      await outputOf([compiler, '--version'], sandbox);
      return sandbox;
    };
    // A sanitizer needs /proc, which many containers do not let a sandbox mount.
    return await tried(true).catch(() => tried(false));
  } catch (error) {
    const { message } = error as Error;
    const step = REFUSED_BY_APPARMOR.test(message) ? `\n${appArmorStep(realpathSync(bwrap))}\n` : ' ';
    throw refusal(`bubblewrap could not make a user namespace and its mounts (${message}).${step}`);
  }
}

const REFUSED_BY_APPARMOR =
  /setting up [ug]id map: Permission denied|Failed RTM_NEW(ADDR|LINK): Operation not permitted/;

function appArmorStep(bwrap: string): string {
  const file = '/etc/apparmor.d/bwrap';
  const profile = `abi <abi/4.0>,\\ninclude <tunables/global>\\nprofile bwrap ${bwrap} flags=(unconfined) {\\n  userns,\\n}\\n`;
  return [
    'Ubuntu 24.04 and later allow that only to a program with an AppArmor profile. This gives bubblewrap one:',
    `  printf '${profile}' | sudo tee ${file}`,
    `  sudo apparmor_parser -r ${file}`,
  ].join('\n');
}

async function outputOf(command: string[], sandbox?: Enclosure): Promise<string> {
  const workspace = new Workspace(sandbox);
  try {
    const cwd = workspace.makeFolder(new Map());
    const isSanitized = sandbox?.admitsSanitizer;
    const job: Job = { role: 'compile', command, cwd, env: {}, isSanitized, reads: [], writes: [cwd] };
    const exit = await workspace.run(job, { milliseconds: 30_000, stdoutBytes: MB });
    if (exit.code !== 0) throw new Error(exit.stderr.split('\n')[0]);
    return exit.stdout;
  } finally {
    workspace.remove();
  }
}
