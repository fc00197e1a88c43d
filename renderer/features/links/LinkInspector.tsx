import type { ReactElement } from 'react';
import { retypeLinks } from '../../../shared/authoring/edits/links';
import { CONNECTION_TYPES } from '../../../shared/project/schema';
import { CommandButton, common, PartName, useEditing, useEditor, type Slots } from '../../editor';
import { Choice, countOf, percent, Row, Section } from '../../ui';
import { LINK_HELP } from './linkCommands';

export function LinkInspector({ project, keys }: Slots['linkSections']): ReactElement {
  const editor = useEditor();
  const editing = useEditing();
  const links = [...keys].flatMap((key) => project.links.get(key) ?? []);
  const type = common(links.map((link) => link.type));
  return (
    <fieldset disabled={!editing}>
      <Section
        title={links.length === 1 ? 'Link' : countOf(links.length, 'link')}
        actions={<CommandButton id="edit.delete" />}
      >
        <Row help={{ title: 'Type', description: 'Keys 1, 2 and 3 also set it.' }}>
          <Choice
            label="Link type"
            value={type}
            options={CONNECTION_TYPES}
            onChange={(next) =>
              editor.edit(`Retype as ${next}`, (draft) => retypeLinks(draft, keys, next))
            }
          />
        </Row>
        {links.length === 1 && (
          <p className="note">
            Between <PartName id={links[0].a} /> and <PartName id={links[0].b} />.
          </p>
        )}
        {type && (
          <p className="note">
            {LINK_HELP[type]} It passes on {percent(project.settings.propagation[type])} of a
            destroyed part's damage.
          </p>
        )}
      </Section>
    </fieldset>
  );
}
