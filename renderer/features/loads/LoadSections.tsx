import type { ReactElement } from 'react';
import { length, type Vec3 } from '../../../shared/geometry/vec3';
import { linksOf, otherEnd } from '../../../shared/project/derived';
import type { Link } from '../../../shared/project/schema';
import { CommandButton, partName, useDocument, useEditor, usePlay, type Slots } from '../../editor';
import { Row, Section } from '../../ui';
import { colorOf, useLoadOverlay } from './overlay';
import { snapshotOf } from './playLoads';
import { shownLoad } from './shownLoads';

const MOST_ROWS = 12;

function figure(value: number): string {
  const rounded = Math.abs(value) >= 100 ? Math.round(value) : Math.round(value * 10) / 10;
  return (rounded + 0).toLocaleString('en-US');
}

/** Follows the building's loads. Solving after every edit is slow, so it waits for the overlay. */
function LoadSection({
  building,
  children,
}: {
  building: string;
  children: () => ReactElement;
}): ReactElement {
  const editor = useEditor();
  usePlay(() => snapshotOf(editor, building));
  useDocument((state) => state.inTransaction);
  const asked = useLoadOverlay((state) => state.shown);
  return (
    <Section title="Loads">
      {asked ? children() : <CommandButton id="overlay.loads">Show loads</CommandButton>}
    </Section>
  );
}

function Utilisation({ share }: { share: number }): ReactElement {
  return (
    <span>
      {(100 * share).toFixed(1)}%{' '}
      <i className="load-swatch" style={{ background: colorOf(share) }} />
    </span>
  );
}

function Vector({ value }: { value: Vec3 }): ReactElement {
  return (
    <span>
      {figure(length(value))} <small>({value.map(figure).join('; ')})</small>
    </span>
  );
}

/** The most loaded links first. A row's name selects its link. */
function LoadTable({
  rows,
}: {
  rows: readonly { key: string; link: Link; name: string }[];
}): ReactElement {
  const editor = useEditor();
  const loaded = rows
    .flatMap((row) => {
      const load = shownLoad(editor, row.link);
      return load ? [{ ...row, load }] : [];
    })
    .sort((a, b) => b.load.utilisation - a.load.utilisation);
  if (loaded.length === 0) return <p className="note">No link here is holding anything.</p>;
  return (
    <>
      <table className="load-table">
        <thead>
          <tr>
            <th>Link</th>
            <th title="Force, in newtons">N</th>
            <th title="Moment about the centre of the contact, in newton metres">N·m</th>
            <th title="Utilisation: its load as a share of its strength">Used</th>
          </tr>
        </thead>
        <tbody>
          {loaded.slice(0, MOST_ROWS).map(({ key, name, load }) => (
            <tr key={key}>
              <td>
                <button
                  className="text-link"
                  title={`Select the link: ${name}`}
                  onClick={() => editor.selection.selectLinks([key])}
                >
                  {name}
                </button>
              </td>
              <td>{figure(length(load.force))}</td>
              <td>{figure(length(load.moment))}</td>
              <td>
                <Utilisation share={load.utilisation} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {loaded.length > MOST_ROWS && (
        <p className="note">And {loaded.length - MOST_ROWS} that carry less.</p>
      )}
    </>
  );
}

function OneLink({ link }: { link: Link }): ReactElement {
  const editor = useEditor();
  const load = shownLoad(editor, link);
  if (!load) return <p className="note">This link is not holding anything.</p>;
  const exerts = `${partName(editor, link.a)} exerts on ${partName(editor, link.b)}`;
  return (
    <>
      <Row
        help={{
          title: 'Force',
          unit: 'N',
          description: `What ${exerts}: its size, then X, Y and Z.`,
        }}
      >
        <Vector value={load.force} />
      </Row>
      <Row
        help={{
          title: 'Moment',
          unit: 'N·m',
          description: `What ${exerts}, about the centre of their contact.`,
        }}
      >
        <Vector value={load.moment} />
      </Row>
      <Row
        help={{
          title: 'Utilisation',
          description: 'Its load as a share of its strength. It breaks above 100%.',
        }}
      >
        <Utilisation share={load.utilisation} />
      </Row>
      {load.reinforcement > 1 && (
        <p className="note warn">
          Made {load.reinforcement.toFixed(1)} times as strong so that it stands as built.
        </p>
      )}
    </>
  );
}

export function LinkLoads({ project, keys }: Slots['linkSections']): ReactElement | null {
  const editor = useEditor();
  const rows = [...keys].flatMap((key) => {
    const link = project.links.get(key);
    return link
      ? [{ key, link, name: `${partName(editor, link.a)} – ${partName(editor, link.b)}` }]
      : [];
  });
  if (rows.length === 0) return null;
  return (
    <LoadSection building={rows[0].link.buildingId}>
      {() => (rows.length === 1 ? <OneLink link={rows[0].link} /> : <LoadTable rows={rows} />)}
    </LoadSection>
  );
}

export function PartLoads({ project, parts }: Slots['partSections']): ReactElement | null {
  const editor = useEditor();
  const part = parts.length === 1 ? parts[0] : undefined;
  if (!part) return null;
  const rows = linksOf(project, part.id).map((keyed) => ({
    ...keyed,
    name: partName(editor, otherEnd(keyed.link, part.id)),
  }));
  if (rows.length === 0) return null;
  return <LoadSection building={part.buildingId}>{() => <LoadTable rows={rows} />}</LoadSection>;
}
