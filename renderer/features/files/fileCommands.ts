import {
  Box,
  Download,
  FilePlus,
  FolderOpen,
  Gamepad2,
  History,
  LayoutGrid,
  PackageOpen,
  Save,
  Upload,
} from 'lucide-react';
import type { CommandGroups } from '../../editor';
import { restoreBackup } from './backups';
import { exportGeometry, exportMissionFile } from './exporting';
import { exportGodotProject, playInGodot } from './godotGame';
import {
  exportGodotResource,
  exportGodotResources,
  importGodotResource,
  restoreGodotResource,
} from './godotResources';
import { newProject, openChosenFile } from './opening';
import { save, saveAs } from './saving';
import { openSample, showStartScreen } from './startScreen';

export const FILE_COMMANDS: CommandGroups = {
  open: [
    {
      id: 'file.start',
      label: 'Start screen…',
      help: 'Recent files, samples, and unsaved work to recover.',
      icon: LayoutGrid,
      keys: ['Mod+Alt+O'],
      run: showStartScreen,
    },

    {
      id: 'file.new',
      label: 'New project',
      icon: FilePlus,
      keys: ['Mod+Alt+N'],
      onDesktop: { keys: ['Mod+N', 'Mod+Alt+N'] },
      run: newProject,
    },
    {
      id: 'file.open',
      label: 'Open…',
      icon: FolderOpen,
      keys: ['Mod+O'],
      whileTyping: true,
      run: openChosenFile,
    },
    { id: 'file.sample', label: 'Open a sample…', icon: PackageOpen, run: openSample },
  ],
  save: [
    { id: 'file.save', label: 'Save', icon: Save, keys: ['Mod+S'], whileTyping: true, run: save },
    { id: 'file.saveAs', label: 'Save as…', keys: ['Mod+Shift+S'], whileTyping: true, run: saveAs },
    {
      id: 'file.restoreBackup',
      label: 'Restore a backup…',
      help: 'Goes back to a version that a save replaced: the last 20, and the last from each of 14 working days.',
      icon: History,
      enabled: (editor) => editor.document.state.path !== null,
      run: restoreBackup,
    },
  ],
  export: [
    {
      id: 'file.export',
      label: 'Export mission…',
      help: 'Writes the JSON that the game loads.',
      icon: Upload,
      keys: ['Mod+E'],
      whileTyping: true,
      run: exportMissionFile,
    },
    {
      id: 'file.exportGeometry',
      label: 'Export geometry as glTF…',
      help: 'Writes every part and debris shape as a mesh named by its id.',
      icon: Box,
      run: exportGeometry,
    },
  ],
  godot: [
    {
      id: 'file.playInGodot',
      label: 'Play in Godot',
      help: 'Opens the mission as a first-person game, in the Godot that the GODOT variable names or else the one on the PATH.',
      icon: Gamepad2,
      keys: ['Alt+F5'],
      whileTyping: true,
      run: playInGodot,
    },
    {
      id: 'file.exportGodotProject',
      label: 'Export a Godot project…',
      help: 'Writes that game, with the add-on, into a folder. A project there keeps its own files.',
      run: exportGodotProject,
    },
    {
      id: 'file.importResource',
      label: 'Import a Godot resource…',
      help: 'Reads a MaterialDebrisConfig or a BurnableMaterial from a .tres file.',
      icon: Download,
      run: importGodotResource,
    },
    {
      id: 'file.exportResource',
      label: 'Export a Godot resource…',
      help: "Writes one .tres file, or updates the studio's own.",
      run: exportGodotResource,
    },
    {
      id: 'file.exportResources',
      label: 'Export all Godot resources…',
      help: 'Writes every debris config and burnable as a .tres file, with the scenes and scripts that the game lacks.',
      run: exportGodotResources,
    },
    {
      id: 'file.restoreResource',
      label: 'Restore a Godot resource…',
      help: 'Puts back a version of a .tres file that an export replaced.',
      icon: History,
      run: restoreGodotResource,
    },
  ],
};
