import { Cable, CircleHelp, ClipboardPlus, ListChecks, Plus, ScanSearch, Zap } from 'lucide-react';
import { showPanel } from '../../chrome/docking';
import type { Command, CommandGroups } from '../../commands/command';
import { isPlaying } from '../../commands/conditions';
import { usePlay } from '../../play/playStore';
import { pushPlunger, spend } from '../../play/supplies';
import { currentProject } from '../../stores/document';
import { useSelection } from '../../stores/selection';
import { gunTool, strayTool } from '../../tools/play/playTools';
import { usePlunger } from '../../tools/play/plunger';
import type { Tool } from '../../tools/tool';
import { useTools } from '../../tools/toolStore';
import { showScenarioEditor } from './labView';
import { ACTION_ICONS } from './scenarios/actionLooks';
import { canSaveRun, saveRun } from './scenarios/saveRun';
import { addScenario } from './scenarios/scenarioEdits';
import { testScenarios } from './scenarios/scenarioResults';
import { searchWeakPoints } from './weakPoints/weakPointStore';
import { askWhy, whyTool } from './why/whyStore';

function lending(tool: Tool): Pick<Command, 'help' | 'checked' | 'run'> {
  return {
    help: tool.hint,
    checked: () => useTools.getState().borrowed === tool,
    run: () => useTools.setState({ borrowed: tool }),
  };
}

/** Starts with the selected part, so that it can be used without the pointer. */
function toggleWhy(): void {
  const wasOn = useTools.getState().borrowed === whyTool;
  const [selected = null] = useSelection.getState().parts;
  askWhy(wasOn ? null : selected);
  useTools.setState({ borrowed: wasOn ? null : whyTool });
}

export const PLAYTEST_COMMANDS: CommandGroups = [
  [
    {
      id: 'playTool.shotgun',
      label: 'Shotgun',
      icon: ACTION_ICONS.shotgun,
      keys: ['7'],
      enabled: isPlaying,
      ...lending(gunTool('shotgun', spend)),
    },
    {
      id: 'playTool.stray',
      label: 'Stray fire',
      icon: ACTION_ICONS.stray,
      keys: ['8'],
      enabled: isPlaying,
      ...lending(strayTool(spend)),
    },
    {
      id: 'play.wire',
      label: 'Wire charges to the plunger',
      help: 'Charges then have no fuse, and all go off when you push the plunger.',
      icon: Cable,
      enabled: isPlaying,
      checked: () => usePlunger.getState().wiring,
      run() {
        usePlunger.setState(({ wiring }) => ({ wiring: !wiring }));
        useTools.setState({ playTool: 'dynamite', borrowed: null });
      },
    },
    {
      id: 'play.plunger',
      label: 'Push the plunger',
      help: 'Sets off every wired charge in the same tick.',
      icon: Zap,
      keys: ['0'],
      enabled: () => usePlay.getState().wired.length > 0,
      run: pushPlunger,
    },
    {
      id: 'tool.why',
      label: 'Why?',
      icon: CircleHelp,
      keys: ['F4'],
      ...lending(whyTool),
      run: toggleWhy,
    },
  ],
  [
    {
      id: 'scenario.saveRun',
      label: 'Save the run as a scenario…',
      help: 'Keeps what you just did as a test, with expectations proposed from how it ended.',
      icon: ClipboardPlus,
      keys: ['Shift+F6'],
      whileTyping: true,
      enabled: canSaveRun,
      run: saveRun,
    },
    {
      id: 'scenario.new',
      label: 'New scenario',
      icon: Plus,
      run() {
        addScenario(`Scenario ${currentProject().scenarios.length + 1}`);
        showScenarioEditor();
      },
    },
    {
      id: 'scenario.testAll',
      label: 'Run all scenarios',
      help: 'Runs them in the background, and checks their expectations.',
      icon: ListChecks,
      keys: ['Shift+F5'],
      whileTyping: true,
      enabled: () => currentProject().scenarios.length > 0,
      run() {
        showPanel('scenarios');
        void testScenarios();
      },
    },
    {
      id: 'weakPoints.search',
      label: 'Search for weak points',
      help: 'Looks for the fewest sticks of dynamite that meet the objectives.',
      icon: ScanSearch,
      run() {
        showPanel('weakPoints');
        void searchWeakPoints();
      },
    },
  ],
];
