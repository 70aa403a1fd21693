import { listOf } from '../../core/wording';
import { type Check, missing, unsure } from '../check';
import { isDefinition } from '../cpp/declarations';

const MOVES = /mov|step|advance|chase|hop|turn|update|hunt/i;
const RABBIT = /rabbit|bunny|hare/i;
const FOX = /fox/i;

/** What a function is for is plain only from its name. One that moves any actor serves both. */
const JOBS: Record<string, (name: string) => boolean> = {
  'loading the board': (name) => /load|read|pars|set_?up|populate/i.test(name),
  'moving the rabbit': (name) => MOVES.test(name) && (RABBIT.test(name) || !FOX.test(name)),
  'moving the foxes': (name) => MOVES.test(name) && (FOX.test(name) || !RABBIT.test(name)),
  'displaying the board': (name) => /display|print|show|draw|output|write|render/i.test(name),
};

export const FUNCTIONS: Check = {
  id: 'functions',
  title: 'Functions load the board, move the rabbit, move the foxes and display the board',
  advice: 'Write one for each, such as loadBoard, moveRabbit, moveFoxes and displayBoard.',
  clue: /\)\s*\{/,
  find(program) {
    const names = program.functions
      .filter((one) => isDefinition(one) && one.name !== 'rabbit')
      .map(({ name }) => name);
    const unclear = Object.keys(JOBS).filter((job) => !names.some(JOBS[job]));
    if (unclear.length === 0) return [];
    return names.length + program.nodes('lambda_expression').length < 2
      ? [missing(`You must use functions for ${listOf(unclear)}.`)]
      : [
          unsure(
            `Check that you have a function for ${listOf(unclear)}. Gridworld cannot tell from the names.`,
          ),
        ];
  },
};
