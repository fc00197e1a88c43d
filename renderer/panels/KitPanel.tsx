import type { ReactElement } from 'react';
import { KIT, type DrawMode, type KitEntry } from '../../shared/authoring/kit';
import { Tip } from '../controls/Tip';
import { features } from '../features/feature';
import { usePlay } from '../play/playStore';
import { metres } from '../tools/readout';
import { useTools } from '../tools/toolStore';
import { PartThumbnail } from './PartThumbnail';

const HOW: Record<DrawMode, string> = {
  point: 'Click in the viewport to place it.',
  span: 'Click to place it, or drag between two points.',
  area: 'Click to place it, or drag over a rectangle.',
};
const GROUPS = [...new Set(KIT.map((entry) => entry.group))];

function KitButton({ entry }: { entry: KitEntry }): ReactElement {
  const active = useTools(
    (state) => state.tool === 'place' && !state.borrowed && state.kitEntry === entry,
  );
  return (
    <Tip
      title={entry.label}
      help={`${metres(entry.part.size, ' × ')}, ${entry.part.material}. ${HOW[entry.draw]}`}
      side="right"
    >
      <button
        className="quiet kit-entry"
        aria-pressed={active}
        onClick={() =>
          useTools.setState({ tool: 'place', kitEntry: entry, placeYaw: 0, borrowed: null })
        }
      >
        <PartThumbnail parts={[entry.part]} />
        {entry.label}
      </button>
    </Tip>
  );
}

export function KitPanel(): ReactElement {
  const editing = usePlay((state) => state.phase === 'editing');
  return (
    <div className="panel scrolls">
      <fieldset disabled={!editing}>
        {features()
          .flatMap(({ kitStart }) => kitStart ?? [])
          .map((Added, i) => (
            <Added key={i} />
          ))}
        {GROUPS.map((group) => (
          <section key={group} className="kit-group" aria-label={group}>
            <h3>{group}</h3>
            {KIT.filter((entry) => entry.group === group).map((entry) => (
              <KitButton key={entry.id} entry={entry} />
            ))}
          </section>
        ))}
        {features()
          .flatMap(({ kitEnd }) => kitEnd ?? [])
          .map((Added, i) => (
            <Added key={i} />
          ))}
      </fieldset>
    </div>
  );
}
