import { FilePlus, FolderOpen, PackageOpen, Save, Upload } from 'lucide-react';
import { SamplesDialog } from '../dialogs/SamplesDialog';
import { host, required } from '../files/host';
import { newProject, openFrom, openProject } from '../files/opening';
import { exportToFile, save, saveAs } from '../files/saving';
import { showDialog } from '../stores/dialogs';
import type { CommandGroups } from './command';

async function openSample(): Promise<void> {
  const names = await required(host.storage.listSamples());
  const name = await showDialog<string>((close) => <SamplesDialog names={names} close={close} />);
  if (name !== null) await openFrom(host.storage.readSample(name));
}

export const FILE_COMMANDS: CommandGroups = [
  [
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
      run: openProject,
    },
    { id: 'file.sample', label: 'Open a sample…', icon: PackageOpen, run: openSample },
  ],
  [
    { id: 'file.save', label: 'Save', icon: Save, keys: ['Mod+S'], whileTyping: true, run: save },
    { id: 'file.saveAs', label: 'Save as…', keys: ['Mod+Shift+S'], whileTyping: true, run: saveAs },
  ],
  [
    {
      id: 'file.export',
      label: 'Export mission…',
      help: 'Writes the JSON that the game loads.',
      icon: Upload,
      keys: ['Mod+E'],
      whileTyping: true,
      run: exportToFile,
    },
  ],
];
