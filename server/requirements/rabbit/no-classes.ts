import { type Check, wrong } from '../check';
import { child } from '../cpp/syntax';

export const NO_CLASSES: Check = {
  id: 'no-classes',
  title: 'No classes or structs',
  advice: 'Keep the values in separate variables or in an array, such as int position[2].',
  clue: /\b(class|struct)\b/,
  isBan: true,
  find: (program) =>
    program
      .nodes('class_specifier', 'struct_specifier')
      .filter((node) => child(node, 'body'))
      .map((node) => {
        const keyword = { ...node, end: node.start + node.type.indexOf('_') };
        return wrong('You may not use classes or structs.', child(node, 'name') ?? keyword);
      }),
};
