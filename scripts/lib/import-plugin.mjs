// Two ESLint rules on where an import leads. The usual ones pass over type-only or dynamic imports.
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { root } from './shell.mjs';

const RESOLUTION = { moduleResolution: ts.ModuleResolutionKind.Bundler, jsx: ts.JsxEmit.Preserve };
const nameOf = (file) => path.relative(root, file).replaceAll('\\', '/');

/** Each import's place in the text and its target: a file from the project's root, or a package's name. */
function importsOf(name, text = readFileSync(path.join(root, name), 'utf8')) {
  return ts.preProcessFile(text).importedFiles.map(({ fileName, pos }) => {
    if (!fileName.startsWith('.')) return { pos, target: fileName };
    const file = path.join(root, name);
    const resolved = ts.resolveModuleName(fileName, file, RESOLUTION, ts.sys).resolvedModule
      ?.resolvedFileName;
    return {
      pos,
      target: nameOf(resolved ?? path.join(file, '..', fileName)),
      isSource: /\.tsx?$/.test(resolved),
    };
  });
}

/** `check` returns what is wrong with one import, if anything. */
function importRule(check) {
  return {
    meta: { schema: false },
    create: ({ filename, sourceCode, options, report }) => ({
      Program() {
        const name = nameOf(filename);
        for (const found of importsOf(name, sourceCode.text)) {
          const message = check(name, found, options);
          if (message) report({ loc: sourceCode.getLocFromIndex(found.pos), message });
        }
      },
    }),
  };
}

const known = new Map();

function sourcesImportedBy(name) {
  const { mtimeMs } = statSync(path.join(root, name));
  if (known.get(name)?.mtimeMs !== mtimeMs) {
    known.set(name, {
      mtimeMs,
      targets: importsOf(name).flatMap(({ target, isSource }) => (isSource ? target : [])),
    });
  }
  return known.get(name).targets;
}

function routeBetween(start, goal) {
  const routes = new Map([[start, [start]]]);
  for (const [name, route] of routes) {
    if (name === goal) return route;
    for (const next of sourcesImportedBy(name)) if (!routes.has(next)) routes.set(next, [...route, next]);
  }
  return undefined;
}

export default {
  rules: {
    allowed: importRule(
      (name, { target }, bans) => bans.find(({ from, to }) => from.test(name) && to.test(target))?.because,
    ),
    'no-cycle': importRule((name, { target, isSource }) => {
      const route = isSource && routeBetween(target, name);
      return route && `This makes a cycle: ${[name, ...route].join(' → ')}`;
    }),
  },
};
