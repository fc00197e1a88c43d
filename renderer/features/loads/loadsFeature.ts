import { Weight } from 'lucide-react';
import type { Command } from '../../commands/command';
import type { Feature } from '../feature';
import { useOverlay } from '../markup/overlays';
import { LoadLegend } from './LoadLegend';
import './loads.css';
import { LinkLoads, PartLoads } from './LoadSections';
import { LoadToolbar } from './LoadToolbar';
import { colouring, useLoadOverlay } from './overlay';
import { recordLoads } from './playLoads';

const toggleOverlay: Command = {
  id: 'overlay.loads',
  label: 'Load overlay',
  help: 'Colours links and parts by how much of their strength they use, also during Play.',
  icon: Weight,
  keys: ['O'],
  checked: () => useLoadOverlay.getState().shown,
  run() {
    useOverlay.setState({ overlay: null });
    useLoadOverlay.setState(({ shown }) => ({ shown: !shown }));
  },
};

export const LOADS_FEATURE: Feature = {
  commands: { View: [[toggleOverlay]] },
  stores: [useLoadOverlay],
  toolbar: [LoadToolbar],
  overlays: [LoadLegend],
  partSections: [PartLoads],
  linkSections: [LinkLoads],
  partTints: () => colouring()?.parts ?? null,
  linkColors: () => colouring()?.links ?? null,
  start() {
    recordLoads();
    // Only one overlay can colour the parts.
    useOverlay.subscribe(({ overlay }) => {
      if (overlay) useLoadOverlay.setState({ shown: false });
    });
  },
};
