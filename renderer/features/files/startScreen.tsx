import { File, FilePlus, FolderOpen, House, LifeBuoy } from 'lucide-react';
import type { ReactElement } from 'react';
import type { AutosaveSummary, RecentFile } from '../../../shared/host';
import { fileNameOf } from '../../../shared/project/filePaths';
import { withoutExtension } from '../../../shared/project/schema/extensions';
import { useEditor, type Editor } from '../../editor';
import { capitalised, Modal, when } from '../../ui';
import { findLostWork, lostWorkState, recoverLostWork } from './autosave';
import { required } from './host';
import { newProject, openChosenFile, openFrom } from './opening';

const SAMPLE_NOTE = 'A sample opens as an untitled copy.';

type Choice = () => Promise<void>;

interface StartScreenProps {
  readonly lostWork: readonly AutosaveSummary[];
  readonly recent: readonly RecentFile[];
  readonly samples: readonly string[];
  readonly close: (choice: Choice | null) => void;
}

function sampleTitle(name: string): string {
  return capitalised(withoutExtension(name).replaceAll('-', ' '));
}

function StartScreen({ lostWork, recent, samples, close }: StartScreenProps): ReactElement {
  const editor = useEditor();
  return (
    <Modal title="Start" className="start-screen" onDismiss={() => close(null)}>
      <div className="start-columns">
        <section aria-label="Recent files">
          <h3>Recent files</h3>
          <div className="file-list">
            {lostWork.map((autosave) => (
              <button
                key={autosave.id}
                className="two-lines"
                onClick={() => close(() => recoverLostWork(editor, autosave))}
              >
                <LifeBuoy /> <span>{withoutExtension(autosave.name)}</span>
                <small>Unsaved work from {when(autosave.savedAt)}</small>
              </button>
            ))}
            {recent.map(({ path, openedAt }) => (
              <button
                key={path}
                className="two-lines"
                title={`${path}\nOpened ${when(openedAt)}`}
                onClick={() =>
                  close(() => openFrom(editor, editor.host.storage.readRecentFile(path)))
                }
              >
                <File /> <span>{withoutExtension(fileNameOf(path))}</span>
                <small>{path}</small>
              </button>
            ))}
            {lostWork.length + recent.length === 0 && (
              <p className="empty">
                Projects that you open or save will be listed here. Try a sample first.
              </p>
            )}
          </div>
        </section>
        <section aria-label="Samples">
          <h3>Samples</h3>
          <div className="file-list">
            {samples.map((name) => (
              <button
                key={name}
                onClick={() => close(() => openFrom(editor, editor.host.storage.readSample(name)))}
              >
                <House /> {sampleTitle(name)}
              </button>
            ))}
          </div>
        </section>
      </div>
      <footer>
        <p>{SAMPLE_NOTE}</p>
        <button onClick={() => close(null)}>Close</button>
        <button onClick={() => close(() => openChosenFile(editor))}>
          <FolderOpen /> Open…
        </button>
        <button className="primary" onClick={() => close(() => newProject(editor))}>
          <FilePlus /> New project
        </button>
      </footer>
    </Modal>
  );
}

export async function showStartScreen(editor: Editor): Promise<void> {
  const recent = await required(editor.host.storage.listRecentFiles());
  const samples = await required(editor.host.storage.listSamples());
  await findLostWork(editor);
  const lostWork = lostWorkState(editor).state.autosaves;
  const choice = await editor.dialogs.show<Choice>((close) => (
    <StartScreen {...{ lostWork, recent, samples, close }} />
  ));
  await choice?.();
}

export async function openSample(editor: Editor): Promise<void> {
  const names = await required(editor.host.storage.listSamples());
  const options = names.map((value) => ({ value, icon: House, label: sampleTitle(value) }));
  const name = await editor.dialogs.choose('Open a sample', SAMPLE_NOTE, options);
  if (name !== null) await openFrom(editor, editor.host.storage.readSample(name));
}
