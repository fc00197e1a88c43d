import { mapVec3 } from '../../../shared/geometry/vec3';
import { numberedId } from '../../../shared/project/ids';
import { quote } from '../../../shared/project/names';
import type { Project } from '../../../shared/project/project';
import type { SavedCamera } from '../../../shared/project/schema';
import type { Camera, Editor } from '../../editor';

/** A camera of no particular size. */
export type View = Omit<Camera, 'width' | 'height'>;

function viewOf(camera: View): View {
  const { target, yaw, pitch, distance, fieldOfView, orthographic } = camera;
  return { target, yaw, pitch, distance, fieldOfView, orthographic };
}

/** The viewport's, rounded for the file. */
function currentView(editor: Editor): View {
  const view = viewOf(editor.camera.state);
  const rounded = (value: number): number => Number(value.toFixed(3)) + 0;
  const [yaw, pitch, distance] = [view.yaw, view.pitch, view.distance].map(rounded);
  return { ...view, target: mapVec3(view.target, rounded), yaw, pitch, distance };
}

export function savedView({ cameras }: Project, id: string): View {
  const camera = cameras.find((one) => one.id === id);
  if (!camera) throw new Error(`There is no saved camera ${quote(id)}.`);
  return viewOf(camera);
}

export function addCamera(editor: Editor): void {
  const { cameras } = editor.project;
  const id = numberedId('camera', (wanted) => cameras.some((one) => one.id === wanted));
  const name = `Camera ${/\d+$/.exec(id)?.[0] ?? 1}`;
  const camera = { id, name, ...currentView(editor) };
  editor.edit('Save camera', (draft) => draft.set('cameras', [...cameras, camera]));
}

function change(editor: Editor, label: string, id: string, fields: Partial<SavedCamera>): void {
  const cameras = editor.project.cameras.map((one) =>
    one.id === id ? { ...one, ...fields } : one,
  );
  editor.edit(label, (draft) => draft.set('cameras', cameras));
}

export function renameCamera(editor: Editor, id: string, name: string): void {
  change(editor, 'Rename camera', id, { name });
}

export function moveCameraHere(editor: Editor, id: string): void {
  change(editor, 'Move camera', id, currentView(editor));
}

export function removeCamera(editor: Editor, id: string): void {
  const others = editor.project.cameras.filter((one) => one.id !== id);
  editor.edit('Delete camera', (draft) => draft.set('cameras', others));
}

export function lookThrough(editor: Editor, id: string): void {
  editor.camera.setState(savedView(editor.project, id));
}
