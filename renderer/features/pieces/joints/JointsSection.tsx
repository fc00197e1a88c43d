import { ChevronDown, ChevronRight, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { jointsOn } from '../../../../shared/authoring/pieces/jointEdits';
import { useEditing, useEditor, usePlay, type Slots } from '../../../editor';
import { IconButton, Section } from '../../../ui';
import { JointForm } from './JointForm';
import { jointEditingState, jointLabel, useJointEditing } from './jointStore';
import { shownJoints, strainColor } from './shownJoints';

const MOST_LISTED = 24;

/** During Play, the load on one joint of the frame that is shown. */
function JointStrain({ id }: { id: string }): ReactElement | null {
  const editor = useEditor();
  usePlay(({ frame }) => frame);
  const load = shownJoints(editor).find(({ joint }) => joint.id === id)?.load;
  if (!load) return null;
  if (load.state !== 'intact')
    return <output>{load.state === 'tendon' ? 'On its tendon' : 'Broken'}</output>;
  const [force, torque, percent] = [load.force, load.torque, 100 * load.strain].map(Math.round);
  return (
    <output
      style={{ color: strainColor(load.strain) }}
      title="Its load, and the share of its strength that this is"
    >
      {force} N{torque > 0 && `, ${torque} N·m`} · {percent}%
    </output>
  );
}

export function JointsSection({ project, parts }: Slots['partSections']): ReactElement | null {
  const editor = useEditor();
  const editing = useEditing();
  const chosen = useJointEditing((state) => state.chosen);
  const joints = jointsOn(project, new Set(parts.map((part) => part.id)));
  if (joints.length === 0) return null;
  return (
    <Section title="Joints">
      {joints.slice(0, MOST_LISTED).map((joint) => {
        const open = joint.id === chosen;
        return (
          <div key={joint.id} ref={open ? scrollIntoView : undefined}>
            <div className="joint-row">
              <button
                className="quiet"
                aria-expanded={open}
                onClick={() =>
                  jointEditingState(editor).setState({ chosen: open ? null : joint.id })
                }
              >
                {open ? <ChevronDown /> : <ChevronRight />}
                {jointLabel(joint)}
              </button>
              {editing ? (
                <IconButton
                  label={`Delete ${jointLabel(joint)}`}
                  icon={Trash2}
                  onClick={() =>
                    editor.edit('Delete joint', (draft) => draft.remove('joints', joint.id))
                  }
                />
              ) : (
                <JointStrain id={joint.id} />
              )}
            </div>
            {open && (
              <fieldset disabled={!editing}>
                <JointForm project={project} joint={joint} />
              </fieldset>
            )}
          </div>
        );
      })}
      {joints.length > MOST_LISTED && (
        <p className="empty">Select fewer parts to see the other {joints.length - MOST_LISTED}.</p>
      )}
    </Section>
  );
}

function scrollIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
