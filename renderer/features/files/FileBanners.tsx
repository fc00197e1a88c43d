import { FileWarning, LifeBuoy, Unplug } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { fileNameOf } from '../../../shared/project/filePaths';
import { isDirty, useDocument, useEditor } from '../../editor';
import { Tip, when } from '../../ui';
import { discardLostWork, lostWorkState, recoverLostWork, useLostWork } from './autosave';
import { keepOpenVersion, mergeFromDisk, reloadFromDisk } from './diskChanges';
import { downloadProject, reconnect, useHost } from './lostHost';
import { reviewOriginChange, useOrigins } from './originChanges';
import { save } from './saving';
import { useSource } from './source';

interface ActionProps {
  readonly label: string;
  readonly help: string;
  readonly run: () => unknown;
  readonly primary?: boolean;
}

function Action({ label, help, run, primary }: ActionProps): ReactElement {
  const editor = useEditor();
  return (
    <Tip title={label} help={help}>
      <button
        className={primary ? 'primary' : ''}
        onClick={() => void Promise.resolve(run()).catch(editor.notifyError)}
      >
        {label}
      </button>
    </Tip>
  );
}

function DiskBanner(): ReactNode {
  const editor = useEditor();
  const { change, written } = useSource();
  const name = useDocument((state) => state.fileName);
  const canMerge = useDocument(isDirty) && written !== null;
  if (!change) return null;
  const isGone = change.stamp === null;
  return (
    <section className="file-banner" role="alert" aria-label="File changed on disk">
      <FileWarning />
      <p>{isGone ? `${name} is no longer on disk.` : `${name} has changed on disk.`}</p>
      <Action
        label="Keep mine"
        help="Goes on with this version. Your next save replaces the file, and backs it up."
        run={() => keepOpenVersion(editor)}
      />
      {isGone && (
        <Action
          primary
          label="Save again"
          help="Writes the open project where the file was."
          run={() => save(editor)}
        />
      )}
      {!isGone && (
        <Action
          primary={!canMerge}
          label="Reload"
          help="Takes the version on disk. Undo brings yours back."
          run={() => reloadFromDisk(editor)}
        />
      )}
      {!isGone && canMerge && (
        <Action
          primary
          label="Merge"
          help="Keeps both sets of changes, and lists any that clash."
          run={() => mergeFromDisk(editor)}
        />
      )}
    </section>
  );
}

function LostWorkBanner(): ReactNode {
  const editor = useEditor();
  const { autosaves, isOffered } = useLostWork();
  const latest = autosaves.at(0);
  if (!latest || !isOffered) return null;
  return (
    <section className="file-banner" role="alert" aria-label="Unsaved work">
      <LifeBuoy />
      <p>
        {latest.name} has unsaved work from {when(latest.savedAt)}.
      </p>
      <Action
        label="Later"
        help="It stays on the start screen, in the File menu."
        run={() => lostWorkState(editor).setState({ isOffered: false })}
      />
      <Action
        label="Discard"
        help="Deletes the autosave."
        run={() => discardLostWork(editor, latest)}
      />
      <Action
        primary
        label="Recover"
        help="Opens the work. The file is unchanged until you save."
        run={() => recoverLostWork(editor, latest)}
      />
    </section>
  );
}

function HostBanner(): ReactNode {
  const editor = useEditor();
  const { isGone, isHandedOver } = useHost();
  if (!isGone) return null;
  return (
    <section className="file-banner" role="alert" aria-label="Matchwood has stopped">
      <Unplug />
      <p>
        {isHandedOver
          ? 'Your work has moved to the new tab. You can close this one.'
          : 'Matchwood has stopped in its terminal, so this tab cannot save.'}
      </p>
      <Action
        label="Download"
        help="Saves the project through the browser."
        run={() => downloadProject(editor)}
      />
      {!isHandedOver && (
        <Action
          primary
          label="Reconnect…"
          help="Moves your work to a Matchwood that you have started again."
          run={() => reconnect(editor)}
        />
      )}
    </section>
  );
}

function OriginBanner(): ReactNode {
  const editor = useEditor();
  const changed = useOrigins().statuses.filter(({ changes }) => changes.length > 0);
  if (changed.length === 0) return null;
  const others = changed.length > 1 ? `, and so have ${changed.length - 1} more` : '';
  return (
    <section className="file-banner" role="alert" aria-label="Resource changed in the game">
      <FileWarning />
      <p>
        {fileNameOf(changed[0].path)} has changed in the game{others}.
      </p>
      <Action
        primary
        label="Review…"
        help="Shows what has changed, and lets you take it in."
        run={() => reviewOriginChange(editor, changed[0])}
      />
    </section>
  );
}

/** Over the viewport and never modal, so that they cannot swallow a keystroke meant for the level. */
export function FileBanners(): ReactElement {
  return (
    <div className="file-banners">
      <HostBanner />
      <DiskBanner />
      <OriginBanner />
      <LostWorkBanner />
    </div>
  );
}
