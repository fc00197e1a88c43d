import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { timeText } from '../../../../shared/playtest/wording';
import { useEditor, usePlay, useProject } from '../../../editor';
import { IconButton } from '../../../ui';
import { askWhy, currentStory, useWhy } from './whyStore';

function Card(): ReactElement | null {
  const editor = useEditor();
  // Render again when either changes: `currentStory` reads them.
  usePlay(({ events }) => events);
  useProject((project) => project);
  const story = currentStory(editor);
  if (!story) return null;
  return (
    <section className="lab-overlay why" aria-label="Why">
      <header>
        <p>{story.sentences.join(' ')}</p>
        <IconButton label="Close the story" icon={X} onClick={() => askWhy(editor, null)} />
      </header>
      <ol className="scrolls">
        {story.steps.map(({ event, text }) => (
          <li key={event.id}>
            <button
              className={`plain list-row event-${event.type}`}
              title={`${text}. Click to rewind to it.`}
              onClick={() => editor.play.scrubTo(event.tick)}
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
