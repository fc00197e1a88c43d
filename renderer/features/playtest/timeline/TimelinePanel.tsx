import { useEffect, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { changeScenario } from '../../../../shared/authoring/edits/scenarios';
import { RECORDING_CAP_BYTES } from '../../../../shared/playtest/recording';
import { nameIn } from '../../../../shared/project/project';
import type { Building } from '../../../../shared/project/schema';
import { secondsAt, tickAt, TICKS_PER_SECOND } from '../../../../shared/simulation';
import {
  CommandButton,
  useEditor,
  usePlay,
  useProject,
  useSelection,
  type Editor,
} from '../../../editor';
import { Choice, percent } from '../../../ui';
import { showScenarioEditor } from '../scenarios/labView';
import { useChosenScenario } from '../scenarios/scenarioEdits';
import { ActionTrack } from './ActionTrack';
import { CHART_MARGINS, IntegrityChart } from './integrityChart';
import './timeline.css';

/** The time axis grows by this many seconds at a time, so that it is not always sliding. */
const AXIS_STEP = 5;
/** A running chart is drawn again this often. */
const REDRAW_TICKS = 10;
const MEGABYTE = 1024 * 1024;
const MARGINS = { marginLeft: CHART_MARGINS.left, marginRight: CHART_MARGINS.right };

function Chart({ building, seconds }: { building: Building; seconds: number }): ReactElement {
  const editor = useEditor();
  const element = useRef<HTMLDivElement>(null);
  const chart = useRef<IntegrityChart | null>(null);
  const progress = usePlay(({ latest, phase }) => {
    const ticks = latest?.ticks ?? -1;
    return phase === 'paused' || phase === 'editing' ? ticks : Math.floor(ticks / REDRAW_TICKS);
  });
  const previous = usePlay((state) => state.previous);
  useEffect(() => {
    if (!element.current) return;
    const made = new IntegrityChart(element.current);
    chart.current = made;
    const resizing = new ResizeObserver(() => made.resize());
    resizing.observe(element.current);
    return () => {
      resizing.disconnect();
      made.dispose();
    };
  }, []);
  useEffect(() => {
    const { id, compromiseThreshold: threshold } = building;
    chart.current?.show({
      latest: editor.play.state.latest,
      previous,
      building: id,
      threshold,
      seconds,
    });
  }, [editor, progress, previous, building, seconds]);
  return <div ref={element} className="chart" role="img" aria-label="Integrity over time" />;
}

function onScrubKey(editor: Editor, event: KeyboardEvent): void {
  if (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight') return;
  event.preventDefault();
  const forward = event.key === 'ArrowRight';
  const tick = editor.play.state.frame?.tick ?? 0;
  if (event.shiftKey) editor.play.scrubTo(tick + (forward ? 1 : -1) * TICKS_PER_SECOND);
  else if (forward) editor.play.stepForward();
  else editor.play.stepBack();
}

/** A slider laid over the chart. It follows the run outside React, since it moves every frame. */
function Playhead({ seconds }: { seconds: number }): ReactElement {
  const editor = useEditor();
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    function follow(): void {
      if (input.current) input.current.valueAsNumber = editor.play.state.frame?.tick ?? 0;
    }
    follow();
    return editor.play.subscribe(follow);
  }, [editor, seconds]);
  return (
    <input
      ref={input}
      type="range"
      className="playhead"
      aria-label="Playhead"
      title="Drag to scrub. The arrow keys step a frame, and with Shift a second."
      max={tickAt(seconds)}
      onKeyDown={(event) => onScrubKey(editor, event)}
      onInput={({ currentTarget }) => {
        editor.play.scrubTo(currentTarget.valueAsNumber);
        currentTarget.valueAsNumber = editor.play.state.frame?.tick ?? 0;
      }}
    />
  );
}

function RecordingSize(): ReactElement {
  const editor = useEditor();
  const megabytes = usePlay(() => Math.ceil(editor.play.recording.bytes / MEGABYTE));
  const spacing = usePlay(() => editor.play.recording.spacing);
  return (
    <small title="At the cap, frames are thinned out. The whole run can still be scrubbed.">
      Recording {megabytes} of {RECORDING_CAP_BYTES / MEGABYTE} MB
      {spacing > 1 && `, thinned to every ${spacing} ticks`}
    </small>
  );
}

/** During Play it edits the run, and otherwise the chosen scenario. */
function Track({ seconds, playing }: { seconds: number; playing: boolean }): ReactElement | null {
  const editor = useEditor();
  const scenario = useChosenScenario();
  const script = usePlay((state) => state.script);
  if (playing && script) {
    const { actions } = script;
    return (
      <ActionTrack
        actions={actions}
        seconds={seconds}
        onChoose={(index) => editor.play.scrubTo(tickAt(actions[index].at))}
        onChange={(_, changed) => editor.play.rerunWith(changed)}
      />
    );
  }
  if (!scenario) return null;
  return (
    <ActionTrack
      actions={scenario.actions}
      seconds={seconds}
      onChoose={(actionIndex) => showScenarioEditor(editor, actionIndex)}
      onChange={(label, actions) =>
        editor.edit(label, (draft) => changeScenario(draft, scenario.id, () => ({ actions })))
      }
    />
  );
}

function useAxisSeconds(playing: boolean): number {
  const scenario = useChosenScenario();
  return usePlay(({ latest, previous, script }) => {
    const planned = playing ? script : scenario;
    const ran = Math.max(latest?.ticks ?? 0, previous?.ticks ?? 0);
    if (planned?.duration && (playing ? (latest?.ticks ?? 0) : 0) <= tickAt(planned.duration))
      return planned.duration;
    const due = planned?.actions.reduce((last, { at }) => Math.max(last, at), 0) ?? 0;
    return AXIS_STEP * (Math.floor(Math.max(secondsAt(ran), due) / AXIS_STEP) + 1);
  });
}

export function TimelinePanel(): ReactElement {
  const edited = useProject((current) => current);
  const running = usePlay((state) => state.project);
  const hasRun = usePlay(({ script }) => script !== null);
  const hasPrevious = usePlay(({ previous }) => previous !== null);
  const scenario = useChosenScenario();
  const selected = useSelection((state) => state.building);
  const [chosen, setChosen] = useState<string | null>(null);
  const project = running ?? edited;
  const building = project.buildings.get(chosen ?? '') ?? project.buildings.get(selected ?? '');
  const playing = running !== null;
  const seconds = useAxisSeconds(playing);
  if (!building || (!hasRun && !scenario)) {
    return (
      <p className="empty">
        Press F5 to record a run that you can scrub, or choose a scenario to time its actions.
      </p>
    );
  }
  return (
    <div className="panel timeline">
      <div className="bar">
        <Choice
          label="Building on the chart"
          value={building.id}
          options={[...project.buildings.keys()].sort()}
          show={(id) => nameIn(project, 'buildings', id)}
          onChange={setChosen}
        />
        <small className="good">━ This run</small>
        {hasPrevious && <small>┅ Previous run</small>}
        <small className="warn">┅ Threshold {percent(building.compromiseThreshold)}</small>
        <span className="grows" />
        {playing && <RecordingSize />}
        <CommandButton id="scenario.saveRun">Save run</CommandButton>
      </div>
      <div className="track-lane" style={MARGINS}>
        <Track seconds={seconds} playing={playing} />
      </div>
      <div className="plot">
        <Chart building={building} seconds={seconds} />
        {playing && (
          <div className="scrubber" style={MARGINS}>
            <Playhead seconds={seconds} />
          </div>
        )}
      </div>
    </div>
  );
}
