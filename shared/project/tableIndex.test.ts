import fc from 'fast-check';
import { expect, it } from 'vitest';
import { linksOf } from './derived';
import { Draft } from './edit';
import { emptyProject, linkKey, type Project } from './project';
import { CONNECTION_TYPES } from './schema';

const IDS = ['a', 'b', 'c', 'd', 'e'];

function expectTrueIndex(project: Project): void {
  for (const id of IDS) {
    const naming = project.links.filter(({ a, b }) => a === id || b === id);
    expect(linksOf(project, id)).toHaveLength(naming.size);
    expect(Object.fromEntries(linksOf(project, id).map(({ key, link }) => [key, link]))).toEqual(
      naming.toObject(),
    );
  }
}

it('gives each version of a project its own links, whichever versions were asked about before', () => {
  const id = fc.constantFrom(...IDS);
  const step = fc.record({
    a: id,
    b: id,
    type: fc.constantFrom(...CONNECTION_TYPES, null),
    asks: fc.boolean(),
  });
  const property = fc.property(fc.array(step, { maxLength: 40 }), (steps) => {
    const draft = new Draft(emptyProject());
    const versions = steps.map(({ a, b, type, asks }) => {
      if (type) draft.put('links', linkKey(a, b), { a, b, type, buildingId: 'b' });
      else draft.remove('links', linkKey(a, b));
      if (asks) expectTrueIndex(draft.project);
      return draft.project;
    });
    versions.reverse().forEach(expectTrueIndex);
  });
  fc.assert(property, { seed: 1 });
});
