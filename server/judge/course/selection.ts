import { listOf } from '../../core/wording';
import type { HandedIn } from './download/handed-in';

/** The submissions that `--only` names: each by its row's name, a student's name or id, or a part that fits one. */
export function submissionsNamed(names: readonly string[], all: readonly HandedIn[]): HandedIn[] {
  const labelsOf = ({ name, students }: HandedIn): (string | undefined)[] => [
    name,
    ...students.flatMap((student) => [
      student.name,
      student.canvasId,
      student.moodleId,
      ...(student.ids ?? []),
    ]),
  ];
  const named = names.map((typed) => {
    const wanted = typed.toLowerCase();
    const tries = [
      all.filter(({ name }) => name === typed),
      all.filter((submission) => labelsOf(submission).some((label) => label?.toLowerCase() === wanted)),
      all.filter(({ name }) => name.toLowerCase().includes(wanted)),
    ];
    const found = tries.find(({ length }) => length > 0);
    if (!found) throw new Error(`--only ${typed} fits no submission`);
    if (found.length > 1) throw new Error(`--only ${typed} fits ${listOf(found.map(({ name }) => name))}`);
    return found[0];
  });
  return [...new Set(named)];
}
