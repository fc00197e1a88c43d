import { Layers } from 'lucide-react';
import type { ReactElement } from 'react';
import { boundsOf } from '../../../shared/geometry/solid';
import { useEditor, useView, type Editor } from '../../editor';
import { Tip } from '../../ui';

const NOTCHES = 100;

function highestUnderside(editor: Editor): number {
  return [...editor.stage.all()].reduce(
    (highest, { part }) => Math.max(highest, boundsOf(part).min[1]),
    1,
  );
}

/** Peels the project from the top down, to reach the rooms inside. */
export function CutSlider(): ReactElement {
  const editor = useEditor();
  const cutHeight = useView((state) => state.cutHeight);
  const notch = cutHeight === null ? NOTCHES : (cutHeight / highestUnderside(editor)) * NOTCHES;
  const cut = (to: number): void =>
    editor.view.setState({
      cutHeight: to >= NOTCHES ? null : (highestUnderside(editor) * to) / NOTCHES,
    });
  return (
    <Tip
      title="Cutaway"
      help="Drag down to hide everything that starts above a height."
      side="left"
    >
      <label className={`cut-slider ${cutHeight === null ? '' : 'active'}`}>
        <Layers />
        <input
          type="range"
          aria-label="Cutaway height"
          min={1}
          max={NOTCHES}
          value={notch}
          onChange={(event) => cut(event.target.valueAsNumber)}
        />
      </label>
    </Tip>
  );
}
