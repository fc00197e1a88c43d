import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { arbitraryProject, plainProject } from '../../../testing/arbitraryProject';
import { Draft, type Operation } from '../../edit';
import { becomeProject } from '../../merge';
import { linkKey } from '../../project';
import { readProject } from '../open/readProject';
import { toDocument, writeProject } from '../writeProject';
import { rewriteProject } from './rewriteProject';

const BY_HAND = `// The old well
{ "version": 1, "format": "matchwood-project",
\t"buildings": [{
\t\t"id": "well", "totalHealth": 100.0,
\t\t"parts": [
\t\t\t{"id": "roof", "size": [2.0, 0.1, 2], "position": [0,2.05,0]}, // tin
\t\t\t/* load-bearing */
\t\t\t{"id": "pole", "position": [0,1,0], "size": [0.2,2,0.2], "grounded": true} // oak
\t\t],
\t\t"links": [{"a": "pole", "b": "roof", "type": "surface"},],
\t}]
}`;

function savedAfter(operation: Operation, text = BY_HAND): string {
  const project = readProject(text).project!;
  const draft = new Draft(project);
  operation(draft);
  return rewriteProject({ text, project }, draft.project);
}

const addPart =
  (id: string): Operation =>
  (draft) =>
    draft.put('parts', id, { ...draft.project.parts.get('roof')!, id });
const partLine = (id: string) => `{ "id": "${id}", "position": [0, 2.05, 0], "size": [2, 0.1, 2] }`;

describe('saving a file that was written by hand', () => {
  it.each<[string, Operation, string | RegExp, string]>([
    ['nothing', () => undefined, '', ''],
    [
      'a moved part',
      (d) => d.update('parts', 'pole', { position: [3, 1, 0] }),
      '[0,1,0]',
      '[3,1,0]',
    ],
    [
      'a new field',
      (d) => d.update('parts', 'pole', { health: 5 }),
      ' "grounded"',
      ' "health": 5, "grounded"',
    ],
    [
      'a field reset',
      (d) => d.update('parts', 'pole', { grounded: false }),
      ', "grounded": true',
      '',
    ],
    ['a spelt-out default', (d) => d.update('buildings', 'well', { totalHealth: 7 }), '100.0', '7'],
    [
      'a link type',
      (d) => d.update('links', linkKey('pole', 'roof'), { type: 'WEAK' }),
      'surface',
      'WEAK',
    ],
    ['a first part', addPart('a'), '"parts": [', `"parts": [\n\t\t\t${partLine('a')},`],
    ['a last part', addPart('q'), '} // oak', `}, // oak\n\t\t\t${partLine('q')}`],
    ['a deleted part', (d) => d.remove('parts', 'roof'), /\n.*tin/, ''],
  ])('changes only what it must for %s', (_, operation, from, to) => {
    const expected = BY_HAND.replace(from, to);
    expect(savedAfter(operation)).toBe(expected);
    expect(savedAfter(operation, BY_HAND.replaceAll('\n', '\r\n'))).toBe(
      expected.replaceAll('\n', '\r\n'),
    );
  });

  it("keeps a file in Matchwood's own layout in that layout", () => {
    const tidy = writeProject(readProject(BY_HAND).project!);
    const saved = savedAfter(addPart('q'), tidy);
    expect(saved).toBe(writeProject(readProject(saved).project!));
  });

  it('keeps its comments on the way from any project to any other', () => {
    const layouts = fc.constantFrom(0, 1, 4);
    let keptComments = 0;
    fc.assert(
      fc.property(arbitraryProject, arbitraryProject, layouts, (from, to, indent) => {
        const text = `// mine\n${JSON.stringify(toDocument(from), null, indent)}`;
        const saved = savedAfter((draft) => becomeProject(draft, to), text);
        expect(plainProject(readProject(saved).project!)).toEqual(plainProject(to));
        if (saved.startsWith('// mine')) keptComments++;
      }),
      { seed: 3, numRuns: 40 },
    );
    expect(keptComments).toBe(40);
  });

  it('refuses to give a text that would not open again', () => {
    const spoil: Operation = (draft) => draft.update('parts', 'pole', { position: [NaN, 0, 0] });
    expect(() => savedAfter(spoil)).toThrow(/not saved.*parts\[0\].position\[0\]/);
  });
});
