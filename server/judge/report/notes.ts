import type { Settings } from '../../core/settings';
import type { JudgedRun } from '../compare/judged-run';

const ASK = 'The handout allows either: ask your instructor.';

/** What to tell a student about a case that does not count. Of ours, nothing if it goes as it does in Gridworld. */
export function noteOn({ test, run, observation }: JudgedRun, settings: Settings): string | undefined {
  const input = `This input does not count: it ${test.unfairness}.`;
  if (run.ending === 'crash') return `${input} Your program crashes on it.`;
  if (run.breach) return `${input} Your program does not stop on it.`;
  const differs = (reading: Settings): boolean => observation.difference(reading)?.kind === 'logic';
  if (!differs(settings)) {
    return test.name.startsWith('open/') ? undefined : `${input} Your program plays it as Gridworld does.`;
  }

  const blockedActor = settings.blockedActor === 'moves' ? 'stays' : 'moves';
  const blocked = /blocked (rabbit|fox)/.exec(input)?.[1];
  if (blocked && !differs({ ...settings, blockedActor })) {
    const [one, many] = blockedActor === 'stays' ? ['waits', 'wait'] : ['moves on', 'move on'];
    return `When blocked, your ${blocked === 'fox' ? `foxes ${many}` : `rabbit ${one}`}. ${ASK}`;
  }
  const robotPosition = settings.robotPosition === 'rowColumn' ? 'columnRow' : 'rowColumn';
  if (!differs({ ...settings, robotPosition })) {
    return `Your program reads the ${robotPosition === 'columnRow' ? 'column' : 'row'} first on the ROBOT line. ${ASK}`;
  }
  return `${input} Your program plays it differently from Gridworld.`;
}
