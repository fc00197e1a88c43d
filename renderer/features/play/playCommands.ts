import { Cable, Pause, Play, RotateCcw, Square, StepBack, StepForward, Zap } from 'lucide-react';
import {
  borrowing,
  choosing,
  isPlaying,
  type Command,
  type CommandGroups,
  type Editor,
  type PlayState,
  type Script,
} from '../../editor';
import { ACTION_KINDS, LIVE_CHARGE_TOOL } from './actionKinds';
import { chargesState, INTO_THE_RUN, pushPlunger } from './supplies';

const FREE_PLAY: Script = { seed: 1, actions: [], duration: null };

function phaseIs(...phases: PlayState['phase'][]): (editor: Editor) => boolean {
  return ({ play }) => phases.includes(play.state.phase);
}

function toolCommands(borrowed: boolean): Command[] {
  return Object.values(ACTION_KINDS).flatMap(({ icon, play, tool: make }) => {
    const tool = play?.tool ?? make?.(INTO_THE_RUN);
    if (!play || !tool || Boolean(play.borrows) !== borrowed) return [];
    const taking = borrowed ? { help: tool.hint, ...borrowing(tool) } : choosing('playTool', tool);
    const { id, label, key } = play;
    const [caption] = label.split(' ');
    return {
      id: `playTool.${id}`,
      label,
      caption,
      icon,
      keys: [key],
      enabled: isPlaying,
      ...taking,
    };
  });
}

/** What Play would start. */
export function chosenScript({ project, play }: Editor): Script {
  return project.scenarios.find(({ id }) => id === play.state.scenarioId) ?? FREE_PLAY;
}

function start(editor: Editor): void {
  if (editor.play.state.phase === 'paused') editor.play.resume();
  else editor.play.start(chosenScript(editor));
}

function replay(editor: Editor): void {
  const { script } = editor.play.state;
  if (script) editor.play.start(script);
}

export const PLAY_COMMANDS: CommandGroups = {
  transport: [
    {
      id: 'play.start',
      label: 'Play',
      icon: Play,
      keys: ['F5'],
      whileTyping: true,
      leavesField: true,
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
      run: (editor) => (phaseIs('paused')(editor) ? editor.play.resume() : editor.play.pause()),
    },
    {
      id: 'play.stepBack',
      label: 'Step back',
      help: 'Shows the recorded frame before this one.',
      icon: StepBack,
      keys: ['F9'],
      whileTyping: true,
      enabled: phaseIs('running', 'paused'),
      run: ({ play }) => play.stepBack(),
    },
    {
      id: 'play.step',
      label: 'Step one tick',
      icon: StepForward,
      keys: ['F10'],
      whileTyping: true,
      enabled: phaseIs('running', 'paused'),
      run: ({ play }) => play.stepForward(),
    },
    {
      id: 'play.stop',
      label: 'Stop',
      help: 'Everything goes back to how it was.',
      icon: Square,
      keys: ['F8'],
      whileTyping: true,
      enabled: isPlaying,
      run: ({ play }) => play.stop(),
    },
    {
      id: 'play.replay',
      label: 'Replay',
      help: "Runs the last run's actions again, with the values as they are now.",
      icon: RotateCcw,
      keys: ['F6'],
      whileTyping: true,
      leavesField: true,
      enabled: (editor) => editor.play.state.script !== null,
      run: replay,
    },
  ],
  tools: toolCommands(false),
  extras: [
    ...toolCommands(true),
    {
      id: 'play.wire',
      label: 'Wire charges to the plunger',
      caption: 'Wire',
      help: 'Charges then have no fuse, and all go off when you push the plunger.',
      icon: Cable,
      enabled: isPlaying,
      checked: (editor) => chargesState(editor).state.wiring,
      run(editor) {
        chargesState(editor).setState(({ wiring }) => ({ wiring: !wiring }));
        editor.tools.setState({ playTool: LIVE_CHARGE_TOOL, borrowed: null });
      },
    },
    {
      id: 'play.plunger',
      label: 'Push the plunger',
      caption: 'Plunger',
      help: 'Sets off every wired charge in the same tick.',
      icon: Zap,
      keys: ['0'],
      enabled: (editor) => editor.play.state.wired.length > 0,
      run: pushPlunger,
    },
  ],
};
