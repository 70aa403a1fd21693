import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { applyEdits, insert } from '../../server/core/text';
import { type AssignmentName, isCpp } from '../../server/requirements';
import { checkRequirements, loadChecker } from '../../server/requirements/node';
import { root } from '../support/fixture';

export type Fixture = string | Record<string, string>;

export function filesIn(folder: string) {
  return readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .filter(isCpp)
    .map((name) => ({
      path: name.replaceAll('\\', '/'),
      text: readFileSync(join(root, folder, name), 'utf8'),
    }));
}

export const filesOf = (texts: Record<string, string>) =>
  Object.entries(texts).map(([path, text]) => ({ path, text }));

export async function squigglesIn(assignment: AssignmentName, files) {
  return (await loadChecker()).remarks({ assignment, files }).filter(({ kind }) => kind === 'wrong');
}

/** One test a fixture, by the status that it must get. «These» mark all the requirement's squiggles. */
export function describeRequirement(
  assignment: AssignmentName,
  id: string,
  fixtures: { met?: Fixture[]; broken?: Fixture[]; unsure?: Fixture[] },
  complete = (fixture: string): Fixture => fixture,
) {
  describe(`the requirement ${id}`, () => {
    for (const [status, group] of Object.entries(fixtures)) {
      for (const fixture of group) {
        it(`is ${status}: ${JSON.stringify(fixture)}`, async () => {
          const whole = typeof fixture === 'string' ? complete(fixture) : fixture;
          const marked = filesOf(typeof whole === 'string' ? { [`${assignment}.cpp`]: whole } : whole);
          const files = marked.map(({ path, text }) => ({ path, text: text.replace(/[«»]/g, '') }));
          const requirement = (await checkRequirements(assignment, files)).find((one) => one.id === id)!;
          assert.equal(requirement.status, status, requirement.message);

          const places = (await squigglesIn(assignment, files))
            .filter((one) => one.id === id)
            .map(({ place }) => place!);
          const shown = files.map(({ path, text }) => {
            const marks = places
              .filter((place) => place.path === path)
              .flatMap(({ start, end }) => [insert(start, '«'), insert(end, '»')]);
            return { path, text: applyEdits(text, marks) };
          });
          assert.deepEqual(shown, marked);
        });
      }
    }
  });
}
