import {
  CircleHelp,
  ClipboardPlus,
  Dices,
  Gamepad2,
  ListChecks,
  Plus,
  ScanSearch,
  Search,
} from 'lucide-react';
import { borrowing, type CommandGroups, type Editor } from '../../editor';
import { godotResultsState, testInGodot } from './scenarios/godotResults';
import { showScenarioEditor } from './scenarios/labView';
import { measureMargins } from './scenarios/margins';
import { canSaveRun, saveRun } from './scenarios/saveRun';
import { addScenario } from './scenarios/scenarioEdits';
import { testScenarios } from './scenarios/scenarioResults';
import { searchWeakPoints } from './weakPoints/weakPointStore';
import { askWhyOfPart, whyTool } from './why/whyStore';

/** Starts with the selected part, so that it can be used without the pointer. */
function toggleWhy(editor: Editor): void {
  const wasOn = editor.tools.state.borrowed === whyTool;
  const [selected = null] = editor.selection.state.parts;
  askWhyOfPart(editor, wasOn ? null : selected);
  editor.tools.borrow(wasOn ? null : whyTool);
}

export const PLAYTEST_COMMANDS: CommandGroups = {
  extras: [
    {
      id: 'tool.why',
      label: 'Why?',
      icon: CircleHelp,
      keys: ['F4'],
      help: whyTool.hint,
      ...borrowing(whyTool),
      run: toggleWhy,
    },
  ],
  scenarios: [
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
      run(editor) {
        addScenario(editor, `Scenario ${editor.project.scenarios.length + 1}`);
        showScenarioEditor(editor);
      },
    },
    {
      id: 'scenario.testAll',
      label: 'Run all scenarios',
      help: 'Runs them in the background, and checks their expectations.',
      icon: ListChecks,
      keys: ['Shift+F5'],
      whileTyping: true,
      enabled: (editor) => editor.project.scenarios.length > 0,
      run(editor) {
        editor.showPanel('scenarios');
        void testScenarios(editor);
      },
    },
    {
      id: 'scenario.testInGodot',
      label: 'Run all scenarios in Godot',
      help: "Plays them with the add-on in headless Godot, and shows its verdict beside the editor's.",
      icon: Gamepad2,
      enabled: (editor) =>
        editor.project.scenarios.length > 0 && !godotResultsState(editor).state.running,
      run(editor) {
        editor.showPanel('scenarios');
        void testScenarios(editor);
        return testInGodot(editor);
      },
    },
    {
      id: 'scenario.margins',
      label: 'Measure the margins',
      help: 'Plays each scenario several times as a less exact player would, and shows how often it passes.',
      icon: Dices,
      enabled: (editor) => editor.project.scenarios.some(({ expect }) => expect.length > 0),
      run(editor) {
        editor.showPanel('scenarios');
        void measureMargins(editor);
      },
    },
    {
      id: 'tuning.show',
      label: 'Find values…',
      help: 'Searches for the values that make every scenario pass.',
      icon: Search,
      run: (editor) => editor.showPanel('tuning'),
    },
    {
      id: 'weakPoints.search',
      label: 'Search for weak points',
      help: 'Looks for the fewest sticks of dynamite that meet the objectives.',
      icon: ScanSearch,
      run(editor) {
        editor.showPanel('weakPoints');
        void searchWeakPoints(editor);
      },
    },
  ],
};
