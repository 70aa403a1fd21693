import { BLOCKED_ACTOR_CHOICES } from '../../../core/settings';
import type { Case, Output, Profile } from '../../assignment';
import { BLOCKED_CASES } from './cases';
import { observe } from './compare/observe';
import { under } from './fairness';

/** A program takes the reading under which it stays right for longer. One that is split between the two takes neither. */
export async function study(play: (test: Case) => Promise<Output>): Promise<Profile> {
  const votes = await Promise.all(
    BLOCKED_CASES.map(async (test) => {
      const output = await play(test);
      const [moves, stays] = BLOCKED_ACTOR_CHOICES.map((reading) =>
        observe(under(test, reading), output).standing(),
      );
      // An actor that never moves is not waiting.
      const waits = stays.shown.length > moves.shown.length && stays.pending.length <= 1;
      return moves.shown.length > stays.shown.length ? 'moves' : waits ? 'stays' : undefined;
    }),
  );
  const taken = new Set(votes.filter((vote) => vote !== undefined));
  return { readings: taken.size === 1 ? { blockedActor: [...taken][0] } : {} };
}
