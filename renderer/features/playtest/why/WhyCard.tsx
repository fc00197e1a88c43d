import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { timeText } from '../../../../shared/playtest/wording';
import { IconButton } from '../../../controls/IconButton';
import { scrubTo } from '../../../play/playback';
import { usePlay } from '../../../play/playStore';
import { useProject } from '../../../stores/document';
import { askWhy, currentStory, useWhy } from './whyStore';

function Card(): ReactElement | null {
  // The story follows these, and reads them itself.
  usePlay(({ events }) => events);
  useProject((project) => project);
  const story = currentStory();
  if (!story) return null;
  return (
    <section className="lab-overlay why" aria-label="Why">
      <header>
        <p>{story.sentences.join(' ')}</p>
        <IconButton label="Close the story" icon={X} onClick={() => askWhy(null)} />
      </header>
      <ol className="scrolls">
        {story.steps.map(({ event, text }) => (
          <li key={event.id}>
            <button
              className={`plain list-row event-${event.type}`}
              title={`${text}. Click to rewind to it.`}
              onClick={() => scrubTo(event.tick)}
            >
              <time>{timeText(event.tick)}</time>
              <span className="grows">{text}</span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function WhyCard(): ReactElement | null {
  const { part } = useWhy();
  return part === null ? null : <Card key={part} />;
}
