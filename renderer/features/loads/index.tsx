import { Weight } from 'lucide-react';
import { type Command, type Feature } from '../../editor';
import { overlayState } from '../markup';
import { LoadLegend } from './LoadLegend';
import { LinkLoads, PartLoads } from './LoadSections';
import { colouring, linkColours, loadOverlayState } from './overlay';
import { recordLoads } from './playLoads';
import './loads.css';

const toggleOverlay: Command = {
  id: 'overlay.loads',
  label: 'Load overlay: strength used',
  caption: 'Loads',
  help: 'Colours links and parts by how much of their strength they use, from 2% up, also during Play. The inspector then gives the loads.',
  icon: Weight,
  keys: ['O'],
  checked: (editor) => loadOverlayState(editor).state.shown,
  run(editor) {
    overlayState(editor).setState({ overlay: null });
    loadOverlayState(editor).setState(({ shown }) => ({ shown: !shown }));
  },
};

export const FEATURE: Feature = {
  commands: { View: { loads: [toggleOverlay] } },
  stores: [loadOverlayState],
  overlays: [LoadLegend],
  partSections: [PartLoads],
  linkSections: [LinkLoads],
  partTints: (editor) => colouring(editor)?.parts ?? null,
  linkColors: linkColours,
  start(editor) {
    recordLoads(editor);
    // Only one overlay can colour the parts.
    overlayState(editor).subscribe(({ overlay }) => {
      if (overlay) loadOverlayState(editor).setState({ shown: false });
    });
  },
};
