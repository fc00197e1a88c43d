import { useEffect, type ReactElement } from 'react';
import { hookFor, perEditor, useDocument, useEditor } from '../../editor';
import { GUIDE_STEPS } from './guideSteps';

export const GUIDE_SAMPLE = 'saloon.matchwood.json';

/** The step that is shown; past the last one, the guide is closed. Kept, so that it shows only once. */
export const guideState = perEditor((editor) => editor.savedStore('matchwood-guide', { step: 0 }));
const useGuide = hookFor(guideState);

/** Leads from the saloon sample to a first collapse. With any other project it keeps out of the way. */
export function GuideCard(): ReactElement | null {
  const editor = useEditor();
  const index = useGuide((state) => state.step);
  const onSample = useDocument(({ path, fileName }) => path === null && fileName === GUIDE_SAMPLE);
  const step = onSample ? GUIDE_STEPS.at(index) : undefined;

  useEffect(() => {
    if (!step) return;
    const advance = (): unknown =>
      step.isDone(editor) && guideState(editor).setState({ step: index + 1 });
    if (index > 0) advance();
    return editor.commands.subscribe(advance);
  }, [editor, step, index]);

  if (!step) return null;
  return (
    <section className="card guide" aria-label="Guide" aria-live="polite">
      <h2>
        {step.title}{' '}
        <small>
          {index + 1} of {GUIDE_STEPS.length}
        </small>
      </h2>
      <p>{step.text}</p>
      <button
        className="small"
        onClick={() => guideState(editor).setState({ step: GUIDE_STEPS.length })}
      >
        Close the guide
      </button>
    </section>
  );
}
