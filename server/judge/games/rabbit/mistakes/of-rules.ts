import type { RabbitRules } from '../../../../core/rabbit/chase';
import type { KnownMistake } from '../../../assignment';
import type { Mutation } from './mutation';

export function mistake(
  id: string,
  summary: string,
  ...variants: Partial<RabbitRules>[]
): KnownMistake<Mutation> {
  return { id, summary, variants: variants.map((rules) => ({ rules })) };
}

/** Students write one export function for the rabbit and another for the foxes, so a slip can be in either. */
export function ofAnyActor(
  id: string,
  summary: string,
  ...variants: Partial<RabbitRules>[]
): KnownMistake<Mutation> {
  const partialVariants = variants.flatMap((rules): Mutation[] => [
    { rules, only: 'RABBIT' },
    { rules, only: 'FOX' },
  ]);
  return { ...mistake(id, summary, ...variants), partialVariants };
}
