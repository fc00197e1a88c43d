import { Eye, LocateFixed, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { displayName } from '../../../shared/project/project';
import type { SavedCamera } from '../../../shared/project/schema';
import { secondsAt } from '../../../shared/simulation';
import { CommandButton, useCommandState, useEditor, useProject, type Editor } from '../../editor';
import { Choice, IconButton, NumberInput, Row, TextInput } from '../../ui';
import { lookThrough, moveCameraHere, removeCamera, renameCamera } from './cameras';
import { runToFilm } from './filmedRun';
import {
  chosenCamera,
  FRAME_RATES,
  shotCamera,
  shotSettings,
  useShotSettings,
} from './shotSettings';
import { edgeFault } from './studio';

function CameraRow({ camera }: { camera: SavedCamera }): ReactElement {
  const editor = useEditor();
  const { id } = camera;
  const name = displayName(camera);
  return (
    <li>
      <TextInput
        label="Camera name"
        value={name}
        onCommit={(text) => {
          if (!text.trim()) return 'A camera needs a name.';
          renameCamera(editor, id, text.trim());
          return null;
        }}
      />
      <IconButton
        label={`Look through ${name}`}
        icon={Eye}
        onClick={() => lookThrough(editor, id)}
      />
      <IconButton
        label={`Move ${name} to this view`}
        icon={LocateFixed}
        onClick={() => moveCameraHere(editor, id)}
      />
      <IconButton label={`Delete ${name}`} icon={Trash2} onClick={() => removeCamera(editor, id)} />
    </li>
  );
}

function EdgeInput({ label, edge }: { label: string; edge: 'width' | 'height' }): ReactElement {
  const settings = shotSettings(useEditor());
  return (
    <NumberInput
      label={label}
      value={useShotSettings((state) => state[edge])}
      step={10}
      onCommit={(pixels) => {
        const fault = edgeFault(pixels);
        if (!fault) settings.setState({ [edge]: pixels });
        return fault;
      }}
    />
  );
}

function describeVideo(editor: Editor): string {
  const run = runToFilm(editor);
  if (!run) return 'For a video, play a run or choose a scenario.';
  return `Video of ${run.script.name ?? run.script.id ?? 'the latest run'}, ${secondsAt(run.ticks).toFixed(0)} s`;
}

export function PicturesPanel(): ReactElement {
  const editor = useEditor();
  const cameras = useProject((project) => project.cameras);
  const chosen = useCommandState(chosenCamera);
  const video = useCommandState(describeVideo);
  const framesPerSecond = useShotSettings((state) => state.framesPerSecond);
  return (
    <div className="panel">
      <div className="bar">
        <CommandButton id="shots.camera">Save camera</CommandButton>
        <CommandButton id="shots.still">Still</CommandButton>
        <CommandButton id="shots.video">Video</CommandButton>
        <span className="dim">{video}</span>
      </div>
      <div className="pictures scrolls">
        <ul aria-label="Saved cameras">
          {cameras.map((camera) => (
            <CameraRow key={camera.id} camera={camera} />
          ))}
          {cameras.length === 0 && (
            <li className="empty">Frame a view and press Save camera to keep it in the project.</li>
          )}
        </ul>
        <div>
          <Row help={{ title: 'Camera', description: 'What stills and videos are taken with.' }}>
            <Choice<SavedCamera | null>
              label="Picture camera"
              value={cameras.find(({ id }) => id === chosen) ?? null}
              options={[null, ...cameras]}
              show={(camera) => (camera ? displayName(camera) : 'The viewport')}
              onChange={(camera) => shotCamera(editor).setState({ id: camera?.id ?? null })}
            />
          </Row>
          <Row help={{ title: 'Size', description: 'Width and height.', unit: 'px' }}>
            <EdgeInput label="Picture width" edge="width" />
            <EdgeInput label="Picture height" edge="height" />
          </Row>
          <Row help={{ title: 'Frame rate', description: 'Of a video.' }}>
            <Choice
              label="Frame rate"
              value={framesPerSecond}
              options={FRAME_RATES}
              show={(rate) => `${rate} a second`}
              onChange={(rate) => shotSettings(editor).setState({ framesPerSecond: rate })}
            />
          </Row>
        </div>
      </div>
    </div>
  );
}
