import { Unlink } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GodotTable } from '../../../shared/project/godotFileNames';
import { useEditor, type ResourceProps } from '../../editor';
import { IconButton, Section } from '../../ui';
import { useOrigins } from './originChanges';

/** Where an imported resource came from. Nothing for any other. */
export function OriginSection({
  project,
  table,
  id,
}: ResourceProps & { table: GodotTable }): ReactNode {
  const editor = useEditor();
  const status = useOrigins(({ statuses }) =>
    statuses.find(({ resource }) => resource.kind.table === table && resource.id === id),
  );
  const { origin, script } = project[table].get(id) ?? {};
  if (!origin) return null;
  const scenes = table === 'debrisConfigs' ? project.debrisConfigs.get(id)?.gameScenes : [];
  const forget = (
    <IconButton
      label="Forget its file"
      help="Stops watching the file. It keeps its values, scenes and file name."
      icon={Unlink}
      onClick={() =>
        editor.edit('Forget origin', (draft) => draft.update(table, id, { origin: undefined }))
      }
    />
  );
  return (
    <Section title="Imported from" actions={forget}>
      <p className="path">{origin.path}</p>
      {[script, ...(scenes ?? []).map(({ path }) => path)].map(
        (path, i) =>
          path && (
            <p key={i} className="note path">
              {path}
            </p>
          ),
      )}
      {status?.failure && <p className="note warn path">{status.failure}</p>}
    </Section>
  );
}
