import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Share } from '../../../../shared/playtest/why/chain';
import type { Subject } from '../../../../shared/playtest/why/subjects';
import { timeText } from '../../../../shared/playtest/wording';
import { nameIn } from '../../../../shared/project/project';
import { useEditor, usePlay, useProject } from '../../../editor';
import { capitalised, IconButton, percent, rounded } from '../../../ui';
import { askWhy, askWhyOfPart, currentStory, useWhy } from './whyStore';

/** More would bury the chain of events under them. */
const MOST_SHARES = 6;

function Shares({
  title,
  shares,
}: {
  title: string;
  shares: readonly Share[];
}): ReactElement | null {
  const editor = useEditor();
  if (shares.length === 0) return null;
  const total = (some: readonly Share[]): number => some.reduce((sum, { cost }) => sum + cost, 0);
  const rest = shares.slice(MOST_SHARES);
  const others = rest.length > 0 ? [{ label: `${rest.length} others`, cost: total(rest) }] : [];
  const shown: Share[] = [...shares.slice(0, MOST_SHARES), ...others];
  return (
    <ol className="shares" aria-label={title}>
      <li className="dim">{title}</li>
      {shown.map(({ label, cost, part }, i) => {
        const width = percent(cost / total(shares));
        const row = (
          <>
            <span className="grows">{capitalised(label)}</span>
            <small>{rounded(cost, 1)} hp</small>
            <b>{width}</b>
          </>
        );
        return (
          <li key={i} style={{ backgroundSize: `${width} 100%` }}>
            {part === undefined ? (
              <span className="list-row">{row}</span>
            ) : (
              <button
                className="plain list-row"
                title="Why?"
                onClick={() => askWhyOfPart(editor, part)}
              >
                {row}
              </button>
            )}
          </li>
        );
      })}
    </ol>
  );
}

function Card({ subject }: { subject: Subject }): ReactElement | null {
  const editor = useEditor();
  // Render again when either changes: `currentStory` reads them.
  usePlay(({ events }) => events);
  const project = useProject((current) => current);
  const story = currentStory(editor);
  if (!story) return null;
  const building = subject.kind === 'part' ? project.parts.get(subject.id)?.buildingId : undefined;
  return (
    <section className="lab-overlay why" aria-label="Why">
      <header>
        <p>{story.sentences.join(' ')}</p>
        <IconButton label="Close the story" icon={X} onClick={() => askWhy(editor, null)} />
      </header>
      <div className="scrolls">
        <Shares title="Integrity lost, by source" shares={story.shares?.bySource ?? []} />
        <Shares title="Integrity lost, by part" shares={story.shares?.byPart ?? []} />
        <ol aria-label="Steps">
          {story.steps.map(({ event, text }) => (
            <li key={event.id}>
              <button
                className={`plain list-row event-${event.type}`}
                title="Click to rewind to it."
                onClick={() => editor.play.scrubTo(event.tick)}
              >
                <time>{timeText(event.tick)}</time>
                <span className="grows">{text}</span>
              </button>
            </li>
          ))}
        </ol>
      </div>
      {building !== undefined && (
        <button
          className="plain"
          onClick={() => askWhy(editor, { kind: 'building', id: building })}
        >
          And {nameIn(project, 'buildings', building)} as a whole?
        </button>
      )}
    </section>
  );
}

export function WhyCard(): ReactElement | null {
  const { subject } = useWhy();
  return subject && <Card key={`${subject.kind} ${subject.id}`} subject={subject} />;
}
