import { Trash2 } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { jointsOn } from '../../../../shared/authoring/pieces/jointEdits';
import { changeScenario } from '../../../../shared/authoring/edits/scenarios';
import { describeExpectation } from '../../../../shared/playtest/wording';
import { partsOf } from '../../../../shared/project/derived';
import type { Operation } from '../../../../shared/project/edit';
import { displayName, type Project } from '../../../../shared/project/project';
import {
  BUILDING_TIMES,
  expectationSchema,
  PART_STATES,
  type Expectation,
  type Range,
  type Scenario,
} from '../../../../shared/project/schema';
import { useEditor, useProject, useSelection, useTyping, type Selection } from '../../../editor';
import { capitalised, Choice, IconButton, NumberInput, Row, Section } from '../../../ui';

const FLAGS = ['met', 'ignited', 'compromised', 'collapsed', 'broken', 'won', 'reachable'] as const;
const RANGES = [
  'health',
  'fuel',
  'integrity',
  'fragments',
  'sticksNeeded',
  ...BUILDING_TIMES,
] as const;
/** With no part selected, the joints of the chosen building are offered, up to this many. */
const MOST_JOINTS = 20;
const AXES = ['x', 'y', 'z'] as const;
const STATE_CHOICES = [...PART_STATES, 'loose or destroyed', 'standing or loose'];
const VARIANT_HELP = { title: 'Holds in', description: 'The one variant in which it is checked.' };
const AT_HELP = { title: 'Checked at', unit: 's', description: 'Left empty, at the end.' };

/** What could be expected of the objectives and of the selection. */
function offers(
  project: Project,
  { building, parts }: Selection,
  { duration }: Scenario,
): Expectation[] {
  const [part] = parts;
  const ofBuilding: Expectation[] = [
    { collapsed: true },
    { compromised: false },
    { integrity: [0.5, 1] },
    { sticksNeeded: [3, null], reachable: true },
    ...BUILDING_TIMES.map((time) => ({ [time]: [0, duration] })),
  ];
  const jointed =
    parts.size > 0 ? parts : new Set(partsOf(project, building ?? '').map(({ id }) => id));
  const joints = jointsOn(project, jointed).slice(0, MOST_JOINTS);
  const ofPart: Expectation[] = [
    { state: 'standing' },
    { state: 'destroyed' },
    { health: [1, null] },
    { ignited: true },
    { fuel: [0, 0.5] },
  ];
  return [
    ...(project.mission.objectives.length > 0 ? [{ won: true }] : []),
    ...project.mission.objectives.map(({ id }) => ({ objective: id, met: true })),
    ...(building === null ? [] : ofBuilding.map((check) => ({ building, ...check }))),
    ...(parts.size === 1 ? ofPart.map((check) => ({ part, ...check })) : []),
    ...(parts.size > 0 ? [{ parts: [...parts], moved: { y: [null, -1] as Range } }] : []),
    ...joints.map(({ id }) => ({ joint: id, broken: true })),
    { fragments: [0, project.settings.bodyBudget] },
  ];
}

type NumberHandlers = Pick<ComponentProps<typeof NumberInput>, 'onCommit' | 'onTyping'>;

function RangeRow({
  title,
  range,
  inputFor,
}: {
  title: string;
  range: Range;
  inputFor: (rangeWith: (value: number | undefined) => Range) => NumberHandlers;
}): ReactElement {
  return (
    <Row help={{ title, description: 'Both ends are included. An empty end is open.' }}>
      {['min', 'max'].map((end, i) => (
        <NumberInput
          key={end}
          label={`${title} ${end}`}
          placeholder={end}
          value={range[i] ?? undefined}
          step={0.05}
          {...inputFor((value) =>
            i === 0 ? [value ?? null, range[1]] : [range[0], value ?? null],
          )}
        />
      ))}
    </Row>
  );
}

function ExpectationFields({
  expectation,
  changeTo,
}: {
  expectation: Expectation;
  changeTo: (changed: Expectation) => Operation<void>;
}): ReactElement {
  const editor = useEditor();
  const setTyping = useTyping();
  const variants = useProject((project) => project.variants);
  function commit(fields: object): string | null {
    const { data, error } = expectationSchema.safeParse({ ...expectation, ...fields });
    if (data) editor.edit('Change expectation', changeTo(data));
    return error ? `${capitalised(error.issues[0].message)}.` : null;
  }
  const inputFor = (fieldsWith: (value: number | undefined) => object): NumberHandlers => ({
    onCommit: (value) => commit(fieldsWith(value)),
    onTyping(value) {
      const typed =
        value === null
          ? null
          : expectationSchema.safeParse({ ...expectation, ...fieldsWith(value) }).data;
      setTyping(typed ? changeTo(typed) : null);
    },
  });
  const { state, moved } = expectation;
  return (
    <>
      {state && (
        <Row help={{ title: 'State', description: 'What the part must be.' }}>
          <Choice
            label="State"
            value={[state].flat().join(' or ')}
            options={STATE_CHOICES}
            onChange={(choice) => commit({ state: choice.split(' or ') })}
          />
        </Row>
      )}
      {FLAGS.filter((flag) => expectation[flag] !== undefined).map((flag) => (
        <Row key={flag} help={{ title: capitalised(flag), description: 'Whether it must be so.' }}>
          <input
            type="checkbox"
            aria-label={capitalised(flag)}
            checked={expectation[flag]}
            onChange={({ target }) => commit({ [flag]: target.checked })}
          />
        </Row>
      ))}
      {RANGES.map((key) => {
        const range = expectation[key];
        return (
          range && (
            <RangeRow
              key={key}
              title={capitalised(key.replace(/At$/, ' at (s)').replace(/Needed$/, ' needed'))}
              range={range}
              inputFor={(rangeWith) => inputFor((value) => ({ [key]: rangeWith(value) }))}
            />
          )
        );
      })}
      {moved &&
        AXES.map((axis) => (
          <RangeRow
            key={axis}
            title={`Moved ${axis}`}
            range={moved[axis] ?? [null, null]}
            inputFor={(rangeWith) =>
              inputFor((value) => ({ moved: { ...moved, [axis]: rangeWith(value) } }))
            }
          />
        ))}
      {variants.length > 0 && (
        <Row help={VARIANT_HELP}>
          <Choice
            label={VARIANT_HELP.title}
            value={variants.find(({ id }) => id === expectation.variant) ?? null}
            options={[null, ...variants]}
            show={(variant) => (variant ? displayName(variant) : 'All')}
            onChange={(variant) => commit({ variant: variant?.id })}
          />
        </Row>
      )}
      <Row help={AT_HELP}>
        <NumberInput
          label={AT_HELP.title}
          placeholder="The end"
          value={expectation.at}
          step={0.1}
          {...inputFor((at) => ({ at }))}
        />
      </Row>
    </>
  );
}

export function ExpectationsEditor({ scenario }: { scenario: Scenario }): ReactElement {
  const editor = useEditor();
  const project = useProject((current) => current);
  const selection = useSelection();
  const { id, expect } = scenario;
  const variant = project.appliedVariant;
  const save = (label: string, changed: readonly Expectation[]): void =>
    editor.edit(label, (draft) => changeScenario(draft, id, () => ({ expect: changed })));
  return (
    <Section title="Expectations">
      {expect.map((expectation, index) => (
        <div key={index} className="lab-line top">
          <details className="grows">
            <summary>{describeExpectation(project, expectation)}</summary>
            <ExpectationFields
              expectation={expectation}
              changeTo={(changed) => (draft) =>
                changeScenario(draft, id, () => ({ expect: expect.with(index, changed) }))
              }
            />
          </details>
          <IconButton
            label="Delete expectation"
            icon={Trash2}
            onClick={() => save('Delete expectation', expect.toSpliced(index, 1))}
          />
        </div>
      ))}
      <div className="lab-line">
        <Choice
          label="Add an expectation"
          value={null}
          options={[null, ...offers(project, selection, scenario)]}
          show={(offer) => (offer ? describeExpectation(project, offer) : 'Add an expectation…')}
          onChange={(offer) =>
            offer && save('Add expectation', [...expect, { ...offer, ...(variant && { variant }) }])
          }
        />
      </div>
      <p className="note">Select a part to be offered expectations about it and its joints.</p>
    </Section>
  );
}
