import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { deleteLinks, retypeLinks } from '../../../shared/authoring/edits/links';
import { linksOf, otherEnd } from '../../../shared/project/derived';
import { compareIds } from '../../../shared/project/ids';
import type { Project } from '../../../shared/project/project';
import { CONNECTION_TYPES, type Part } from '../../../shared/project/schema';
import { partName, PartName, useEditor } from '../../editor';
import { Choice, IconButton, Section } from '../../ui';
import { LinkSwatch } from '../../viewport';

export function PartLinks({ project, part }: { project: Project; part: Part }): ReactElement {
  const editor = useEditor();
  const links = linksOf(project, part.id).toSorted((a, b) => compareIds(a.key, b.key));
  return (
    <Section title="Links">
      {links.length === 0 && (
        <p className="empty">No links. Press L and drag from this part to another.</p>
      )}
      {links.map(({ key, link }) => {
        const other = otherEnd(link, part.id);
        return (
          <div
            key={key}
            className="link-row"
            onPointerEnter={() => editor.feedback.setState({ hoveredLink: key })}
            onPointerLeave={() => editor.feedback.setState({ hoveredLink: null })}
          >
            <LinkSwatch type={link.type} />
            <PartName id={other} />
            <Choice
              label={`Link to ${partName(editor, other)}`}
              value={link.type}
              options={CONNECTION_TYPES}
              onChange={(type) =>
                editor.edit(`Retype as ${type}`, (draft) => retypeLinks(draft, [key], type))
              }
            />
            <IconButton
              label={`Delete the link to ${partName(editor, other)}`}
              icon={X}
              onClick={() => editor.edit('Delete 1 link', (draft) => deleteLinks(draft, [key]))}
            />
          </div>
        );
      })}
    </Section>
  );
}
