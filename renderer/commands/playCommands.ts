import {
  Bomb,
  Crosshair,
  DoorOpen,
  Droplets,
  Flame,
  Fuel,
  Pause,
  Play,
  RotateCcw,
  Square,
  StepBack,
  StepForward,
} from 'lucide-react';
import { pause, play, resume, stepBack, stepForward, stop } from '../play/playback';
import { usePlay, type Script } from '../play/playStore';
import { currentProject } from '../stores/document';
import { useTools, type PlayToolId } from '../tools/toolStore';
import type { Command, CommandGroups } from './command';
import { isPlaying } from './conditions';

const FREE_PLAY: Script = { seed: 1, actions: [], duration: null };

const PLAY_TOOLS: [PlayToolId, string, Command['icon']][] = [
  ['dynamite', 'Dynamite', Bomb],
  ['shoot', 'Shoot', Crosshair],
  ['torch', 'Torch', Flame],
  ['water', 'Bucket', Droplets],
  ['oil', 'Oil can', Fuel],
  ['door', 'Open or close', DoorOpen],
];

function phaseIs(...phases: string[]): () => boolean {
  return () => phases.includes(usePlay.getState().phase);
}

function start(): void {
  const { phase, scenarioId } = usePlay.getState();
  if (phase === 'paused') resume();
  else play(currentProject().scenarios.find(({ id }) => id === scenarioId) ?? FREE_PLAY);
}

function replay(): void {
  const { script } = usePlay.getState();
  if (script) play(script);
}

export const PLAY_COMMANDS: CommandGroups = [
  [
    {
      id: 'play.start',
      label: 'Play',
      icon: Play,
      keys: ['F5'],
      whileTyping: true,
      enabled: phaseIs('editing', 'paused'),
      run: start,
    },
    {
      id: 'play.pause',
      label: 'Pause',
      icon: Pause,
      keys: ['F7'],
      whileTyping: true,
      enabled: phaseIs('running', 'paused'),
      checked: phaseIs('paused'),
      run: () => (phaseIs('paused')() ? resume() : pause()),
    },
    {
      id: 'play.stepBack',
      label: 'Step back',
      help: 'Shows the recorded frame before this one.',
      icon: StepBack,
      keys: ['F9'],
      whileTyping: true,
      enabled: phaseIs('running', 'paused'),
      run: stepBack,
    },
    {
      id: 'play.step',
      label: 'Step one tick',
      icon: StepForward,
      keys: ['F10'],
      whileTyping: true,
      enabled: phaseIs('running', 'paused'),
      run: stepForward,
    },
    {
      id: 'play.stop',
      label: 'Stop',
      help: 'Everything goes back to how it was.',
      icon: Square,
      keys: ['F8'],
      whileTyping: true,
      enabled: isPlaying,
      run: stop,
    },
    {
      id: 'play.replay',
      label: 'Replay',
      help: "Runs the last run's actions again, with the values as they are now.",
      icon: RotateCcw,
      keys: ['F6'],
      whileTyping: true,
      enabled: () => usePlay.getState().script !== null,
      run: replay,
    },
  ],
  PLAY_TOOLS.map(([playTool, label, icon], i) => ({
    id: `playTool.${playTool}`,
    label,
    icon,
    keys: [String(i + 1)],
    enabled: isPlaying,
    checked: () => useTools.getState().playTool === playTool && !useTools.getState().borrowed,
    run: () => useTools.setState({ playTool, borrowed: null }),
  })),
];
