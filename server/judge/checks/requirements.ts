import { resolve } from 'node:path';
import type { Requirement } from '../../requirements';
import { checkRequirements } from '../../requirements/node';
import type { Project } from '../cpp/compile';
import { isUnit, type Source, withIncludes } from '../cpp/sources';

/** Of what was compiled. The handout's own header counts even where nothing includes it. */
export function requirementsOf(
  { assignment, folder, sources }: Project,
  units: readonly Source[],
): Promise<Requirement[]> {
  const compiled = withIncludes(units);
  const isHeader = (source: Source): boolean =>
    !isUnit(source) && `/${source.path}`.toLowerCase().endsWith(`/${assignment.name}.h`);
  const files = compiled.some(isHeader) ? compiled : [...compiled, ...sources.filter(isHeader).slice(0, 1)];
  return checkRequirements(
    assignment.name,
    files.map(({ path, text }) => ({ path: resolve(folder, path), text })),
  );
}
