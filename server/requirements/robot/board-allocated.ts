import { type Check, missing, unsure, wrong } from '../check';
import { tokenOf } from '../cpp/declarations';
import { child, descendants, isName, type Node } from '../cpp/syntax';
import { shapeOf, typeOf } from '../cpp/types';
import { boardOf, codeRunBy, lacking } from './game-class';
import { allocates, isVariable } from './memory';

const DEMAND = 'The constructor must allocate the board';

export const BOARD_ALLOCATED: Check = {
  id: 'board-allocated',
  title: 'The constructor allocates m_pBoard',
  advice: 'In the constructor, write m_pBoard = new char*[rows]; and then a new char[columns] for each row.',
  clue: /\bnew\b|alloc\b|\bRobotGame\s*\(|\bclass\b/,
  find(program) {
    const board = boardOf(program);
    if (!board) return [lacking(program, 'RobotGame has no m_pBoard to allocate.')];
    const token = tokenOf(board);
    const type = typeOf(program, board);
    const shape = shapeOf(type).map(({ kind }) => kind);
    if (shape.length > 1 && shape.every((kind) => kind === 'array'))
      return [wrong(`${DEMAND} dynamically, and this array has a fixed size.`, token)];

    const code = codeRunBy(program, 'RobotGame');
    const uses = code.filter((node) => isName(node) && node.text === board.name);
    const inDoubt = unsure(`${DEMAND}. Check that it does.`, token);
    if (shape[0] !== 'pointer') return shape[0] === 'container' && uses.length > 0 ? [] : [inDoubt];

    const assignments = program
      .nodes('assignment_expression')
      .filter((node) => isVariable(board.name, child(node, 'left')));
    const local = program
      .named(board.name)
      .find(({ node }) => node.type === 'declaration' && code.includes(node));
    if (local && !assignments.some((node) => code.includes(node)))
      return [
        wrong(
          `${DEMAND}, but this declares a new local variable, and the member is never set.`,
          tokenOf(local),
        ),
      ];

    const setUps = uses.filter((use) => !isSetToNull(use));
    if (setUps.length > 0 && code.some(allocates)) return [];
    if (setUps.length > 0 || (board.value && descendants(board.value).some(allocates))) return [inDoubt];

    const elsewhere = assignments.find((node) => descendants(node).some(allocates) && !code.includes(node));
    const hasConstructor = code.length > 0;
    return elsewhere && hasConstructor
      ? [wrong(`${DEMAND}, and it does not reach this line.`, child(elsewhere, 'left') ?? elsewhere)]
      : [missing('The constructor does not allocate the board.', token)];
  },
};

/** As in `m_pBoard = nullptr`, and in the initializer `m_pBoard()`. */
function isSetToNull(use: Node): boolean {
  const variable = use.parent?.type === 'field_expression' ? use.parent : use;
  const { type, children = [] } = variable.parent ?? {};
  const isSet =
    (type === 'assignment_expression' || type === 'field_initializer') && children[0] === variable;
  return isSet && /^[({]?\s*(nullptr|NULL|0|)\s*[)}]?$/.test(children[children.length - 1].text);
}
