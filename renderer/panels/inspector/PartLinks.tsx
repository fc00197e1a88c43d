import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { deleteLinks, retypeLinks } from '../../../shared/authoring/edits/links';
import { linksOf, otherEnd } from '../../../shared/project/derived';
import { compareIds } from '../../../shared/project/ids';
import type { Project } from '../../../shared/project/project';
import { CONNECTION_TYPES, type Part } from '../../../shared/project/schema';
import { Choice } from '../../controls/Choice';
import { IconButton } from '../../controls/IconButton';
import { LinkSwatch } from '../../controls/LinkSwatch';
import { partName, PartName } from '../../controls/PartName';
import { Section } from '../../controls/Row';
import { edit } from '../../stores/document';
import { useFeedback } from '../../tools/toolStore';

export function PartLinks({ project, part }: { project: Project; part: Part }): ReactElement {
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
            onPointerEnter={() => useFeedback.setState({ hoveredLink: key })}
            onPointerLeave={() => useFeedback.setState({ hoveredLink: null })}
          >
            <LinkSwatch type={link.type} />
            <PartName id={other} />
            <Choice
              label={`Link to ${partName(other)}`}
              value={link.type}
              options={CONNECTION_TYPES}
              onChange={(type) =>
                edit(`Retype as ${type}`, (draft) => retypeLinks(draft, [key], type))
              }
            />
            <IconButton
              label={`Delete the link to ${partName(other)}`}
              icon={X}
              onClick={() => edit('Delete 1 link', (draft) => deleteLinks(draft, [key]))}
            />
          </div>
        );
      })}
    </Section>
  );
}
