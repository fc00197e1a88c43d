import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { plainProject } from '../../../testing/arbitraryProject';
import { LIMITS } from '../../schema/limits';
import { isError, type Problem } from '../../problem';
import { describeProblem } from '../describeProblem';
import { readProject } from './readProject';
import { writeProject } from '../writeProject';

const SHED = `{
  "format": "matchwood-project",
  "version": 1,
  "burnables": { "wood": { "burnRate": 6 } },
  "buildings": [{
    "id": "shed",
    "parts": [
      { "id": "post", "position": [0, 1, 0], "size": [0.2, 2, 0.2], "grounded": true },
      { "id": "roof", "position": [0, 2.1, 0], "size": [2, 0.2, 2] }
    ],
    "links": [{ "a": "post", "b": "roof", "type": "SURFACE" }]
  }],
  "scenarios": [{ "id": "cut", "actions": [{ "type": "damage", "part": "post", "amount": 9 }] }]
}
`;

function shedWith(from: string | RegExp, to: string): string {
  const text = SHED.replace(from, to);
  expect(text).not.toBe(SHED);
  return text;
}

const messages = (text: string) => readProject(text).problems.map((p) => describeProblem('f', p));

describe('a file as people save it', () => {
  it.each([
    ['a byte-order mark', `\uFEFF${SHED}`],
    ['CRLF', shedWith(/\n/g, '\r\n')],
    ['comments', shedWith('"version"', '// "a": [\n /* b: { */ "version"')],
    ['trailing commas', shedWith('"SURFACE" }', '"SURFACE", },')],
    ['other letter case', shedWith('SURFACE', 'Surface').replace('damage', 'DAMAGE')],
    ['other spellings of numbers', shedWith('[0, 1, 0]', '[-0, 1.0, 0e3]')],
  ])('reads as a clean one with %s', (_, text) => {
    const { project, problems } = readProject(text);
    expect(problems).toEqual([]);
    expect(plainProject(project!)).toEqual(plainProject(readProject(SHED).project!));
  });

  it('has the same positions with a byte-order mark and CRLF', () => {
    const text = shedWith('"b": "roof"', '"b": "rof"');
    expect(messages(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual(messages(text));
  });

  it.each(['', '// a comment\n'])('takes __proto__ as an id after %j', (start) => {
    const { project } = readProject(start + shedWith('"wood"', '"__proto__"'));
    expect(project!.burnables.get('__proto__')!.burnRate).toBe(6);
    expect(project!.burnables.get('wood')!.burnRate).toBe(10);
  });
});

describe('an unreadable file', () => {
  it.each([
    [' \n', /^f:1:1: the file is empty/],
    ['[gd_resource type="Resource"]', /^f:1:2: not a Matchwood file/],
    ['[1]', /^f:1:1: not a Matchwood file/],
    ['{ "name": "x" }', /^f:1:1: format: not a Matchwood file/],
    [shedWith('"version": 1', '"version": 2'), /^f:3:3: version: .*version 2, from a newer/],
    [shedWith('    "links"', '<<<<<<< HEAD\n"links"'), /^f:11:1: unresolved merge conflict/],
    [shedWith('true },', 'true }'), /^f:9:7: buildings\[0\].parts: .*expected a comma/],
    [shedWith('"shed"', '“shed”'), /^f:6:11: .*straight double quotes/],
    [shedWith('2.1', 'NaN'), /^f:9:39: .*parts\[1\].position: .*NaN is not a finite number/],
    [shedWith('"shed"', '"C:\\shed"'), /^f:6:11: .*lone backslash/],
    [`${SHED}{}`, /^f:15:1: .*more text after/],
  ])('is refused with its place and cause (%#)', (text, message) => {
    expect(readProject(text)).toMatchObject({ project: null, unreadable: true });
    expect(messages(text)).toEqual([expect.stringMatching(message)]);
  });

  it('is called truncated wherever it is cut', () => {
    for (let length = 1; length < SHED.trimEnd().length; length++) {
      const text = SHED.slice(0, length);
      expect(readProject(text).problems, text).toMatchObject([{ code: 'truncated' }]);
    }
  });
});

describe('a project with errors', () => {
  it.each([
    ['[2, 0.2, 2]', '[2, -1, 2]', '9:60: buildings[0].parts[1].size[1]: must be at least 0.001'],
    ['[2, 0.2, 2]', '[2, 2]', '9:48: buildings[0].parts[1].size: expected exactly 3 items'],
    ['2.1', '5001', '9:39: buildings[0].parts[1].position[1]: must be at most 5,000'],
    ['2.1', '"2,1"', 'expected a number, but found the text "2,1"'],
    ['2.1', '1e999', '9:39: buildings[0].parts[1].position[1]: this number is too large'],
    [', "size": [2, 0.2, 2]', '', '9:7: buildings[0].parts[1].size: this field is missing'],
    ['SURFACE', 'SURFAC', 'but found the text "SURFAC"; did you mean "SURFACE"?'],
    ['"damage"', '"damge"', 'actions[0].type: expected one of damage, dynamite'],
    ['"burnRate": 6', '"burnRate": null', '4:28: burnables.wood.burnRate: expected a number'],
    ['6 } }', '6 }, "wood": {} }', '4:45: burnables.wood: duplicate key'],
    ['"links"', '"parts": [], "links"', '11:5: buildings[0].parts: duplicate key'],
    ['"version": 1', '"version": "1"', '3:3: version: expected 1, but found the text "1"'],
  ])('is refused when %s becomes %s', (from, to, message) => {
    const text = shedWith(from, to);
    expect(readProject(text)).toMatchObject({ project: null, unreadable: false });
    expect(messages(text)).toEqual([expect.stringContaining(message)]);
  });

  it('still opens with a reference to nothing', () => {
    const text = shedWith('"b": "roof"', '"b": "rofo"');
    expect(readProject(text).project!.links.size).toBe(1);
    expect(messages(text)).toEqual([
      expect.stringMatching(/^f:11:30: buildings\[0\].links\[0\].b: .*Did you mean "roof"\?$/),
    ]);
  });

  it('keeps both copies of a pasted building, each linked to its own parts', () => {
    const document = JSON.parse(SHED);
    document.buildings.push(document.buildings[0]);
    const { project, problems } = readProject(JSON.stringify(document));
    expect(problems.map(({ code }) => code)).toEqual(Array(3).fill('duplicate-id'));
    expect([...project!.parts.keys()].sort()).toEqual(['post', 'post-2', 'roof', 'roof-2']);
    expect(readProject(writeProject(project!)).problems).toEqual([]);
  });

  it.each(['parts', 'links'] as const)(
    'is refused for too many %s before they are read',
    (list) => {
      const withCount = (count: number) => {
        const buildings = [{ id: 'b', [list]: Array(count).fill(0) }];
        return readProject(JSON.stringify({ ...JSON.parse(SHED), buildings }));
      };
      expect(withCount(LIMITS[list] + 1).problems).toMatchObject([{ code: 'limit' }]);
      expect(withCount(1).problems).toMatchObject([{ code: 'schema' }]);
    },
  );

  it('may nest 64 deep and no deeper', () => {
    const nested = (depth: number) =>
      shedWith('{', `{ "_a": ${'['.repeat(depth - 1)}${']'.repeat(depth - 1)},`);
    expect(readProject(nested(64)).problems).toEqual([]);
    expect(readProject(nested(65)).problems).toMatchObject([
      { code: 'limit', line: 1, column: 72 },
    ]);
    expect(readProject(nested(500_000)).problems).toMatchObject([{ code: 'limit' }]);
  });

  it('is refused past the size limit', () => {
    expect(readProject(SHED.padEnd(LIMITS.fileBytes + 1)).problems).toMatchObject([
      { code: 'limit' },
    ]);
  });
});

describe('warnings', () => {
  it.each([
    ['"grounded"', '"gronded"', 'grounded'],
    ['"burnRate"', '"burn_rate"', 'burnRate'],
    ['"scenarios"', '"Scenario"', 'scenarios'],
  ])('give the likely name when %s is typed %s', (from, to, likely) => {
    const text = shedWith(from, to);
    expect(readProject(text).problems.some(isError)).toBe(false);
    expect(messages(text)).toEqual([expect.stringContaining(`did you mean "${likely}"?`)]);
    expect(writeProject(readProject(text).project!)).toContain(to);
  });

  it('explain a missing field that is misspelt', () => {
    expect(messages(shedWith('"position"', '"postion"'))).toEqual([
      expect.stringContaining('position: this field is missing'),
      expect.stringContaining('did you mean "position"?'),
    ]);
  });

  it('mention an unknown field once, and a studio’s own not at all', () => {
    expect(messages(shedWith(/"size"/g, '"loot": 1, "size"'))).toEqual([
      expect.stringContaining('"loot" (used 2 times) is not a known field'),
    ]);
    expect(messages(shedWith(/"size"/g, '"x-loot": 1, "size"'))).toEqual([]);
  });

  it('mention a value that is given twice', () => {
    const { project, problems } = readProject(shedWith('"burnRate"', '"burnRate": 2, "burnRate"'));
    expect(problems).toMatchObject([{ severity: 'warning', code: 'duplicate-key', column: 43 }]);
    expect(project!.burnables.get('wood')!.burnRate).toBe(6);
  });

  it('from further checks point to their subjects, and wait until there are no errors', () => {
    const checks = (): Problem[] => [
      {
        severity: 'warning',
        code: 'own',
        message: 'Odd.',
        subject: { kind: 'parts', ids: ['roof'] },
      },
    ];
    expect(readProject(SHED, checks).problems).toMatchObject([{ code: 'own', line: 9, column: 7 }]);
    expect(readProject(shedWith('"b": "roof"', '"b": "x"'), checks).problems).toMatchObject([
      { code: 'missing-reference' },
    ]);
  });
});

describe('a damaged file', () => {
  it('always gives a project or an error, and every problem has a place', () => {
    const pieces = [...'{}[]",:\\/\n\0-e', '', '/*', 'null', '{}', '[]', '"__proto__"', '1e999'];
    const splice = fc.tuple(fc.nat(SHED.length), fc.nat(12), fc.constantFrom(...pieces));
    fc.assert(
      fc.property(fc.array(splice, { minLength: 1, maxLength: 3 }), (splices) => {
        const text = splices.reduce(
          (soFar, [at, cut, piece]) => soFar.slice(0, at) + piece + soFar.slice(at + cut),
          SHED,
        );
        const { project, problems } = readProject(text);
        expect(project !== null || problems.some(isError)).toBe(true);
        expect(problems.filter(({ line, column, path }) => !line || !column || !path)).toEqual([]);
      }),
      { seed: 3, numRuns: 2000 },
    );
  });
});
