import { useEffect, type ReactElement } from 'react';
import {
  hookFor,
  perEditor,
  projectState,
  useCommandState,
  useEditor,
  type Editor,
} from '../../editor';
import { GUIDE_STEPS, setbackIn } from './guideSteps';

export const GUIDE_SAMPLE = 'saloon.matchwood.json';

/** The step that is shown; past the last one, the guide is closed. Kept, so that it shows only once. */
export const guideState = perEditor((editor) => editor.savedStore('matchwood-guide', { step: 0 }));
const useGuide = hookFor(guideState);

/** Whether the open project began as the sample. Saving it does not change that. */
const sampleState = projectState({ isOpen: false });
const useSample = hookFor(sampleState);

export function watchForSample(editor: Editor): void {
  editor.document.subscribe(({ opening, path, fileName }, previous) => {
    if (opening !== previous.opening)
      sampleState(editor).setState({ isOpen: path === null && fileName === GUIDE_SAMPLE });
  });
}

async function startAgain(editor: Editor): Promise<void> {
  await editor.commands.run('play.stop');
  await editor.commands.run('play.start');
}

/** Leads from the saloon sample to a first collapse. With any other project it keeps out of the way. */
export function GuideCard(): ReactElement | null {
  const editor = useEditor();
  const index = useGuide((state) => state.step);
  const onSample = useSample(({ isOpen }) => isOpen);
  const step = onSample ? GUIDE_STEPS.at(index) : undefined;
  const setback = useCommandState(() => (step ? setbackIn(editor, step) : null));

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
        {(setback ?? step).title}{' '}
        <small>
          {index + 1} of {GUIDE_STEPS.length}
        </small>
      </h2>
      <p>{(setback ?? step).text}</p>
      {setback && (
        <button className="small primary" onClick={() => void startAgain(editor)}>
          Start again
        </button>
      )}
      <button
        className="small"
        onClick={() => guideState(editor).setState({ step: GUIDE_STEPS.length })}
      >
        Close the guide
      </button>
    </section>
  );
}
