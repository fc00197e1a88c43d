import fc from 'fast-check';
import { expect, it } from 'vitest';
import { mapVec3 } from '../../shared/geometry/vec3';
import { writeProject } from '../../shared/project/file/writeProject';
import type { Project } from '../../shared/project/project';
import { referenceErrors } from '../../shared/project/references';
import { jointSchema, scenarioSchema } from '../../shared/project/schema';
import { isDirty } from '../editor';
import { acceptProposal } from '../features/proposals/proposal';
import { FRAME } from './frame';
import { HeadlessEditor } from './headlessEditor';

/** These need a window, a disk or a worker, and make no edit of their own. */
const NOT_HEADLESS =
  /^(file\.|help\.|play\.|edit\.(cut|copy)|model\.import|view\.walk|shots\.(still|video)|overlay\.(xray|carried|critical)|scenario\.test(All|InGodot)|variant\.testAll|review\.|weakPoints\.)/;

const START: Project = {
  ...FRAME,
  joints: FRAME.joints.set(
    'rope',
    jointSchema.parse({ id: 'rope', type: 'distance', a: 'crate', b: 'west' }),
  ),
  scenarios: [
    scenarioSchema.parse({ id: 's', actions: [{ type: 'damage', part: 'wall', amount: 5 }] }),
  ],
};

const place = fc
  .tuple(fc.integer({ min: -8, max: 8 }), fc.nat(10), fc.constantFrom(0, 0, 12))
  .map((quarters) => mapVec3(quarters, (count) => count / 4));
const handle = fc.constantFrom(null, null, 'axis:X', 'plane:Y', 'ring:Y', 'face:X');

async function started(): Promise<HeadlessEditor> {
  const editor = new HeadlessEditor(START);
  await editor.loadViewportPhysics();
  return editor;
}

it('any commands and gestures, undone, give the first project back, and redone, the last', async () => {
  const ids = (await started()).commands.all
    .map(({ id }) => id)
    .filter((id) => !NOT_HEADLESS.test(id));
  const edits = ids.filter((id) => !/^(view|overlay|playTool|sound)\./.test(id));
  const steps = fc.array(
    fc.oneof(
      { weight: 1, arbitrary: fc.record({ command: fc.constantFrom(...ids) }) },
      { weight: 5, arbitrary: fc.record({ command: fc.constantFrom(...edits) }) },
      {
        weight: 1,
        arbitrary: fc.record({ kit: fc.constantFrom('door', 'window', 'beam', 'wall'), at: place }),
      },
      // A drop changes nothing unless a part is in the air.
      { weight: 2, arbitrary: fc.record({ command: fc.constantFrom('nudge.up', 'build.drop') }) },
      // A handle does nothing unless its tool is in hand.
      { weight: 1, arbitrary: fc.record({ command: fc.constantFrom('tool.move', 'tool.rotate') }) },
      { weight: 2, arbitrary: fc.record({ select: fc.nat(50) }) },
      { weight: 2, arbitrary: fc.record({ from: place, to: place, handle }) },
    ),
    { minLength: 20, maxLength: 40 },
  );
  const labels = new Set<string>();

  const property = fc.asyncProperty(steps, async (sequence) => {
    const editor = await started();
    for (const step of sequence) {
      if ('command' in step) await editor.run(step.command);
      else if ('kit' in step) await editor.take(step.kit).then(() => editor.click(step.at));
      else if ('from' in step)
        editor.drag(step.from, step.to, {
          handle: editor.selected.length > 0 ? step.handle : null,
        });
      else
        editor.selection.selectParts(
          [...editor.project.parts.keys()]
            .sort()
            .slice(step.select % 4)
            .slice(0, 1 + (step.select % 3)),
        );
      // Generated buildings would make the later steps slow.
      if (editor.project.parts.size < 100) acceptProposal(editor);
      editor.camera.reset();
    }
    const last = editor.document.state.base;
    const { edits: made, position } = editor.document.state.history;
    for (const { label } of made) labels.add(label.split(' ')[0]);
    expect(referenceErrors(last)).toEqual([]);
    expect(editor.notices.state.notices.filter(({ tone }) => tone === 'error')).toEqual([]);

    for (let i = 0; i < position; i++) await editor.run('edit.undo');
    expect(writeProject(editor.project)).toBe(writeProject(START));
    expect(isDirty(editor.document.state)).toBe(false);
    for (let i = 0; i < position; i++) await editor.run('edit.redo');
    expect(writeProject(editor.document.state.base)).toBe(writeProject(last));
    expect(new Set([...editor.stage.all()].map(({ part }) => part.id))).toEqual(
      new Set(last.parts.keys()),
    );
  });
  await fc.assert(property, { seed: 13, numRuns: 100 });
  // The control: the sequences did make edits, of many kinds.
  expect([...labels]).toEqual(
    expect.arrayContaining([
      'Move',
      'Rotate',
      'Resize',
      'Place',
      'Delete',
      'Duplicate',
      'Turn',
      'Drop',
      'Mirror',
      'Array',
      'Draw',
      'Add',
    ]),
  );
});
