import { useState, type ReactElement } from 'react';
import { length, type Vec3 } from '../../../shared/geometry/vec3';
import { linksOf, otherEnd } from '../../../shared/project/derived';
import type { Link } from '../../../shared/project/schema';
import { CommandButton, partName, useDocument, useEditor, usePlay, type Slots } from '../../editor';
import { figure, Row, Section, SortButton, sortedBy, type SortOrder } from '../../ui';
import { colorOf, useLoadOverlay } from './overlay';
import { snapshotOf } from './playLoads';
import { shownLoad } from './shownLoads';

const MOST_ROWS = 12;

const COLUMNS = [
  { key: 'name', title: 'Link', help: 'By name' },
  { key: 'force', title: 'N', help: 'Force, in newtons' },
  { key: 'moment', title: 'N·m', help: 'Moment about the centre of the contact, in newton metres' },
  { key: 'used', title: 'Used', help: 'Utilisation: its load as a share of its strength' },
] as const;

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

/** The links that carry most come first, until a heading is clicked. A row's name selects its link. */
function LoadTable({
  rows,
}: {
  rows: readonly { key: string; link: Link; name: string }[];
}): ReactElement {
  const editor = useEditor();
  const [order, setOrder] = useState<SortOrder<(typeof COLUMNS)[number]['key']>>({
    key: 'force',
    descending: true,
  });
  const [most, setMost] = useState(MOST_ROWS);
  const loaded = sortedBy(
    rows.flatMap((row) => {
      const load = shownLoad(editor, row.link);
      if (!load) return [];
      return {
        ...row,
        force: length(load.force),
        moment: length(load.moment),
        used: load.utilisation,
      };
    }),
    order,
  );
  if (loaded.length === 0) return <p className="note">No link here is holding anything.</p>;
  return (
    <>
      <table className="load-table">
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th key={column.key}>
                <SortButton column={column} order={order} onSort={setOrder} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {loaded.slice(0, most).map(({ key, name, force, moment, used }) => (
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
              <td>{figure(force)}</td>
              <td>{figure(moment)}</td>
              <td>
                <Utilisation share={used} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {loaded.length > most && (
        <p className="note">
          The first {most} of {loaded.length} in this order.{' '}
          <button className="small" onClick={() => setMost(4 * most)}>
            Show more
          </button>
        </p>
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
