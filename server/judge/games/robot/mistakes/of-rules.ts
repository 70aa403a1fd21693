import type { RobotRules } from '../../../../core/robot/robot';
import type { KnownMistake } from '../../../assignment';
import type { Mutation } from './predict';

export function mistake(
  id: string,
  summary: string,
  ...variants: Partial<RobotRules>[]
): KnownMistake<Mutation> {
  return { id, summary, variants: variants.map((rules) => ({ rules })) };
}
