import {
  Box,
  Download,
  FilePlus,
  FolderOpen,
  History,
  LayoutGrid,
  PackageOpen,
  Save,
  Upload,
} from 'lucide-react';
import { SamplesDialog } from '../dialogs/SamplesDialog';
import { restoreBackup } from '../features/files/backups';
import {
  exportGodotResource,
  exportGodotResources,
  importGodotResource,
} from '../features/files/godotResources';
import { showStartScreen } from '../features/files/startScreen';
import { exportGeometry, exportMissionFile } from '../files/exporting';
import { host, required } from '../files/host';
import { newProject, openChosenFile, openFrom } from '../files/opening';
import { save, saveAs } from '../files/saving';
import { showDialog } from '../stores/dialogs';
import { useDocument } from '../stores/document';
import type { CommandGroups } from './command';

async function openSample(): Promise<void> {
  const names = await required(host.storage.listSamples());
  const name = await showDialog<string>((close) => <SamplesDialog names={names} close={close} />);
  if (name !== null) await openFrom(host.storage.readSample(name));
}

export const FILE_COMMANDS: CommandGroups = [
  [
    {
      id: 'file.start',
      label: 'Start screen…',
      help: 'Recent files, samples, and unsaved work to recover.',
      icon: LayoutGrid,
      keys: ['Mod+Alt+O'],
      run: showStartScreen,
    },
    // A browser keeps Ctrl+N for itself.
    {
      id: 'file.new',
      label: 'New project',
      icon: FilePlus,
      keys: host.desktop ? ['Mod+N', 'Mod+Alt+N'] : ['Mod+Alt+N'],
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
  [
    { id: 'file.save', label: 'Save', icon: Save, keys: ['Mod+S'], whileTyping: true, run: save },
    { id: 'file.saveAs', label: 'Save as…', keys: ['Mod+Shift+S'], whileTyping: true, run: saveAs },
    {
      id: 'file.restoreBackup',
      label: 'Restore a backup…',
      help: 'Goes back to a version that a save replaced.',
      icon: History,
      enabled: () => useDocument.getState().path !== null,
      run: restoreBackup,
    },
  ],
  [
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
  [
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
    { id: 'file.exportResources', label: 'Export all Godot resources…', run: exportGodotResources },
  ],
];
