import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { displayName, nameIn } from '../../../shared/project/project';
import {
  CommandButton,
  frameSelection,
  useEditor,
  useSelection,
  useSettledProject,
} from '../../editor';
import { figure, percent, SortButton, sortedBy, VirtualList, type SortOrder } from '../../ui';
import { matchesFilter } from '../select';
import { highestOf, tintFor, valuesOf } from './colours';
import { rankingPanelState, useRanking, useRankingPanel } from './ranking';
import { progressOf } from './RankingLegend';

const COLUMNS = [
  {
    key: 'name',
    title: 'Part',
    help: 'Click a row to select the part, and double-click to look at it.',
  },
  { key: 'newtons', title: 'Carries (N)', help: 'What bears down on it, as built.' },
  {
    key: 'kilograms',
    title: 'Falls (kg)',
    help: 'The mass that falls or is destroyed without it, in a real run of 1.5 s.',
  },
  {
    key: 'parts',
    title: 'Falls (parts)',
    help: 'How many other parts fall or are destroyed without it.',
  },
  { key: 'lost', title: 'Integrity lost', help: 'What its loss costs the building.' },
] as const;
type Column = (typeof COLUMNS)[number]['key'];

const UNTRIED = '…';

/** The selected building's parts, the most critical first. Of equals, the most loaded is first. */
export function RankingPanel(): ReactElement {
  const editor = useEditor();
  const ranking = useRanking();
  const selected = useSelection((state) => state.parts);
  const parts = useSettledProject().parts;
  const [order, setOrder] = useState<SortOrder<Column>>({ key: 'kilograms', descending: true });
  const filter = useRankingPanel((state) => state.filter);
  useEffect(() => {
    rankingPanelState(editor).setState({ shown: true });
    return () => rankingPanelState(editor).setState({ shown: false });
  }, [editor]);

  const rows = useMemo(() => {
    const all = [...(ranking.carried ?? [])].flatMap(([id, newtons]) => {
      const [part, loss] = [parts.get(id), ranking.losses.get(id)];
      if (!part || !matchesFilter(part, filter)) return [];
      return {
        id,
        name: displayName(part),
        newtons,
        kilograms: loss?.kilograms,
        parts: loss?.parts,
        lost: loss && 1 - loss.integrity,
      };
    });
    return sortedBy(all, order);
  }, [ranking, parts, filter, order]);
  const [mostCarried, mostLost] = (['carried', 'critical'] as const).map((one) =>
    highestOf(valuesOf(ranking, one)),
  );

  function renderRow(index: number): ReactElement {
    const { id, name, newtons, kilograms, parts: count, lost } = rows[index];
    return (
      <div
        role="row"
        className="list-row ranking-row"
        aria-selected={selected.has(id)}
        onClick={() => editor.selection.selectParts([id])}
        onDoubleClick={() => frameSelection(editor)}
      >
        <span role="cell" className="grows">
          <button className="text-link" title={name}>
            {name}
          </button>
        </span>
        <span role="cell">
          {figure(newtons)}{' '}
          <i className="swatch" style={{ background: tintFor(newtons, mostCarried).color }} />
        </span>
        <span role="cell">
          {kilograms === undefined ? UNTRIED : figure(kilograms)}{' '}
          <i className="swatch" style={{ background: tintFor(kilograms ?? 0, mostLost).color }} />
        </span>
        <span role="cell">{count ?? UNTRIED}</span>
        <span role="cell">{lost === undefined ? UNTRIED : percent(lost)}</span>
      </div>
    );
  }

  return (
    <div className="panel">
      <div className="bar">
        <input
          type="search"
          aria-label="Filter the ranking"
          placeholder="Filter, such as post"
          value={filter}
          onChange={(event) => rankingPanelState(editor).setState({ filter: event.target.value })}
        />
        <span className="grows dim" role="status">
          {filter && rows.length > 0 && rows.every(({ kilograms }) => kilograms !== undefined)
            ? `All ${rows.length} matching parts have been tried.`
            : progressOf(ranking) ||
              `Every part of ${nameIn(editor.project, 'buildings', ranking.building ?? '')} has been tried.`}
        </span>
        <CommandButton id="overlay.carried">Colour by load</CommandButton>
        <CommandButton id="overlay.critical">Colour by falls</CommandButton>
      </div>
      <div className="panel ranking" role="table" aria-label="Ranking">
        <div role="row" className="ranking-row ranking-head">
          {COLUMNS.map((column) => (
            <span
              key={column.key}
              role="columnheader"
              className={column.key === 'name' ? 'grows' : ''}
            >
              <SortButton column={column} order={order} onSort={setOrder} />
            </span>
          ))}
        </div>
        <VirtualList role="rowgroup" count={rows.length}>
          {renderRow}
        </VirtualList>
      </div>
    </div>
  );
}
